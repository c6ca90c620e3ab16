"""Each fighter's totals."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from gm_agent.logs.events import LANDED, MISSED, Event

HEADINGS = (
    "Fighter",
    "Attacks",
    "Hits",
    "Criticals",
    "Misses",
    "Dealt",
    "Taken",
    "Healed",
    "Falls",
)


@dataclass
class Score:
    name: str
    attacks: int = 0
    hits: int = 0
    criticals: int = 0
    misses: int = 0
    dealt: int = 0
    taken: int = 0
    healed: int = 0
    """HP that this fighter got back."""
    falls: int = 0

    @property
    def cells(self) -> list[str]:
        return [str(value) for value in astuple(self)]


def scoreboard(events: Iterable[Event]) -> list[Score]:
    """The hardest hitter first."""
    scores: dict[str, Score] = {}

    def score(name: str | None) -> Score:
        if name and name not in scores:
            scores[name] = Score(name)
        return scores[name] if name else Score("")

    for event in events:
        if event.kind == "roll":
            continue
        actor, target = score(event.actor), score(event.target)
        actor.dealt += event.damage
        target.taken += event.damage
        if event.kind == "attack":
            actor.attacks += event.count
            actor.hits += event.count * (event.outcome in LANDED)
            actor.criticals += event.count * (event.outcome == "critical")
            actor.misses += event.count * (event.outcome in MISSED)
        elif event.kind == "heal":
            target.healed += (event.amount or 0) * event.count
        elif event.kind == "down":
            target.falls += 1
    return sorted(scores.values(), key=lambda score: (-score.dealt, -score.attacks))
