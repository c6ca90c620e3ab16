"""What a log of this game cannot show: an outcome off the table, a fourth pass, an early return."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gm_agent.tools.audit import Entry, Finding, finding
from gm_agent.tools.nexus import rules

_WIDEST_CRITICAL = max(critical for _, critical, _ in rules.CRITICAL_TABLE)
_WIDEST_FUMBLE = min(fumble for _, _, fumble in rules.CRITICAL_TABLE)


def audit(fight: Sequence[Entry]) -> Iterator[Finding]:
    actions: Counter[tuple[int, str]] = Counter()
    fell_in: dict[str, int] = {}
    for entry in fight:
        if entry.kind == "attack":
            yield from _roll(entry)
        if entry.round is None:
            continue
        if entry.kind in ("attack", "heal") and entry.actor:
            before = actions[entry.round, entry.actor]
            actions[entry.round, entry.actor] += entry.count
            if before <= rules.MAX_PASSES < before + entry.count:
                yield finding(
                    entry,
                    "passes",
                    f"{entry.actor} takes a fourth pass in round {entry.round}. "
                    f"A round has at most {rules.MAX_PASSES}.",
                )
        if entry.kind == "down" and entry.target:
            fell_in[entry.target] = entry.round
            continue
        back = entry.target if entry.kind in ("respawn", "up") else entry.actor
        if back in fell_in and entry.kind in ("respawn", "up", "attack"):
            died = fell_in.pop(back)
            if entry.round < rules.respawn_round(died):
                yield finding(
                    entry,
                    "respawn-wait",
                    f"{back} fell in round {died} and is back in round {entry.round}. "
                    f"The earliest return is round {rules.respawn_round(died)}.",
                )


def _roll(entry: Entry) -> Iterator[Finding]:
    roll, said = entry.roll, entry.outcome
    if roll is None or said is None:
        return
    start = f"{entry.actor or 'Someone'} rolls {roll}"
    if not 1 <= roll <= 100:
        yield finding(entry, "attack", f"{start}, which is not on a d100.")
    elif entry.against is not None:
        due = rules.attack_outcome(roll, entry.against)
        if due != said:
            critical, fumble = rules.critical_range(entry.against)
            yield finding(
                entry,
                "attack" if {due, said} == {"hit", "miss"} else "criticals",
                f"{start} at {entry.against}% to hit, which is a {due} and not a {said}. "
                f"At that chance, up to {critical} is a critical and {fumble} or more a fumble.",
            )
    elif (said == "critical" and roll > _WIDEST_CRITICAL) or (
        said == "fumble" and roll < _WIDEST_FUMBLE
    ):
        yield finding(entry, "criticals", f"{start}, which is no {said} at any chance to hit.")
    elif roll in (1, 100) and said != (due := rules.attack_outcome(roll, 50)):
        yield finding(entry, "critical-roll", f"{start}, which is always a {due}, not a {said}.")
