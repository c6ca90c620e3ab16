"""What a whole fight will be remembered for. The first is its title and its running joke."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from gm_agent.logs import drama
from gm_agent.logs.events import LANDED, MISSED, Event
from gm_agent.logs.remarks import Remark
from gm_agent.logs.scoreboard import Score, scoreboard
from gm_agent.logs.vocabulary import FIGHTERS, head

_MOST = 12
"""Fighters who are looked at, since each costs a pass through the fight."""

Ranked = Iterator[tuple[float, Remark]]


def find(fight: Sequence[Event], remarks: Mapping[int, list[Remark]]) -> list[Remark]:
    """The most memorable first."""
    scores = scoreboard(fight)[:_MOST]
    found = [
        *_moments(fight, [each for some in remarks.values() for each in some]),
        *_aim(fight, scores),
        *_shares(fight, scores),
        *_dice(fight),
    ]
    found.sort(key=lambda pair: 2 * _is_an_extra(pair[1].actor or "") - pair[0])
    return [arc for _, arc in found]


def _is_an_extra(name: str) -> bool:
    """A group would rather hear of its own heroes than of Goblin 2."""
    return bool(head(name, FIGHTERS)) or name[-1:].isdigit()


def _moments(fight: Sequence[Event], remarks: list[Remark]) -> Ranked:
    down = drama.left_down(fight)
    fell = {event.target for event in fight if event.kind == "down"}
    close_calls: dict[str | None, None] = {}
    for each in remarks:
        if each.key == "steal":
            yield 5 + min(each.m / each.n, 4), each
        elif each.key == "late_kill":
            yield 6 + each.n, each
        elif each.key == "overkill" and each.n - each.m > 7:
            yield 4 + min(each.n / each.m / 2, 4), each
        elif each.key == "avenged":
            yield 5.2, each
        elif each.key == "streak":
            yield 3 + each.n, each
        elif each.key == "raised" and each.actor not in down:
            yield 8, Remark("comeback", each.actor)
        elif each.key == "brink" and each.target not in fell:
            close_calls[each.target] = None
    for name in list(close_calls)[:_MOST]:
        levels = [e.hp or 0 for e in fight if e.damage and e.target == name]
        if levels[-1]:
            hp = min(filter(None, levels))
            yield 9 - hp * 0.7, Remark("survivor", name, n=hp)
    healing: Counter[str | None] = Counter()
    for heal in (each for each in remarks if each.key == "noted_heal"):
        healing[heal.actor] += heal.n
    for name, amount in healing.most_common(1):
        yield 3.5, Remark("medic", name, n=amount)


def _aim(fight: Sequence[Event], scores: list[Score]) -> Ranked:
    # A blow with no known target may have been on anyone.
    placed = all(e.target for e in fight if e.kind in ("attack", "damage") and e.outcome != "miss")
    for score in scores:
        name = score.name
        if score.misses == score.attacks > 1 and not score.dealt:
            yield 0.5 + 2 * score.attacks, Remark("hapless", name, n=score.attacks)
        elif score.hits == score.attacks > 2:
            yield 1.5 + score.hits / 2, Remark("perfect", name, n=score.hits)
        aimed = [e for e in fight if e.target == name and e.kind in ("attack", "damage", "down")]
        if placed and aimed and all(e.outcome in MISSED for e in aimed):
            tries = sum(event.count for event in aimed)
            if tries > 1:
                yield 1.5 + tries, Remark("untouched", name, n=tries)
        felled = {e.target for e in fight if e.kind == "down" and e.actor == name}
        if len(felled) > 1:
            yield 2.5 + len(felled), Remark("slayer", name, n=len(felled))
    attacks = [event for event in fight if event.kind == "attack"]
    tries = sum(event.count for event in attacks)
    misses = sum(event.count for event in attacks if event.outcome in MISSED)
    if misses > 4 and misses > tries / 2:
        yield 9 * misses / tries, Remark("shambles", n=misses, m=tries)


def _shares(fight: Sequence[Event], scores: list[Score]) -> Ranked:
    """Who did a side's work, and who took its beating."""
    if not drama.is_measured(fight):
        return
    down = drama.left_down(fight)
    everyone = scoreboard(fight)
    for side in drama.sides(fight) or ():
        team = [score for score in everyone if score.name in side]
        if len(team) < 2:
            continue
        best, dealt = team[0], sum(score.dealt for score in team)
        if best.hits > 1 and best.dealt >= 0.7 * dealt > 0:
            yield 5.5 * best.dealt / dealt, Remark("carry", best.name, n=best.dealt, m=dealt)
        worst, taken = max(team, key=lambda s: s.taken), sum(score.taken for score in team)
        wounds = sum(e.count for e in fight if e.damage and e.target == worst.name)
        if wounds > 2 and worst.taken >= 0.75 * taken:
            yield 5 * worst.taken / taken, Remark("magnet", worst.name, n=worst.taken, m=taken)
    if len(scores) > 1 and scores[0].dealt > scores[1].dealt:
        best = scores[0]
        in_vain = best.name in down
        yield 3 + in_vain, Remark("in_vain" if in_vain else "best", best.name, n=best.dealt)


def _dice(fight: Sequence[Event]) -> Ranked:
    attacks = [event for event in fight if event.kind == "attack" and event.actor]
    ones = Counter(e.actor for e in attacks if e.natural == 1 and e.outcome not in LANDED)
    criticals = Counter(
        e.actor for e in attacks if e.outcome == "critical" or (e.natural == 20 and not e.outcome)
    )
    for key, counts in (("cursed", ones), ("blessed", criticals)):
        for name, count in counts.most_common(1):
            if count > 1:
                yield 3 + 2 * count, Remark(key, name, n=count)
    rolls: dict[str | None, list[int]] = defaultdict(list)
    for roll, event in drama.bare_rolls(fight):
        rolls[event.actor].append(roll)
    means = {name: round(sum(each) / len(each)) for name, each in rolls.items() if len(each) > 1}
    if means and max(means.values()) - min(means.values()) > 2:
        low, *_, high = sorted(means, key=means.__getitem__)
        yield 4, Remark("rollers", high, low, means[high], means[low])
