"""The 2d6 roll: bands, odds and forward."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from gm_agent.tools import events as ev
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table

Band = Literal["strong", "weak", "miss"]

STRONG = 10
WEAK = 7
FORWARD_CAP = 3
MISS_XP = 1
RESULTS: dict[Band, ev.Result] = {"strong": "success", "weak": "partial", "miss": "failure"}


def band(total: int) -> Band:
    return "strong" if total >= STRONG else "weak" if total >= WEAK else "miss"


def odds(modifier: int) -> dict[str, float]:
    """The exact chance of each band."""
    ways = Counter(band(a + b + modifier) for a in range(1, 7) for b in range(1, 7))
    return {name: ways[name] / 36 for name in RESULTS}


def net_forward(amounts: Sequence[int]) -> int:
    return max(-FORWARD_CAP, min(FORWARD_CAP, sum(amounts)))


def mark_xp(table: Table, who: Character, amount: int) -> None:
    if who.is_player:
        table.adjust(who, "xp", amount, f"{who.name} marks {amount} XP.")


def roll_move(
    table: Table,
    actor: Character,
    title: str,
    modifiers: Sequence[ev.Modifier],
    *,
    stat: str | None = None,
    against: Character | None = None,
    rule: str | None = None,
) -> Band:
    """Roll 2d6, using up the forwards that apply. A miss marks XP."""
    parts = list(modifiers)
    foe = against.id if against else None
    if used := [f for f in actor.forwards if f.stat in (None, stat) and f.against in (None, foe)]:
        sources = ", ".join(dict.fromkeys(forward.source for forward in used))
        amount = net_forward([forward.amount for forward in used])
        parts.append(ev.Modifier(source=f"forward ({sources})", amount=amount))
        left = [forward for forward in actor.forwards if forward not in used]
        table.emit(ev.ForwardsSet(who=actor.id, forwards=left))
    chances = odds(sum(part.amount for part in parts))
    rolled = table.roll(
        actor, title, "2d6", modifiers=parts, read=band, against=against, odds=chances, rule=rule
    )
    if band(rolled.total) == "miss":
        mark_xp(table, actor, MISS_XP)
    return band(rolled.total)
