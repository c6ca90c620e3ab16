"""The author proposes what is off the path, in short sentences that are checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gm_agent.base.phrases import clip
from gm_agent.base.text import stem, words
from gm_agent.gm import exact, examples
from gm_agent.gm.facts import Facts
from gm_agent.gm.interpreter.mentions import FILLER
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.narrator.reading import banned, people
from gm_agent.models.model import Model
from gm_agent.tools.table import Table

Kind = Literal["place", "person", "thing"]

_RULES = """
noun ::= word (" " word){0,3}
word ::= [A-Za-z] [a-z'-]{0,15}
sentence ::= [A-Z] [A-Za-z ,'-]{15,170} "."
"""
_COMPANY = ("empty", "deserted", "nobody", "life", "people", "who", "he", "she", "his", "her")
_MORE = re.compile(r" (?:with|who|in|at|and|named|\w+ing)\b")
_SEVERAL = re.compile(r"(?:[^s]s|folk|men|people|nobody)$")
_VERDICT = re.compile(r"(Yes|No)\b\W*([^\n]*)(?:\nThere: ([^\n]*))?")


@dataclass(frozen=True)
class Proposal:
    belongs: bool
    text: str = ""
    """What the place is like, or why there is no such thing."""
    keeper: str = ""
    """The trade of whoever is at the place."""


def speaks_of(text: str, noun: str) -> bool:
    return any(stem(head) in map(stem, words(text)) for head in words(noun)[-1:])


def propose(table: Table, place: str, model: Model, avoid: Sequence[str]) -> Proposal:
    """Whether a place that a player is after could be near here."""
    root = '"Yes. " sentence "\\nThere: " word (" " word){0,7}'
    root += ' | "No. " sentence' if model.capable else ""  # A small model says no at random.
    return _proposal(table, {"Place": place}, root, model, avoid)


def sketch(table: Table, title: str, model: Model, avoid: Sequence[str]) -> str:
    """A sentence on a place that is known to exist. Who is there is not the model's to say."""
    found = _proposal(table, {"Place": title.lower()}, '"Yes. " sentence', model, avoid)
    company = set(map(stem, (*nouns()["beings"], *_COMPANY)))
    cast = (alias for who in table.adventure.people.values() for alias in who.aliases)
    company |= {stem(word) for alias in cast for word in words(alias)[-1:]}
    text = re.sub(r",? but\b.*", ".", found.text)  # What follows is a turn of plot.
    peopled = any(stem(word) in company or word.endswith("men") for word in words(text))
    things = [thing for place in table.adventure.scenes.values() for thing in place.things.values()]
    is_of_the_plot = any(speaks_of(text, thing.name) for thing in things if thing.portable)
    return text if found.belongs and not (peopled or is_of_the_plot) else ""


def _proposal(
    table: Table, wanted: dict[str, str], root: str, model: Model, avoid: Sequence[str]
) -> Proposal:
    scene, adventure = table.state.scene, table.adventure
    world = adventure.summary if adventure.id == "premise" else table.game.spec.summary
    cue = {"World": clip(world, 120), "Here": f"{scene.title}. {clip(scene.text, 140)}"} | wanted
    if not (verdict := _VERDICT.search(written(model, "author", cue, root, 60))):
        return Proposal(False)
    facts = Facts(
        people(table.state, ()),
        "",
        known=" ".join((scene.text, *cue.values())),
        banned=[*avoid, *banned(adventure, table.state)],
        earlier=examples.replies("author"),
    )
    return Proposal(verdict[1] == "Yes", checked(verdict[2], facts), _trade(verdict[3], facts))


def _trade(there: str | None, facts: Facts) -> str:
    """The "clerk" in "a bored-looking clerk with a cold". It is one person, and nobody known."""
    named = _MORE.split((there or "").lower())[0].split()
    trade = " ".join(word for word in named[-2:] if word.isalpha() and word not in FILLER)
    is_known = any(exact.is_named(who, trade, aliases=False) for who in facts.people)
    return "" if is_known or _SEVERAL.search(trade) or exact.is_banned(trade, facts) else trade


def written(model: Model, role: str, cue: dict[str, str], root: str, most: int) -> str:
    prefix = examples.prefix(role)
    model.prime(prefix)
    asked = [*prefix, ("user", examples.card(cue))]
    tokens = model.complete(asked, grammar=f"root ::= {root}{_RULES}", max_tokens=most)
    return "".join(token.text for token in tokens)


def checked(sentence: str, facts: Facts) -> str:
    return "" if any(exact.faults(sentence, facts, ())) else clip(sentence, 240)
