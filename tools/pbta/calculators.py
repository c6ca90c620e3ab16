"""Calculators for any 2d6 game: bands, odds, forward, harm and XP."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from gm_agent.tools.calculators import Amount, Bonus, Count, Worked, summed
from gm_agent.tools.names import count
from gm_agent.tools.pbta import harm as track
from gm_agent.tools.pbta import roll
from gm_agent.tools.pbta.advancement import MAX_STAT, XP_COST
from gm_agent.tools.pbta.roll import Band

Total = Annotated[int, Field(ge=-10, le=30)]
Harm = Annotated[int, Field(ge=0, le=track.BOXES)]
Stat = Annotated[int, Field(ge=-3, le=MAX_STAT)]
BANDS: dict[Band, str] = {
    "strong": "a strong hit (10+)",
    "weak": "a weak hit (7-9)",
    "miss": "a miss (6 or less)",
}


def band_truths(band: Band) -> dict[str, bool]:
    return {
        r"(an?|i|it|that|\d+) (hit|success|succeed)": band != "miss",
        r"(an?|i|it|that|\d+) (miss|failure|fail)": band == "miss",
        r"a 10\+": band == "strong",
        "a 7-9": band == "weak",
        "i (get|mark|earn|gain)( an| any)? xp": band == "miss",
    }


def added(rolled: int, modifiers: Sequence[int]) -> str:
    terms = "".join(f" {'-' if each < 0 else '+'} {abs(each)}" for each in modifiers)
    return f"{rolled}{terms} = {rolled + sum(modifiers)}" if terms else f"A total of {rolled}"


def roll_result(
    rolled: Total, modifiers: Sequence[Bonus] = (), move: str | None = None, miss: str = "miss"
) -> Worked:
    """The band of a 2d6 roll. `move` and `miss` name the rules for a hit and for a miss."""
    band = roll.band(rolled + sum(modifiers))
    said = f"{added(rolled, modifiers)} is {BANDS[band]}."
    return replace(band_result(band, move, miss), answer=said)


def band_result(band: Band, move: str | None = None, miss: str = "miss") -> Worked:
    """What one band of a move does. The words are all the rule's."""
    rule = miss if band == "miss" else move
    return Worked(
        "",
        [name for name in (rule, move, "roll") if name],
        band=band if rule else None,
        move=move,
        truths=band_truths(band),
    )


def roll_odds(
    modifiers: Mapping[str, Bonus] | None = None,
    of: Literal["hit", "strong", "weak", "miss"] = "hit",
    move: str | None = None,
) -> Worked:
    """The exact odds of 2d6 plus modifiers, each given with its name."""
    modifier = sum((modifiers or {}).values())
    odds = roll.odds(modifier)
    shares = {"hit": odds["strong"] + odds["weak"], **odds}
    names = {"hit": "a hit (7+)", "strong": "a 10+", "weak": "a 7-9", "miss": "a miss"}
    rest = ", ".join(f"{shares[band]:.1%} for {names[band]}" for band in BANDS)
    dice = f"2d6{modifier:+}" if modifier else "a flat 2d6"
    return Worked(
        f"On {dice}, the chance of {names[of]} is {shares[of]:.1%}. In full: {rest}.",
        [name for name in ("roll", move) if name],
        [
            *([f"Modifier: {summed(modifiers.items())}"] if modifiers else []),
            *(f"{names[band]}: {round(odds[band] * 36)} of 36 rolls" for band in BANDS),
        ],
    )


def net_forward(forwards: Annotated[Sequence[Bonus], Field(min_length=1, max_length=20)]) -> Worked:
    """What several forwards come to."""
    net, raw = roll.net_forward(forwards), sum(forwards)
    capped = f", since the net is capped at ±{roll.FORWARD_CAP}" if net != raw else ""
    return Worked(
        f"You roll with {net:+} forward{capped}.",
        ["forward-stacking", "forward"],
        [f"{' '.join(f'{each:+}' for each in forwards)} = {raw:+}"],
    )


def prognosis(harm: int) -> str:
    if harm >= track.BOXES:
        return f"you are dying: die, or (once) return at {track.RETURN_AT} harm with -1 to a stat"
    if harm > track.STABLE:
        return "it worsens by 1 a day until it is treated"
    if harm == track.STABLE:
        return "you are stable, and heal 1 a day only once treated"
    return "it heals by itself, 1 a night" if harm else "you are unhurt"


def harm_over_time(harm: Harm, days: Count | None = None, treated: bool = False) -> Worked:
    """How harm heals or worsens. With no `days`, how long that takes."""
    now = f"At {harm} harm {prognosis(harm)}."
    if harm in (0, track.BOXES):
        return Worked(now, ["dying", "harm"] if harm else ["harm"])
    path = [harm]
    while 0 < path[-1] < track.BOXES and len(path) <= (days or track.BOXES):
        path.append(track.harm_next_day(path[-1], treated))
    care, taken = "treated" if treated else "untreated", count(len(path) - 1, "day")
    end = f"{path[-1]} harm" + (", and dying" if path[-1] == track.BOXES else "")
    if days:
        said = f"From {harm} harm, {care}, you are at {end} after {taken}."
    elif not path[-1]:
        said = f"{harm} harm, {care}, heals in {taken}, at 1 a night."
    else:
        said = now + (f" Untreated, you are dying in {taken}." if harm > track.STABLE else "")
        said += f" Treated, it heals in {count(harm, 'day')}."
    return Worked(
        said,
        ["healing", "harm"],
        [f"Day by day: {', '.join(map(str, path))}"],
        truths={
            "heal (on its own|by itself|naturally)": harm < track.STABLE,
            "get worse|worsen": harm > track.STABLE and not treated,
            "i dying": False,
        },
    )


def advances(xp: Amount | None = None, stat: Stat | None = None, to: Stat | None = None) -> Worked:
    """What some XP buys, or the XP to raise a stat from `stat` to `to`."""
    rule = f"Each +1 to a stat costs {XP_COST} XP, up to {MAX_STAT:+}."
    if stat is not None and to is not None and to > stat:
        said = f"Going from {stat:+} to {to:+} costs {(to - stat) * XP_COST} XP. "
    elif xp is None:
        said = ""
    elif xp < XP_COST:
        said = f"With {xp} XP you need {XP_COST - xp} more to raise a stat. "
    else:
        said = f"{xp} XP buys {count(xp // XP_COST, 'stat increase')}, with {xp % XP_COST} left. "
    return Worked(said + rule, ["advancement"], truths={"enough|can i": (xp or 0) >= XP_COST})


CALCULATORS = (roll_result, band_result, roll_odds, net_forward, harm_over_time, advances)
