"""What a table would say about one blow, given all that came before it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gm_agent.logs import drama
from gm_agent.logs.events import LANDED, MISSED, Event
from gm_agent.logs.scoreboard import scoreboard

WEIGHTS = {
    **{"steal": 9, "late_kill": 9, "overkill": 8, "upset": 8, "down_again": 8, "repaid": 8},
    **{"avenged": 7, "brink": 7, "natural_1": 7, "natural_20": 7, "streak": 6, "at_last": 6},
    **{
        "feeble_kill": 6,
        "one_blow": 6,
        "undone": 6,
        "raised": 6,
        "fell_blank": 5,
        "noted_fumble": 5,
    },
    **{"noted_critical": 5, "hardest": 4, "feeble": 4, "lull": 4, "top_damage": 4, "low_roll": 4},
    **{
        "solo": 3,
        "same": 3,
        "picked_on": 3,
        "again": 3,
        "high_roll": 3,
        "noted_heal": 2,
        "first": 1,
    },
}
"""How much each kind is worth telling."""
_OF_ONE_LINE = ("natural_1", "natural_20", "noted_fumble", "noted_critical", "brink", "noted_heal")
_BRINK = 5
"""Hit points."""
_A_RUN = 3


@dataclass(frozen=True)
class Remark:
    """A fact, by the key of the phrases that tell it. `n` and `m` are its figures."""

    key: str
    actor: str | None = None
    target: str | None = None
    n: int = 0
    m: int = 0


def find(fight: Sequence[Event], *, whole: bool = True) -> dict[int, list[Remark]]:
    """By event id. Unless the log was read `whole`, nothing is said of counts or firsts."""
    memory = _Memory(fight)
    found = {event.id: memory.see(event) for event in fight}
    for event, remark in _records(fight):
        found[event.id].append(remark)
    return {
        id: kept
        for id, remarks in found.items()
        if (kept := [each for each in remarks if whole or each.key in _OF_ONE_LINE])
    }


def _records(fight: Sequence[Event]) -> Iterator[tuple[Event, Remark]]:
    """The fight's outright highest and lowest figures. Rolls matter where it has no others."""
    blows = [event for event in fight if event.damage]
    contests: list[tuple[str, list[tuple[int, Event]]]] = []
    if drama.is_measured(fight):
        contests.append(("hardest", [(e.amount or 0, e) for e in blows]))
    elif not blows:
        rolled = [(e.rolled, e) for e in fight if e.rolled and e.outcome not in MISSED]
        contests.append(("top_damage", rolled))
    rolls = drama.bare_rolls(fight)
    contests += [("high_roll", rolls), ("low_roll", [(-roll, e) for roll, e in rolls])]
    for key, entries in contests:
        entries.sort(key=lambda entry: entry[0])
        if len(entries) > _A_RUN and entries[-1][0] > entries[-2][0]:
            figure, event = entries[-1]
            if event.actor and event.count == 1:
                yield event, Remark(key, event.actor, event.target, abs(figure))


