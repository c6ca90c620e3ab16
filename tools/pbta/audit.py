"""What a log of any 2d6 game cannot show: an outcome outside its band."""

from collections.abc import Iterator, Sequence

from gm_agent.tools.audit import Entry, Finding, finding
from gm_agent.tools.pbta.roll import WEAK, band


def audit(fight: Sequence[Entry]) -> Iterator[Finding]:
    for entry in fight:
        if entry.kind != "attack" or entry.roll is None or entry.outcome is None:
            continue
        missed = entry.outcome in ("miss", "fumble")
        if missed != (band(entry.roll) == "miss"):
            yield finding(
                entry,
                "roll",
                f"{entry.actor or 'Someone'} rolls {entry.roll}, and the log calls it a "
                f"{entry.outcome}. A hit is {WEAK} or more.",
            )
