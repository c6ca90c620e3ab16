"""What a reader of the totals should know, since the numbers alone would mislead."""

from collections import defaultdict

from gm_agent.logs.events import LANDED, Log
from gm_agent.logs.readers import names
from gm_agent.tools.names import count

_TYPED = ("notes", "sheet")
_PAIRS = 5


def cautions(log: Log) -> list[str]:
    found = list(log.cautions)
    if by_model := sum(reading.by == "model" for reading in log.readings):
        found.append(f"The model read {count(by_model, 'line')}, and may be wrong or incomplete.")
    attacks = [event for event in log.events if event.kind == "attack"]
    if undecided := sum(event.count for event in attacks if not event.outcome):
        found.append(f"For {count(undecided, 'attack')}, the log does not say hit or miss.")
    unplaced = [event for event in log.events if event.rolled and event.amount is None]
    if rolled := sum(event.outcome in (None, *LANDED) for event in unplaced):
        found.append(
            f"For {count(rolled, 'damage roll')}, the log does not say who took it, "
            "so it is in no total."
        )
    if log.format in _TYPED and (pairs := _lookalikes(log.fighters)):
        found.append(f"These may be one fighter each, which a rename merges: {'; '.join(pairs)}.")
    return found


def _lookalikes(fighters: list[str]) -> list[str]:
    """ "Coral King" and "CoralKing", "Goblins" and "Goblin", "Leader" and "Orc Leader"."""
    by_letters: dict[str, list[str]] = defaultdict(list)
    for name in fighters:
        by_letters[_letters(name)].append(name)
    pairs = [" and ".join(group) for group in by_letters.values() if len(group) > 1]
    for name in fighters:
        rest = name.partition(" ")[2]
        if names.name(rest) and _letters(rest) in by_letters:
            pairs.append(f"{name} and {by_letters[_letters(rest)][0]}")
    return pairs[:_PAIRS]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).removesuffix("s")
