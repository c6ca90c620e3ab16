"""Grades prose without the product's own check."""

import re
from collections.abc import Sequence

from gm_agent.base.text import stem
from gm_agent.evals import judge
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import State

_PRONOUNS = "[Hh]e|[Ss]he|[Hh]is|[Hh]er|him|[Tt]hey"
_EMPTY = frozenset(
    """about across after again against along around back been before behind beside down each from
    have here into just like more much once only onto other over same some still such than that
    their them then there these they this through under until very well were what when where which
    while with your""".split()
)


def premise(events: Sequence[ev.Event]) -> str:
    """What happened, in the engine's words."""
    return " ".join(e.text for e in statement.narrative(events) if not statement.is_written(e))


def contradictions(facts: str, sentences: Sequence[str]) -> list[str]:
    """Scenery that mentions nobody is not judged: there the judge gives mostly false alarms."""
    names = set(re.findall(r"\b[A-Z]\w+", facts)) - {"The"}
    someone = re.compile(rf"\b(?:{'|'.join((*names, _PRONOUNS))})\b")
    return [s for s in sentences if facts and someone.search(s) and judge.contradicts(facts, s)]


def uses_a_detail(prose: str, said: str, adventure: Adventure, state: State) -> bool:
    """Whether it shares a telling word, other than a name, with the scene or the player's line."""
    scene = state.scene
    around = (
        said,
        scene.text,
        *adventure.place(scene.id).details,
        *(thing.name for thing in scene.things),
        *(who.description for who in state.present),
    )
    names = _stems(" ".join(who.name for who in state.characters.values()))
    return bool(_stems(prose) & _stems(" ".join(around)) - names)


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"[a-z]{4,}", text.lower())) - _EMPTY
    return set(map(stem, words))
