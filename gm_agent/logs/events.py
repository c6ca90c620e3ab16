"""What every reader produces. `None` always means that the log does not say."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

Kind = Literal["attack", "damage", "heal", "down", "up", "respawn", "roll", "hold"]
Outcome = Literal["critical", "hit", "miss", "fumble"]
ReadBy = Literal["model", "user"]

YOU = "You"
"""The owner of a first-person log."""
LANDED = ("critical", "hit")
MISSED = ("miss", "fumble")


@dataclass(slots=True)
class Event:
    """`actor` does it and `target` has it done to them: a fall or a respawn is the target's."""

    kind: Kind
    line: int
    source: str
    actor: str | None = None
    target: str | None = None
    weapon: str | None = None
    """A weapon, spell or move, or what a plain roll was for."""
    outcome: Outcome | None = None
    amount: int | None = None
    """Damage or healing that landed, for each of `count`; or hold spent."""
    rolled: int | None = None
    """Damage that was rolled, whether or not it landed."""
    count: int = 1
    roll: int | None = None
    natural: int | None = None
    """The dice of `roll`, without modifiers."""
    against: int | None = None
    """The armor class or the chance to hit."""
    hp: int | None = None
    """The target's, afterwards."""
    dead: bool | None = None
    """Of a fall: true if the log calls it a death."""
    round: int | None = None
    time: str | None = None
    """As the log wrote it, since 01/02 may be January or February."""
    fight: int = 1
    id: int = 0
    by: ReadBy | None = None
    """Who read its line, if the patterns did not."""
    opens: bool = False
    """The log marks a new fight here."""

    @property
    def damage(self) -> int:
        return (self.amount or 0) * self.count if self.kind in ("attack", "damage") else 0

    def to_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _PUBLIC}


_PUBLIC = ("id", *(f.name for f in fields(Event) if f.name not in ("id", "opens")))


class LogLine(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Reading:
    """A line of free notes, and the plain notes that were read in its place."""

    line: int
    text: str
    read_as: str
    by: ReadBy


@dataclass(frozen=True)
class Summary:
    damage_taken: dict[str, int]
    down: list[str]
    attacks: int
    misses: int


@dataclass
class Log:
    format: str
    events: list[Event]
    unread: list[LogLine] = field(default_factory=list)
    hidden: int = 0
    """How many whispers and blind rolls were left out."""
    cautions: list[str] = field(default_factory=list)
    """What the reader could not be sure of."""
    readings: list[Reading] = field(default_factory=list)

    @property
    def fighters(self) -> list[str]:
        """Everyone who is named, in order."""
        return list(dict.fromkeys(n for e in self.events for n in (e.actor, e.target) if n))

    @property
    def summary(self) -> Summary:
        return summarize(self.events)

    @property
    def fights(self) -> list[list[Event]]:
        fights: dict[int, list[Event]] = {}
        for event in self.events:
            fights.setdefault(event.fight, []).append(event)
        return list(fights.values())


def summarize(events: Iterable[Event]) -> Summary:
    taken: Counter[str] = Counter()
    down: dict[str, None] = {}
    attacks = misses = 0
    for event in events:
        if event.target and event.damage:
            taken[event.target] += event.damage
        if event.kind == "down" and event.target:
            down[event.target] = None
        elif event.kind == "attack":
            attacks += event.count
            misses += event.count * (event.outcome in MISSED)
    return Summary(dict(taken), list(down), attacks, misses)
