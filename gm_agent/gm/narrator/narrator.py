"""Tells a turn: the engine's statement, then checked prose, then something to answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from gm_agent.base.errors import ModelError
from gm_agent.gm.narrator import prompt, shots, turn
from gm_agent.gm.narrator.hook import hook
from gm_agent.gm.narrator.writer import Prose, Writer
from gm_agent.models.model import Model
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import Character, State

WORDS = {"short": 12, "normal": 35, "long": 70}
"""The model stops at the first sentence's end past this many words. A capable one writes double."""
_ENOUGH_WRITTEN = 40
_LEAD = 130
_BOAST = re.compile(r"(?s)(?<=.{12})(?:[,.!;]|\s(?:and|so|who|which)\s).*")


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
    show(hook(moment.adventure, moment.state, moment.events, moment.number), "\n\n")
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
    known = " ".join((cue.scene, *place.details, cue.summary, *cue.remembered))
    facts = replace(
        turn.facts(moment.events, moment.adventure, moment.state, known),
        banned=[*moment.avoid, *turn.secret_words(moment.adventure, moment.state)],
        earlier=[*moment.earlier, *cue.people, cue.scene],
        speech=model.capable,
        said=cue.said,
        examples=prompt.EXAMPLE_PROSE,
    )
    words, main = WORDS[moment.length], turn.attempt(moment.events, moment.state)
    messages = prompt.capable(cue, 2 * words) if model.capable else prompt.small(cue)
    writer = Writer(model, messages, facts, show)
    try:
        if model.capable:
            writer.freely(2 * words)
        elif main:
            model.prime(prompt.prefix())
            plan = shots.plan(main, moment.adventure, moment.state, moment.number, moment.earlier)
            writer.in_shots(cue.result, plan, words)
    except ModelError as error:
        writer.prose.failure = error
    return writer.prose


def cue_for(moment: Moment, opening: str, capable: bool) -> prompt.Cue:
    state = moment.state
    main = turn.attempt(moment.events, state)
    told = statement.plain(moment.events, state)
    # A small model drags in anyone whom it is told of.
    people = [who for who in state.present if capable or (main and who.id == main.target)]
    actor = state.characters[main.actor] if main else state.party[0]
    # It also acts out whatever the player boasted of, so of a failure it hears only the attempt.
    failed = main and main.result == "failure" and not capable
    return prompt.Cue(
        scene=f"{state.scene.title}. {state.scene.text}",
        people=[_described(who, moment.adventure, capable) for who in people],
        result=" ".join((told, *statement.changes(moment.events))) if capable else _last(opening),
        outcome=main.result if main and main.text else None,
        said=_BOAST.sub("", moment.said) if failed else moment.said,
        actor=f"{actor.name} ({actor.pronoun})",
        detail=shots.detail(moment.adventure, state, moment.number, moment.earlier),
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
        return f"{who.name} ({', '.join(notes)}): {who.description.removeprefix(f'{who.name} is ')}"
    notes += ["a player's character"] if who.is_player else [who.attitude or who.side]
    person = adventure.people.get(who.id)
    manner = f" Wants: {person.want} Voice: {person.voice}" if person else ""
    return f"{who.name} ({', '.join(notes)}): {who.description}{manner}"
