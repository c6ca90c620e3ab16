"""Grades prose without the product's own check."""

import re
from collections.abc import Sequence

from gm_agent.evals import judge
from gm_agent.narration import statement
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.state import State

_STATUS = {"up": "is alive, awake and still here", "down": "is down", "dead": "is dead"}
_EMPTY = frozenset(
    """about across after again against along around back been before behind beside down each from
    have here into just like more much once only onto other over same some still such than that
    their them then there these they this through under until very well were what when where which
    while with your""".split()
)


def premises(events: Sequence[ev.Event], state: State) -> list[str]:
    """The facts in plain words: what came of the attempts, and how those involved now stand."""
    attempts = [event for event in events if isinstance(event, ev.Resolved) and event.text]
    involved = {id for event in attempts for id in (event.actor, event.target)}
    people = [who for who in state.characters.values() if who.id in involved]
    standing = " ".join(f"{who.name} {_STATUS.get(who.status, 'has left')}." for who in people)
    told = " ".join(e.text for e in statement.narrative(events) if not statement.is_written(e))
    return [text for text in (told, standing) if text]


def contradictions(facts: Sequence[str], sentences: Sequence[str]) -> list[str]:
    return [text for text in sentences if any(judge.contradicts(fact, text) for fact in facts)]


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
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word) for word in words}
