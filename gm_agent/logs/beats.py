"""Chooses the moments that a story dwells on. What lies between them is summed up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from gm_agent.logs import arcs, drama, remarks
from gm_agent.logs.events import LANDED, MISSED, Event
from gm_agent.logs.remarks import WEIGHTS, Remark

Length = Literal["short", "medium", "long"]
BeatKind = Literal[
    "title",
    "opening",
    "turning point",
    "critical",
    "fumble",
    "blow",
    "heal",
    "fall",
    "return",
    "end",
    "verdict",
    "recap",
]

BEATS: dict[Length, int] = {"short": 3, "medium": 6, "long": 12}
"""The most beats in one fight."""
FIGHTS: dict[Length, int] = {"short": 2, "medium": 4, "long": 8}
"""The most fights told in full. The rest are recapped."""
_AN_ARC = 5
"""The fewest steps that are given a title."""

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
    sides: drama.Sides | None = None
    """If this beat opens the fight."""
    remarks: dict[int, list[Remark]] = field(default_factory=dict)
    """The fight's, by event id."""
    arcs: list[Remark] = field(default_factory=list)
    whole: bool = True
    """False if so much of the log was not understood that its totals prove nothing."""

    @property
    def events(self) -> list[Event]:
        return [event for step in (*self.before, self.key, *self.after) for event in step]


def plan(fights: Iterable[list[Event]], length: Length, *, whole: bool = True) -> list[Beat]:
    """Every event but a plain roll is in exactly one beat, so no fall is left out."""
    told = [(events, steps) for events in fights if (steps := _steps(events))]
    by_size = sorted(range(len(told)), key=lambda index: -len(told[index][1]))
    in_full = set(by_size[: FIGHTS[length]])
    beats: list[Beat] = []
    for index, (events, steps) in enumerate(told):
        if index in in_full:
            beats += _beats(events, steps, BEATS[length], whole)
        elif beats and beats[-1].kind == "recap":
            beats[-1].before += steps
        else:
            beats.append(Beat("recap", events[0].fight, [], steps))
    return beats


def _steps(events: list[Event]) -> list[Step]:
    steps: list[Step] = []
    for event in events:
        only_rolled = event.actor and event.rolled and event.amount is None
        is_nothing = event.kind == "damage" and not (event.damage or only_rolled)
        if event.kind in ("roll", "hold") or is_nothing:
            continue
        # In a trade of harm, the attacker's own comes between the blow and the fall.
        traded = len(steps) > 1 and steps[-1][0].kind == "damage" and not steps[-1][0].actor
        back = -2 if traded and steps[-1][0].target != event.target else -1
        cause = steps[back][0] if steps and len(steps[back]) == 1 else None
        if (
            cause
            and cause.target == event.target
            and (event.kind == "up" or event.actor in (None, cause.actor) or not cause.actor)
            and (
                (event.kind == "down" and (cause.damage or cause.outcome in LANDED))
                or (event.kind == "up" and cause.kind == "heal")
            )
        ):
            steps[back].append(event)
        else:
            steps.append([event])
    return steps


def _beats(events: list[Event], steps: list[Step], most: int, whole: bool) -> list[Beat]:
    turn = drama.turning_point(events) if drama.is_measured(events) else None
    trailing = _trailing(steps)
    leading = [index for index in range(len(steps)) if index not in trailing]
    last = leading[-1]
    hardest = max(_force(step[0]) for step in steps) or 1
    ranked = [_rank(step, hardest, step[0].id == turn) for step in steps]
    noted = remarks.find(events, whole=whole)
    found = arcs.find(events, noted) if whole else []
    found = [*found, Remark("fight")] if len(steps) >= _AN_ARC else []
    for index, (worth, kind) in enumerate(ranked):
        own = [each for event in steps[index] for each in noted.get(event.id, ())]
        starring = any(each.actor == arc.actor for each in own for arc in found[:1])
        worth += max((WEIGHTS[each.key] for each in own), default=0) + 2 * starring
        ranked[index] = worth, kind
    chosen = {0, last}
    # Each stretch of the fight gives its best moment, so that the story does not bunch up.
    wanted = max(min(most, (len(leading) + 3) // 2 if most <= BEATS["medium"] else most), 2)
    candidates = sorted(leading, key=lambda index: -ranked[index][0])[:200]
    if not any(event.damage for event in events) and most <= BEATS["medium"]:
        # One bare roll is much like another, so only the remarkable ones get a passage.
        candidates = [index for index in candidates if any(e.id in noted for e in steps[index])]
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
    if whole and all(event.target for event in events if event.kind == "attack"):
        beats[0].sides = drama.sides(events)
    beats[-1].closes = events
    for beat in beats:
        beat.remarks, beat.arcs, beat.whole = noted, found, whole
    return beats


def _trailing(steps: list[Step]) -> set[int]:
    trailing: set[int] = set()
    for index, (event, *more) in enumerate(steps):
        in_a_run = {index - 1, index - 2} <= trailing
        if index and event.kind == "damage" and not (event.actor or more or in_a_run):
            trailing.add(index)
    return trailing


def _force(event: Event) -> int:
    """Where a log does not say what landed, what was rolled shows which blows mattered."""
    return event.damage // event.count or (0 if event.outcome in MISSED else event.rolled or 0)


def _rank(step: Step, hardest: int, turns: bool) -> tuple[float, BeatKind]:
    event = step[0]
    force = _force(event) / hardest
    if step[-1].kind == "down":
        return 20 + force, "fall"
    if step[-1].kind in ("up", "respawn"):
        return 12, "return"
    if event.outcome == "critical":
        return 3 + force, "critical"
    if turns:
        return 5, "turning point"
    if event.outcome == "fumble":
        return 2.5, "fumble"
    return (2.5, "heal") if event.kind == "heal" else (2 * force, "blow")