class _Memory:
    """Goes through a fight in order."""

    def __init__(self, fight: Sequence[Event]) -> None:
        self._avenged = drama.avenged(fight)
        self._measured = drama.is_measured(fight)
        self._hardest = max((e.amount or 0 for e in fight if e.damage), default=0)
        self._misses: Counter[str | None] = Counter()
        self._scores = {score.name: score for score in scoreboard(fight)}
        self._most = max((score.dealt for score in self._scores.values()), default=0)
        self._left_down = drama.left_down(fight)
        self._is_bloodless = True
        self._falls: Counter[str | None] = Counter()
        self._struck: set[str | None] = set()
        """All who have made an attack that is not known to have missed."""
        self._wounds: dict[str | None, list[Event]] = defaultdict(list)
        self._amounts: dict[str | None, list[int]] = defaultdict(list)
        self._hp: dict[str | None, int | None] = {}
        self._healed: dict[str | None, Event] = {}
        self._lull = 0
        self._last: tuple[Event, int | None, int] | None = None
        """The latest wound, its target's HP before it, and the misses that were all before it."""

    def see(self, event: Event) -> list[Remark]:
        actor, target = event.actor, event.target
        found: list[Remark] = []
        if event.damage and target:
            blank = 0 if actor in self._struck else self._misses[actor]
            self._last = (event, self._hp.get(target), blank)
            found += self._wound(event)
        if event.kind == "attack" and actor:
            found += self._attack(event)
        elif event.damage:
            self._misses[actor] = self._lull = 0
            self._struck.add(actor)
        elif event.kind == "down":
            found += self._fall(event)
            self._wounds.pop(target, None)
        elif event.kind == "heal" and event.amount and actor and actor != target:
            self._healed[target] = event
            found.append(Remark("noted_heal", actor, target, event.amount * event.count))
        elif event.kind in ("up", "respawn"):
            self._falls[target] += 1
            found.append(Remark("raised", target))
        if event.damage or event.kind == "heal" or event.outcome in LANDED:
            self._hp[target] = event.hp
        return found

    def _attack(self, event: Event) -> Iterator[Remark]:
        actor, target, missed = event.actor, event.target, event.outcome in MISSED
        before = self._misses[actor]
        run = self._misses[actor] = before + event.count if missed else 0
        self._lull = self._lull + event.count if missed else 0
        if not missed:
            self._struck.add(actor)
        if event.natural == 1 and event.outcome not in LANDED:
            yield Remark("natural_1", actor, target)
        elif event.natural == 20 and event.outcome in ("critical", None):
            yield Remark("natural_20", actor, target)
        elif event.outcome in ("critical", "fumble"):
            yield Remark(f"noted_{event.outcome}", actor, target)
        if run >= _A_RUN or (run > 1 and before):
            yield Remark("streak" if run >= _A_RUN else "again", actor, target, run)
        elif before > 1 and event.outcome in LANDED:
            yield Remark("at_last", actor, target, before)
        if self._lull >= _A_RUN and self._lull > run and self._lull % _A_RUN == 0:
            yield Remark("lull", n=self._lull)

    def _wound(self, event: Event) -> Iterator[Remark]:
        actor, target, amount = event.actor, event.target, event.amount or 0
        if self._measured and self._is_bloodless and actor:
            yield Remark("first", actor, target)
        self._is_bloodless = False
        wounds, amounts = self._wounds[target], self._amounts[actor]
        wounds.append(event)
        amounts += [amount] * min(event.count, _A_RUN + 1)
        if event.hp and 0 < event.hp <= min(_BRINK, event.damage):
            yield Remark("brink", actor, target, event.hp)
        heal = self._healed.pop(target, None)
        if heal and heal.count == 1 and event.damage >= (heal.amount or 0):
            yield Remark("undone", heal.actor, target, heal.amount or 0)
        if not (actor and event.count == 1 and self._measured):
            return
        if amount <= 2 and self._hardest >= max(4 * amount, 7):
            yield Remark("feeble", actor, target, amount)
        if amounts == [amount] * _A_RUN:
            yield Remark("same", actor, target, amount)
        elif len(wounds) == _A_RUN == sum(e.count for e in wounds) and not self._falls[target]:
            yield Remark("picked_on", actor, target, _A_RUN)

    def _fall(self, fall: Event) -> Iterator[Remark]:
        killer, victim = fall.actor, fall.target
        if friend := self._avenged.get(fall.id):
            key = "repaid" if friend == killer else "avenged"
            yield Remark(key, killer, victim if friend == killer else friend)
        if self._falls[victim]:
            yield Remark("down_again", killer, victim, self._falls[victim] + 1)
            return
        if victim in self._left_down and victim not in self._struck and self._misses[victim]:
            yield Remark("fell_blank", killer, victim, self._misses[victim])
        if not (self._last and killer and victim and self._measured):
            return
        blow, hp, blank = self._last
        wounds = self._wounds[victim]
        if (blow.actor, blow.target, blow.count) != (killer, victim, 1) or not wounds:
            return
        shares: Counter[str | None] = Counter()
        for wound in wounds:
            shares[wound.actor] += wound.damage
        worker, work = shares.most_common(1)[0]
        if worker and work >= 2 * shares[killer]:
            yield Remark("steal", killer, worker, shares[killer], work)
        if blank > 1:
            yield Remark("late_kill", killer, victim, blank)
        if hp and blow.damage >= max(2 * hp, hp + 4):
            yield Remark("overkill", killer, victim, blow.damage, hp)
        earlier = shares.total() - blow.damage
        if len(wounds) == 1 and victim in self._left_down:
            yield Remark("one_blow", killer, victim, blow.damage)
        elif 3 * blow.damage <= min(self._hardest, earlier):
            yield Remark("feeble_kill", killer, victim, blow.damage, earlier)
        elif earlier and len(shares) == 1 and len(self._scores) > 2:
            yield Remark("solo", killer, victim, work)
        if self._scores[victim].dealt == self._most >= 3 * self._scores[killer].dealt:
            yield Remark("upset", killer, victim, self._scores[killer].dealt, self._most)
