"""The game master's answer to a question about the scene, a thing, a foe or the player's gear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from gm_agent.base.phrases import clip, each_sentence
from gm_agent.base.sentences import split
from gm_agent.base.text import words
from gm_agent.gm import examples
from gm_agent.gm.asking import is_question, questions
from gm_agent.gm.check import Check, Facts
from gm_agent.gm.interpreter import acts, mentions, routes
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.narrator.reading import banned, people
from gm_agent.gm.notes import LIKELY, SURE, Note, Notebook
from gm_agent.models.model import Message, Model
from gm_agent.tools import options, slots
from gm_agent.tools.names import listed, sentence, the
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.world import oracle, scenes
from gm_agent.tools.world.actions import prop
from gm_agent.tools.world.hints import hints

_PROBABLE = 0.4
_OF_ONESELF = (re.compile(r"(?i)\bam i\b"), re.compile(r"(?i)^do i (?:still )?have (?!to\b)"))
"""Asked so, only a note that is asked for so will do: "am I armed?" is very like "is he armed?"."""
_POSSESSES = re.compile(r"(?i)\b(?:i|we|me|where)\b(?! look to see)")
_TALENTS = ("Stats", "Knows", "Skills and spells")
UNKNOWN = "There is no telling from here. Someone might know, or a closer look might show it."


@dataclass
class Question:
    table: Table
    actor: Character
    said: str
    avoid: Sequence[str] = ()
    lately: str = ""
    """What has just happened."""
    backstory: Sequence[Note] = ()
    """What of the table's lore and chronicle may bear on it."""
    rolled: str = ""
    """The player's last roll, as the engine states it."""


class Answerer:
    def __init__(self, notebook: Notebook, check: Check) -> None:
        self._notebook, self._check = notebook, check

    def odds(self, question: Question, naming: str = "") -> float:
        """That it has the answer written. Over 1 for one of its own questions, word for word."""
        notes = [note for note in _notes(question) if not naming or note.speaks_of(naming)]
        found = self._notebook.nearest(question.said, notes)
        return found[0].odds if found else 0

    def answer(self, question: Question, model: Model | None) -> str:
        known, carried = _notes(question), options.carried(question.table, question.actor)
        if len({m.option.id for m in mentions.find(question.said, carried)}) > 1:
            known = [note for note in known if note.key != "count"]  # All of it, and not one count.
        parts = [replace(question, said=asked) for asked in questions(question.said)]
        lead = " ".join(each for each in each_sentence(question.said) if not is_question(each))
        texts = [self._one(part, _on_topic(part, lead, known), model) for part in parts]
        told = (each for text in texts for each in each_sentence(text))
        return " ".join(dict.fromkeys(told)) or UNKNOWN

    def _one(self, question: Question, known: Sequence[Note], model: Model | None) -> str:
        for form in (form for form in _OF_ONESELF if form.search(question.said)):
            known = [note for note in known if any(map(form.search, note.asks))]
        found = self._notebook.nearest(question.said, known)
        if found and found[0].odds >= _least(model):
            return found[0].note.says + _by_the_clock(question, self._notebook)
        if model is None:
            return ""
        notes = [each.note for each in found[: 12 if model.capable else 2]]
        model.prime(examples.prefix("answer"))
        given = self._notebook.reply(model, _prompt(question, notes), notes)
        return given.says if isinstance(given, Note) else self._checked(question, given, notes)

    def _checked(self, question: Question, given: Sequence[str], notes: Sequence[Note]) -> str:
        table, asked = question.table, set(words(question.said))
        given = [each for each in given if not asked.issuperset(words(each))]  # Only an echo.
        facts = Facts(
            people(table.state, ()),
            " ".join(note.says for note in notes),
            known=f"{table.state.scene.text} {question.lately}",
            banned=[*question.avoid, *banned(table.adventure, table.state)],
            answers=True,
        )
        return " ".join(self._check.passed(given, facts))


def _on_topic(question: Question, lead: str, notes: Sequence[Note]) -> Sequence[Note]:
    """After "I watch the geyser", "is there time?" is answered only by what speaks of it."""
    things = options.things(question.table.state.scene.things)
    named = [m for m in mentions.find(f"{lead} {question.said}", things) if m.strength >= 1]
    names = [name for each in named for name in (each.phrase, each.option.label)]
    on_topic = [note for note in notes if note.speaks_of(*names)]
    return [*on_topic, *(n for n in notes if n.live and n not in on_topic)] if on_topic else notes


def _by_the_clock(question: Question, notebook: Notebook) -> str:
    """What is written of how long there is cannot know how far the clock has run."""
    table = question.table
    steps = [
        threat.steps[filled - 1].text
        for id, threat in table.adventure.clocks.items()
        if (filled := table.state.filled(id))
    ]
    found = notebook.nearest(question.said, [_note("clock", "")]) if steps else []
    return f" The latest: {steps[0]}" if found and found[0].odds >= _PROBABLE else ""


