"""What the order of events says and no one line does: the sides, a reply, a turn of the tide."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from gm_agent.logs.events import LANDED, MISSED, Event

Twist = Literal["first", "hardest", "brink", "reply", "at_last", "again"]
Sides = tuple[list[str], list[str]]

_BRINK = 5
"""Hit points."""


def sides(events: Iterable[Event]) -> Sides | None:
    """The busiest fighter's side, then the other, if who attacks whom makes two."""
    foes: dict[str, Counter[str]] = defaultdict(Counter)
    for event in events:
        if event.kind == "attack" and event.actor and event.target:
            foes[event.actor][event.target] += 1
            foes[event.target][event.actor] += 1
    if not foes:
        return None
    queue = [max(foes, key=lambda name: foes[name].total())]
    ours = {queue[0]: True}
    for name in queue:
        for foe in foes[name]:
            if foe not in ours:
                ours[foe] = not ours[name]
                queue.append(foe)
            elif ours[foe] == ours[name]:
                return None
    return [name for name in queue if ours[name]], [name for name in queue if not ours[name]]


def turning_point(fight: Sequence[Event]) -> int | None:
    """The id of the blow with which the side that trailed in damage takes the lead for good."""
    ours, theirs = sides(fight) or ([], [])
    sign = dict.fromkeys(ours, -1) | dict.fromkeys(theirs, 1)
    blows = [event for event in fight if event.damage]
    lead, leader, turn = 0, 0, None
    for index, event in enumerate(blows):
        lead += event.damage * sign.get(event.target or "", 0)
        if lead * leader < 0 and index >= len(blows) / 3:
            turn = event
        leader = lead or leader
    # A side that deals more damage and loses more fighters has not turned anything.
    falls = sum(sign.get(event.target or "", 0) for event in fight if event.kind == "down")
    return turn.id if turn and falls * lead >= 0 else None


def twists(fight: Sequence[Event]) -> dict[int, Twist]:
    """The most telling thing about each attack that has one, by id."""
    found: dict[int, Twist] = {}
    misses: Counter[str | None] = Counter()
    owes: dict[str | None, str | None] = {}
    untouched = True
    for event in fight:
        if event.kind == "attack" and event.count == 1 and event.actor:
            if event.outcome in MISSED and misses[event.actor]:
                found[event.id] = "again"
            elif event.outcome in LANDED and misses[event.actor] >= 2:
                found[event.id] = "at_last"
            elif event.target and owes.get(event.actor) == event.target:
                found[event.id] = "reply"
            if event.damage and untouched:
                found[event.id] = "first"
            elif event.hp and 0 < event.hp <= min(_BRINK, event.damage):
                found[event.id] = "brink"
        if event.kind == "attack":
            missed = event.outcome in MISSED
            misses[event.actor] = misses[event.actor] + event.count if missed else 0
            owes.pop(event.actor, None)
            untouched = untouched and missed
        if event.damage:
            owes[event.target], untouched = event.actor, False
    blows = sorted((e for e in fight if e.damage), key=lambda e: e.damage // e.count)
    all_known = all(e.amount is not None for e in fight if e.outcome in LANDED)
    if all_known and len(blows) > 3 and (blows[-1].amount or 0) > (blows[-2].amount or 0):
        found[blows[-1].id] = "hardest"
    return found


def avenged(fight: Sequence[Event]) -> dict[int, str]:
    """For each fall of one who had felled another, by its id, that other's name."""
    victims: dict[str | None, str] = {}
    found: dict[int, str] = {}
    ours, _ = sides(fight) or ([], [])
    for event in fight:
        if event.kind == "down" and event.actor and event.target:
            victim = victims.pop(event.target, None)
            if victim and ours and (victim in ours) == (event.actor in ours):
                found[event.id] = victim
            victims[event.actor] = event.target
    return found
