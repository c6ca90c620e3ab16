"""Each fighter's totals."""

from collections.abc import Iterable
from dataclasses import dataclass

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
    all_dealt: bool = True
    """False if the log leaves figures out, so that `dealt` is only a lower bound."""
    all_taken: bool = True

    @property
    def cells(self) -> list[str]:
        counts = map(str, (self.attacks, self.hits, self.criticals, self.misses))
        damage = _cell(self.dealt, self.all_dealt), _cell(self.taken, self.all_taken)
        return [self.name, *counts, *damage, str(self.healed), str(self.falls)]


def _cell(total: int, is_all: bool) -> str:
    return str(total) if is_all else f"{total}+" if total else "?"


def scoreboard(events: Iterable[Event]) -> list[Score]:
    """The hardest hitter first."""
    scores: dict[str, Score] = {}
    unplaced: set[str | None] = set()
    """Whose blows may have hurt anyone."""
    unclaimed: set[str | None] = set()
    """Whose wounds may have come from anyone."""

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
        if event.kind in ("attack", "damage") and event.outcome not in MISSED:
            if event.amount is None:
                actor.all_dealt = target.all_taken = False
            if not event.target and event.amount != 0:
                unplaced.add(event.actor)
            if not event.actor and event.amount != 0:
                unclaimed.add(event.target)
        if event.kind == "attack":
            actor.attacks += event.count
            actor.hits += event.count * (event.outcome in LANDED)
            actor.criticals += event.count * (event.outcome == "critical")
            actor.misses += event.count * (event.outcome in MISSED)
        elif event.kind == "heal":
            target.healed += (event.amount or 0) * event.count
        elif event.kind == "down":
            target.falls += 1
    for each in scores.values():
        if len(unplaced) > (each.name in unplaced) or (each.falls and not each.taken):
            each.all_taken = False
        if len(unclaimed) > (each.name in unclaimed) and not each.attacks:
            each.all_dealt = False
    return sorted(scores.values(), key=lambda score: (-score.dealt, -score.attacks))