def _least(model: Model | None) -> float:
    """A model does better than a doubtful note, since scenery is its to describe."""
    return LIKELY if model is None else SURE if model.capable else _PROBABLE


def _prompt(question: Question, notes: Sequence[Note]) -> list[Message]:
    scene = question.table.state.scene
    cue = {
        "Place": f"{scene.title}. {split(scene.text)[0] if split(scene.text) else ''}",
        "Just now": clip(question.lately, 140),
        "Notes": "".join(f"\n- {clip(note.says, 400)}" for note in notes),
        "Question": clip(question.said, 400),
    }
    return [*examples.prefix("answer"), ("user", examples.card(cue))]


def _notes(question: Question) -> list[Note]:
    return [*_written(question), *_live(question), *question.backstory]


def _written(question: Question) -> Iterator[Note]:
    table = question.table
    state, adventure, facts = table.state, table.adventure, table.state.facts
    for saying in (*adventure.place(state.scene.id).answers, *adventure.answers):
        if saying.allows(facts):
            yield Note(saying.says, tuple(saying.asks), tuple(saying.about))
    for thing in (*options.things(state.scene.things), *options.carried(table, question.actor)):
        if found := prop(table, thing.id):
            name = the(thing.label)
            asks = _note("thing", "", name).asks
            yield Note(found.text, asks, (name.removeprefix("the "), *found.aliases))
    for way in adventure.place(state.scene.id).exits:
        if way.glimpse and not scenes.is_visited(state, way.to):
            yield replace(_note("glimpse", way.glimpse, the(way.name)), live=False)
    if adventure.summary and not adventure.answers:
        yield _note("goal", adventure.summary)


def _live(question: Question) -> Iterator[Note]:
    """What the state says right now."""
    table, actor = question.table, question.actor
    state = table.state
    others = [who for who in state.present if who is not actor]
    cast = listed([w.name if w.status == "up" else f"{w.name} ({w.status})" for w in others])
    company = f"With {actor.name} here: {cast}." if cast else "Nobody else is here."
    yield _note("place", f"This is {the(state.scene.title)}. {company} {_ways(table)}")
    yield _note("company", company)
    yield _note("ways", _ways(table))
    yield _note("sights", _sights(table))
    yield _note("gear", f"{actor.name} is carrying {_gear(actor)}.")
    for item in () if has_verb(question.said, "looking") else actor.items:
        has = the(item.name) if item.count == 1 else f"{item.name} ×{item.count}"
        yield _note("count", f"{actor.name} has {has}.", item.name)
    for name in _not_carried(table, actor):
        if _POSSESSES.search(question.said) and mentions.find(
            question.said, [Option(id=name, label=name)]
        ):
            yield _note("lack", f"{actor.name} does not have {the(name)}.", the(name))
    yield _note(
        "threads", " ".join(t.text for t in state.threads) or "Nothing is hanging over you."
    )
    yield _note("talents", _talents(table, actor))
    yield _note("means", f"{_talents(table, actor)} {actor.name} is carrying {_gear(actor)}.")
    yield _note("own health", table.game.condition(actor))
    yield _note("all health", " ".join(table.game.condition(who) for who in (actor, *others)))
    if remedies := _remedies(table):
        yield _note("healing", remedies)
    if buys := _purchases(table, actor):
        yield _note("purchases", buys)
    for name, track in actor.tracks.items():
        if name not in ("hp", "harm"):
            shown = name.upper() if len(name) == 2 else name
            yield _note("track", f"{actor.name}'s {shown} stands at {track.value}.", name)
    if question.lately and question.lately != state.scene.text:
        yield _note("just now", clip(question.lately, 400))
    if question.rolled:
        yield _note("last roll", question.rolled)
    yield from _whereabouts(question)
    yield _note("self", f"{actor.name}. {actor.description}")
    yield _note("options", " ".join(hints(table, actor)))
    yield _note("clues", " ".join(state.clues) or "Nothing has been found out yet.")
    for ruling in oracle.rulings(state):
        yield Note(ruling.answer, (ruling.question,), live=True)
    meant = _meant(question, others)
    named = mentions.find(question.said, [options.person(who) for who in others])
    for who in others:
        as_named = [f"the {each.phrase}" for each in named if each.option.id == who.id]
        for called in {who.name, *as_named, *(["him", "her"] if who is meant else [])}:
            yield _note("looks", f"{who.description} {_manner(who)}".strip(), called)
            yield _note("arms", _arms(table, who), called)
            yield _note("range", f"{who.name} is here with {actor.name}, a few steps off.", called)
            yield _note("health", table.game.condition(who), called)


