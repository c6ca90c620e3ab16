"""A roll's arithmetic, written out so that it can be checked."""

from gm_agent.tools import events as ev
from gm_agent.tools import notation
from gm_agent.tools.refusal import Refused


def counted(roll: ev.Rolled) -> list[int]:
    """For each die, 1 if it is added, -1 if it is taken off, and 0 if it is dropped."""
    return roll.counted or [1] * len(roll.dice)


def written(roll: ev.Rolled) -> str:
    """Such as "12 + 5 = 17 (8 dropped)". Empty for one die with nothing added."""
    dice = list(zip(roll.dice, counted(roll), strict=True))
    terms = [(sign * face, "") for face, sign in dice if sign]
    terms += [(part.amount, _source(part)) for part in roll.modifiers]
    if sum(amount for amount, _ in terms) != roll.total:
        return f"Total {roll.total}"  # An earlier release did not store which dice counted.
    if len(dice) == len(terms) == 1:
        return ""
    text = " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {source}".strip() for n, source in terms)
    dropped = ", ".join(str(face) for face, sign in dice if not sign)
    total = str(roll.total).replace("-", "−")
    return f"{text.removeprefix('+ ')} = {total}" + (f" ({dropped} dropped)" if dropped else "")


def _source(part: ev.Modifier) -> str:
    """A formula's own number is named by the formula, which would read as more of the sum."""
    try:
        notation.parse(part.source)
    except Refused:
        return part.source
    return ""
