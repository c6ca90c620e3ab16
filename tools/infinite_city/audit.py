"""What a log of this game cannot show: more hold spent than a roll gave, or the wrong band."""

from collections.abc import Iterator, Sequence

from gm_agent.tools.audit import Entry, Finding, finding
from gm_agent.tools.infinite_city.rules import HOLD
from gm_agent.tools.pbta import audit as pbta
from gm_agent.tools.pbta.roll import band


def audit(fight: Sequence[Entry]) -> Iterator[Finding]:
    yield from pbta.audit(fight)
    rolls: dict[str | None, int | None] = {}
    spent: dict[str | None, int] = {}
    for entry in fight:
        if entry.kind == "attack":
            rolls[entry.actor], spent[entry.actor] = entry.roll, 0
        elif entry.kind == "hold" and entry.amount:
            roll = rolls.get(entry.actor)
            total = entry.amount + (spent.get(entry.actor, 0) if entry.actor in rolls else 0)
            spent[entry.actor] = total
            given = max(HOLD.values()) if roll is None else HOLD[band(roll)]
            if total > given:
                source = "No roll gives more than" if roll is None else f"A roll of {roll} gives"
                who = entry.actor or "Someone"
                yield finding(entry, "hold", f"{who} spends {total} hold. {source} {given}.")
