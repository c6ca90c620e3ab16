"""Tells a turn: the engine's statement, then checked prose, then the adventure's own words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from gm_agent.llm.model import Model
from gm_agent.narration import prompt, statement, turn
from gm_agent.narration.writer import Prose, write
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import Character, State

WORDS = {"short": 12, "normal": 35, "long": 70}
"""The model stops at the first sentence's end past this many words. A capable one writes double."""
_ENOUGH_WRITTEN = 40
_LEAD = 320
_BOAST = re.compile(r"(?s)(?<=.{12})(?:[,.!;]|\s(?:and|so|who|which)\s).*")
_SENSES = ("Nearby,", "All around them,", "The air", "Close by,", "In the background,")


@dataclass
class Moment:
    """A turn, and what is known around it."""

    adventure: Adventure
    state: State
    events: Sequence[ev.Event]
    said: str
    number: int = 0
    """Changes from one telling to the next, to vary the detail."""
    rules: Sequence[str] = ()
    summary: str = ""
    recent: Sequence[str] = ()
    remembered: Sequence[str] = ()
    earlier: Sequence[str] = ()
    tone: str = ""
    length: str = "normal"
    avoid: Sequence[str] = ()


@dataclass
class Telling:
    text: str = ""
    prose: Prose = field(default_factory=Prose)


def narrate(model: Model | None, moment: Moment, on_text: Callable[[str], None]) -> Telling:
    """`on_text` gets the telling piece by piece, and the pieces add up to its text."""
    telling = Telling()

    def show(text: str, gap: str) -> None:
        if text:
            piece = (gap if telling.text else "") + text
            telling.text += piece
            on_text(piece)

    opening, closing = _around_the_prose(moment)
    show(opening, "")
    if model and needs_prose(moment, model.capable):
        own_paragraph = not any(e.text and not statement.is_written(e) for e in moment.events)
        gaps = iter(["\n\n" if own_paragraph else " "])
        telling.prose = _prose(model, moment, opening, lambda text: show(text, next(gaps, " ")))
    show(closing, "\n\n")
    return telling


def needs_prose(moment: Moment, capable: bool) -> bool:
    """A question waits for its answer, and a long written passage speaks for itself."""
    events, state = moment.events, moment.state
    main = turn.attempt(events, state)
    if main is None or state.pending or state.ending:
        return False
    if statement.changes_place(events):
        return capable and main.move == "go"
    written = sum(len(event.text.split()) for event in events if statement.is_written(event))
    return capable or bool(main.text) or written < _ENOUGH_WRITTEN


def _around_the_prose(moment: Moment) -> tuple[str, str]:
    """What follows from the result comes last, since it is what the players will answer."""
    told = statement.narrative(moment.events)
    if told and not statement.is_written(told[0]):
        cut = next((n for n, event in enumerate(told) if statement.is_written(event)), len(told))
        # Prose after a second round of blows would be about the wrong one.
        if not any(isinstance(event, ev.Resolved) for event in told[cut:]):
            return statement.story(told[:cut]), statement.story(told[cut:])
    return statement.plain(moment.events, moment.state), ""


def _prose(model: Model, moment: Moment, opening: str, show: Callable[[str], None]) -> Prose:
    cue = cue_for(moment, opening, model.capable)
    place = moment.adventure.place(moment.state.scene.id)
    known = " ".join((cue.scene, *cue.people, *place.details, cue.summary, *cue.remembered))
    facts = replace(
        turn.facts(moment.events, moment.state, known),
        banned=[*moment.avoid, *turn.secret_words(moment.adventure, moment.state)],
        earlier=[*moment.earlier, *prompt.EXAMPLE_PROSE, *cue.people, cue.scene],
        speech=model.capable,
    )
    words = WORDS[moment.length]
    if model.capable:
        messages, lead, words, openers = prompt.capable(cue, 2 * words), "", 2 * words, ["", ""]
    else:
        messages, lead, openers = prompt.small(cue), cue.result, _openers(moment)
    return write(model, messages, facts, lead=lead, words=words, openers=openers, on_sentence=show)


def cue_for(moment: Moment, opening: str, capable: bool) -> prompt.Cue:
    state = moment.state
    main = turn.attempt(moment.events, state)
    details = moment.adventure.place(state.scene.id).details
    told = statement.plain(moment.events, state)
    # A small model drags in anyone whom it is told of.
    involved = (main.actor, main.target) if main else ()
    people = [who for who in state.present if capable or who.id in involved]
    # It also acts out whatever the player boasted of, so of a failure it hears only the attempt.
    failed = main and main.result == "failure" and not capable
    return prompt.Cue(
        scene=f"{state.scene.title}. {state.scene.text}",
        people=[_described(who, moment.adventure, capable) for who in people],
        result=" ".join((told, *statement.changes(moment.events))) if capable else _last(opening),
        outcome=main.result if main and main.text else None,
        said=_BOAST.sub("", moment.said) if failed else moment.said,
        detail=details[moment.number % len(details)] if details else "",
        rules=moment.rules,
        summary=moment.summary,
        recent=moment.recent,
        remembered=moment.remembered,
        tone=moment.tone,
        avoid=moment.avoid,
    )


def _last(text: str) -> str:
    """The end of a long run of statements, from a sentence's start."""
    text = " ".join(text.split())
    return text if len(text) <= _LEAD else text[-_LEAD:].split(". ", 1)[-1]


def _described(who: Character, adventure: Adventure, capable: bool) -> str:
    notes: list[str] = [who.pronoun, *([who.status] if who.status != "up" else [])]
    if not capable:
        return f"{who.name} ({', '.join(notes)}): {who.description}"
    notes += ["a player's character"] if who.is_player else [who.attitude or who.side]
    person = adventure.people.get(who.id)
    manner = f" Wants: {person.want} Voice: {person.voice}" if person else ""
    return f"{who.name} ({', '.join(notes)}): {who.description}{manner}"


def _openers(moment: Moment) -> list[str]:
    """After a stopped sentence the model is turned to the scenery, where it can do no harm."""
    return ["", *(_SENSES[(moment.number + n) % len(_SENSES)] for n in range(2))]