def _whereabouts(question: Question) -> Iterator[Note]:
    """Of whoever and wherever the question names, as far as the party could know."""
    table, actor = question.table, question.actor
    state = table.state
    for found in mentions.find(question.said, options.others(table, actor)):
        who = table[found.option.id]
        if who.status == "gone":
            says = f"{who.name} has made off, and there is no telling where to."
        elif who in state.present:
            how = "here with" if who.status == "up" else f"{who.status}, a few steps from"
            says = f"{who.name} is {how} {actor.name}."
            says += f" {table.game.condition(who)}" if who in state.standing("foe") else ""
        else:
            where = the(state.places[who.place].title) if who.place in state.places else "home"
            says = f"{who.name} has not come along, and is back at {where}."
        yield _note("whereabouts", says, found.phrase)
    if route := routes.named(table, question.said):
        known = takewhile(lambda to: scenes.is_visited(state, to), route.steps[:-1])
        way = next(the(way.name) for way in state.scene.exits if way.id == route.steps[0])
        by = [way, *(the(state.places[to].title) for to in list(known)[1:])]
        says = f"{sentence(the(route.goal))} lies beyond {listed(by)}."
        yield _note("directions", says, the(route.goal))


def _remedies(table: Table) -> str:
    names = dict.fromkeys(map(acts.tools(table.game).get, ("heal", "potion", "rest")))
    ways = [table.game.tools[name].description for name in names if name]
    return f"To heal, you can {'; or '.join(ways)}." if ways else ""


def _purchases(table: Table, who: Character) -> str:
    """What CP or XP would buy now."""
    tool = table.game.tools.get(acts.tools(table.game).get("learn", ""))
    if not tool:
        return ""
    if reason := slots.barred(table, who, tool):
        return reason
    wares = listed(
        [option.label for option in slots.legal_options(table, who, tool.slots[0])], "or"
    )
    return f"{who.name} can afford {wares}." if wares else f"{who.name} can afford nothing yet."


def _meant(question: Question, others: Sequence[Character]) -> Character | None:
    """Whom "he" or "the guard" stands for."""
    named = mentions.find(question.said, [options.person(who) for who in others])
    if not named:
        said = set(words(question.said))
        barred = "she" if said & {"he", "him", "his"} else "he" if said & {"she", "her"} else ""
        others = [who for who in others if who.pronoun != barred]
    id = named[0].option.id if named else question.actor.notes.get("facing")
    id = id if any(who.id == id for who in others) else None
    id = id or options.likely_target(question.table, question.actor, {})
    return next((who for who in others if who.id == id), None)


def _note(kind: str, says: str, name: str = "") -> Note:
    subject = {"him": "he", "her": "she"}.get(name, name)
    asks, about = examples.asks(kind)
    return Note(says, tuple(ask.format(subject) for ask in asks), tuple(about), kind, live=True)


def _gear(who: Character) -> str:
    named = [the(i.name) if i.count == 1 else f"{i.name} ×{i.count}" for i in who.items]
    return listed(named) or "nothing"


def _not_carried(table: Table, who: Character) -> list[str]:
    """Of what the party has seen, so that the answer gives nothing away."""
    seen = (
        thing
        for place in (table.state.scene, *table.state.places.values())
        for thing in place.things
    )
    held = (item for other in table.state.present for item in other.items)
    names = {thing.id: thing.name for thing in seen if thing.loose}
    names |= {item.id: item.name for item in held}
    return [name for id, name in names.items() if not who.item(id)]


def _talents(table: Table, who: Character) -> str:
    sheet = [part for part in table.game.sheet(table.state, who) if part.title in _TALENTS]
    rows = {part.title: ", ".join(" ".join(row).strip() for row in part.rows) for part in sheet}
    return " ".join((who.description, *(f"{title}: {text}." for title, text in rows.items())))


def _arms(table: Table, who: Character) -> str:
    """A written person's ladle is a club to the rules, so their description is what is seen."""
    written = who.id in table.adventure.people or not who.items
    return who.description if written else f"{who.name} has {_gear(who)}."


def _manner(who: Character) -> str:
    if who.status != "up":
        return f"{who.name} is {who.status}."
    return f"Right now {who.name} is {who.attitude}." if who.attitude else ""


def _sights(table: Table) -> str:
    things = listed([thing.name for thing in table.state.scene.things])
    return f"Worth a closer look: {things}." if things else "Nothing here stands out."


def _ways(table: Table) -> str:
    state = table.state
    shut = scenes.shut(table.adventure, state)
    open_ways = listed([the(way.name) for way in state.scene.exits if way.id not in shut])
    closed = listed([the(way.name) for way in state.scene.exits if way.id in shut])
    ways = f"The ways on lead to {open_ways}." if open_ways else "No way on is open."
    return f"{ways} {sentence(closed)} cannot be reached yet." if closed else ways
