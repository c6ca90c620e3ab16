"""Chooses the moments that a story dwells on. What lies between them is summed up."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from gm_agent.logs.events import LANDED, Event

Length = Literal["short", "medium", "long"]
BeatKind = Literal[
    "opening",
    "turning point",
    "critical",
    "fumble",
    "blow",
    "heal",
    "fall",
    "return",
    "end",
    "recap",
]

BEATS: dict[Length, int] = {"short": 3, "medium": 6, "long": 12}
"""The most beats in one fight."""
FIGHTS: dict[Length, int] = {"short": 2, "medium": 4, "long": 8}
"""The most fights told in full. The rest are recapped."""

Step = list[Event]
"""One event, then the fall or the rise that it causes."""


@dataclass
class Beat:
    kind: BeatKind
    fight: int
    key: Step
    """Empty in a recap."""
    before: list[Step] = field(default_factory=list)
    after: list[Step] = field(default_factory=list)
    """Damage from nobody in particular, which is told with the roll that it follows."""
    closes: list[Event] = field(default_factory=list)
    """The whole fight, if this beat ends it."""

    @property
    def events(self) -> list[Event]:
        return [event for step in (*self.before, self.key, *self.after) for event in step]


def plan(fights: Iterable[list[Event]], length: Length) -> list[Beat]:
    """Every event but a plain roll is in exactly one beat, so no fall is left out."""
    told = [(events, steps) for events in fights if (steps := _steps(events))]
    by_size = sorted(range(len(told)), key=lambda index: -len(told[index][1]))
    in_full = set(by_size[: FIGHTS[length]])
    beats: list[Beat] = []
    for index, (events, steps) in enumerate(told):
        if index in in_full:
            beats += _beats(events, steps, BEATS[length])
        elif beats and beats[-1].kind == "recap":
            beats[-1].before += steps
        else:
            beats.append(Beat("recap", events[0].fight, [], steps))
    return beats


def _steps(events: list[Event]) -> list[Step]:
    steps: list[Step] = []
    for event in events:
        if event.kind in ("roll", "hold") or (event.kind == "damage" and not event.damage):
            continue
        cause = steps[-1][0] if steps and len(steps[-1]) == 1 else None
        if (
            cause
            and cause.target == event.target
            and (
                (event.kind == "down" and (cause.damage or cause.outcome in LANDED))
                or (event.kind == "up" and cause.kind == "heal")
            )
        ):
            steps[-1].append(event)
        else:
            steps.append([event])
    return steps


def _beats(events: list[Event], steps: list[Step], most: int) -> list[Beat]:
    turn, trailing = _turning_point(steps), _trailing(steps)
    leading = [index for index in range(len(steps)) if index not in trailing]
    last = leading[-1]
    hardest = max(step[0].damage // step[0].count for step in steps) or 1
    ranked = [_rank(step, hardest, index == turn) for index, step in enumerate(steps)]
    chosen = {0, last}
    # Each stretch of the fight gives its best moment, so that the story does not bunch up.
    wanted = max(min(most, (len(leading) + 3) // 2 if most <= BEATS["medium"] else most), 2)
    candidates = sorted(leading, key=lambda index: -ranked[index][0])[:200]
    while len(chosen) < wanted and (left := [i for i in candidates if i not in chosen]):
        chosen.add(
            max(left, key=lambda i: ranked[i][0] + 8 * min(abs(i - j) for j in chosen) / len(steps))
        )
    beats, start = [], 0
    for index in sorted(chosen):
        kind = "end" if index == last else "opening" if index == 0 else ranked[index][1]
        end = index + 1
        while end in trailing:
            end += 1
        fight = events[0].fight
        beats.append(Beat(kind, fight, steps[index], steps[start:index], steps[index + 1 : end]))
        start = end
    beats[-1].closes = events
    return beats


def _trailing(steps: list[Step]) -> set[int]:
    trailing: set[int] = set()
    for index, (event, *more) in enumerate(steps):
        in_a_run = {index - 1, index - 2} <= trailing
        if index and event.kind == "damage" and not (event.actor or more or in_a_run):
            trailing.add(index)
    return trailing


def _rank(step: Step, hardest: int, turns: bool) -> tuple[float, BeatKind]:
    event = step[0]
    force = event.damage / event.count / hardest
    if step[-1].kind == "down":
        return 20 + force, "fall"
    if step[-1].kind in ("up", "respawn"):
        return 12, "return"
    if event.outcome == "critical":
        return 6 + force, "critical"
    if turns:
        return 5, "turning point"
    if event.outcome == "fumble":
        return 2.5, "fumble"
    return (2.5, "heal") if event.kind == "heal" else (2 * force, "blow")


def _turning_point(steps: list[Step]) -> int | None:
    """The blow with which the side that trailed in damage takes the lead for good."""
    side = _sides(step[0] for step in steps)
    lead, leader, turn = 0, 0, None
    for index, step in enumerate(steps):
        lead += step[0].damage * side.get(step[0].target or "", 0)
        if lead * leader < 0:
            turn = index
        leader = lead or leader
    return turn


def _sides(events: Iterable[Event]) -> dict[str, int]:
    """1 or -1 for each fighter. Empty unless who attacks whom makes exactly two sides."""
    foes: dict[str, set[str]] = defaultdict(set)
    for event in events:
        if event.kind == "attack" and event.actor and event.target:
            foes[event.actor].add(event.target)
            foes[event.target].add(event.actor)
    queue = list(foes)[:1]
    side = dict.fromkeys(queue, 1)
    for name in queue:
        for foe in foes[name]:
            if foe not in side:
                side[foe] = -side[name]
                queue.append(foe)
            elif side[foe] == side[name]:
                return {}
    return side if len(side) == len(foes) else {}
