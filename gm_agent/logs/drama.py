"""What the order of events says and no one line does: the sides, revenge, a turn of the tide."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gm_agent.logs.events import MISSED, Event

Sides = tuple[list[str], list[str]]

_D20 = 45
"""The most that one comes to, with a bonus."""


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


def is_measured(fight: Sequence[Event]) -> bool:
    """Whether the log says what came of every attack, so that its totals may be compared."""
    attacks = [event for event in fight if event.kind == "attack"]
    return all(e.outcome in MISSED or (e.outcome and e.amount is not None) for e in attacks)


def bare_rolls(fight: Sequence[Event]) -> list[tuple[int, Event]]:
    """The attack rolls, if outcomes are missing. On a d100, a higher one may not be better."""
    attacks = [event for event in fight if event.kind == "attack"]
    rolls = [(e.roll, e) for e in attacks if e.actor and e.roll is not None]
    is_bare = not all(e.outcome for e in attacks) and all(roll <= _D20 for roll, _ in rolls)
    return rolls if is_bare else []


def left_down(fight: Sequence[Event]) -> set[str | None]:
    down = {e.target: e.kind == "down" for e in fight if e.kind in ("down", "up", "respawn")}
    return {name for name, is_down in down.items() if is_down}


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
