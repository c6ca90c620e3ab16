"""Reads questions about any 2d6 game into calls of its calculators."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Literal

from gm_agent.rules.readers.question import Label, Question, Reading
from gm_agent.tools.game import Game
from gm_agent.tools.pbta import calculators as calc
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.state import Character

ODDS = r"odds|chances?|probability|likely|likelihood|percent(age)?|how often"
OTHER_PLAYER = r"pc|(another|other|fellow) (player|character)s?|players? character|party member"
ROLL = Label(
    "total|roll|result|dice",
    lead=r"rolled|rolling|rolls|got|get|gets|scored|came up|comes? to|came to|shows?|showed|threw"
    r"|on an?|with an?|is an?|does an?|for an?|about an?",
    trail=r"on|for|to|in|against|when|while",
)
LABELS = {
    "roll": ROLL,
    "stat": Label("stat|modifier|bonus"),
    "forward": Label("forwards?|ongoing"),
    "harm": Label("harm|boxes"),
    "days": Label(trail="(more |whole |full )?(days?|nights?)"),
    "xp": Label("xp"),
    "hold": Label("holds?"),
    "armor": Label("armor"),
}
_DICE = r"(?<![-+])[1-6](,| and| &|, and) (an? )?[1-6](?! (armor|hold|harm|damage|hp))"
_TOTALS = {r"10\+": roll.STRONG, "7-9": roll.WEAK, "6 or less|miss(ed)?": roll.WEAK - 1}
TOTALLED = (
    r"\d (in )?total|total( \w+){0,3} \d+|including|included|already"
    r"|after( \w+)? (add\w+|modifiers?|bonus\w*|stat|everything|[-+]\d)"
)
_HELPED = (
    r"(?!i |im )\w+ (is |was |are )?((help|aid|assist)(s|ed|ing)|pitch\w+ in)"
    r"|(with|plus|and|got|have) (\w+ ){0,2}(help|helper|aid|assist)"
)
_UNTREATED = (
    r"untreated|(no|without|not|dont|never|nobody|cant|isnt)( \w+){0,3} (treat|doctor|help|heal)\w*"
)


def rolled(q: Question, bare: bool = False) -> int | None:
    """What the dice or the total came to. `bare` allows a number with no word for a roll."""
    if q.has("dice|roll(ed|s)?|got") and (dice := q.match(_DICE)):
        return sum(dice)
    for number in [*q.all("roll"), *(q.all("") if bare else ())]:
        if not number.signed and not number.ordinal:
            return number.take()
    return None


def modifiers(q: Question) -> list[int]:
    """Whatever is added to the dice. A total has it all already."""
    found = [n for n in q.all("stat", "forward", "", "roll") if n.signed or n.label == "stat"]
    given = [number.take() for number in found]
    return [] if q.has(TOTALLED) and not q.has(_DICE) else given


def helped(q: Question, pattern: str = _HELPED) -> list[int]:
    """A friend's +1, unless it may be among the numbers given."""
    given = q.has(r"\+1 (\w+ ){0,3}(help|aid|assist)\w*|(help|aid|assist)\w*( \w+){0,2} \(?\+1")
    return [1] if q.has(pattern) and not given and not q.has(TOTALLED) else []


def band_total(q: Question) -> int | None:
    """A total that stands for the band named, if just one is."""
    named = q.named({pattern: pattern for pattern in _TOTALS})
    return _TOTALS[named[0]] if len(named) == 1 else None


def odds_of(q: Question) -> Literal["hit", "strong", "weak", "miss"]:
    wanted = q.first(
        {
            "strong": r"10\+?|3 hold",
            "weak": "7-9",
            "miss": r"miss\w*|fail\w*|6 or less|die|dying|xp",
            "hit": r"7\+?",
        }
    )
    bands: tuple[Literal["strong", "weak", "miss"], ...] = ("strong", "weak", "miss")
    for number in q.all("", "roll"):
        number.used = number.value in (roll.WEAK, roll.STRONG) and not number.signed
    return next((band for band in bands if band == wanted), "hit")


def given_modifiers(q: Question) -> dict[str, int]:
    found = [n for n in q.all("stat", "forward", "", "roll") if abs(n.value) <= 6]
    parts = {f"modifier {place}": n.take() for place, n in enumerate(found, 1)}
    if joined := re.search(r"2d6([-+]\d)", q.text):
        parts["on the dice"] = int(joined[1])
    return parts


def forward_on(who: Character, stat: str | None) -> dict[str, int]:
    waiting = [each.amount for each in who.forwards if each.stat in (None, stat)]
    return {"forward": roll.net_forward(waiting)} if waiting else {}


def own_moves(game: Game) -> dict[str, str]:
    """The game's moves by the names of their rules."""
    tools = game.tools.values()
    return {tool.rule: re.escape(tool.title.casefold()) for tool in tools if tool.rule}


def read_odds(q: Question, stats: Mapping[str, str] | None = None) -> Reading | None:
    if not q.has(ODDS):
        return None
    of, parts = odds_of(q), given_modifiers(q)
    if not parts and (who := q.me):
        if stat := q.first(stats or {name: re.escape(name) for name in who.stats}):
            parts = {stat.title(): who.stats[stat]} | forward_on(who, stat)
        else:
            best = max(who.stats, key=who.stats.__getitem__)
            parts = {f"{best.title()}, your best stat": who.stats[best]} | forward_on(who, best)
    if not parts and not q.has(r"2d6|flat|hit|miss\w*|roll\w*|10\+|7-9|7\+|succe\w+|fail\w*"):
        return None
    return partial(calc.roll_odds, modifiers=parts, of=of)


def move_result(
    q: Question, total: int | None, added: list[int], move: str | None, miss: str = "miss"
) -> Reading | None:
    """What a total means for a move, or else what the one band named does."""
    if total is not None:
        return partial(calc.roll_result, rolled=total, modifiers=added, move=move, miss=miss)
    if move and (total := band_total(q)) is not None and not q.numbers:
        return partial(calc.band_result, band=roll.band(total), move=move, miss=miss)
    return None


def read_roll(q: Question) -> Reading | None:
    move = q.first(own_moves(q.game))
    if q.has(ODDS):
        return None
    return move_result(q, rolled(q, bare=bool(move)), modifiers(q) + helped(q), move)


def read_forward(q: Question) -> Reading | None:
    found = [n for n in q.numbers if n.signed]
    if not q.has("forwards?"):
        return None
    if len(many := q.match(r"\d+ (separate |different )?[-+]\d forwards?")) == 2:
        return partial(calc.net_forward, forwards=[many[1]] * min(many[0], 20))
    if len(found) < 2 or q.has(f"{ODDS}|rolled") or q.all("stat"):
        return None
    return partial(calc.net_forward, forwards=[number.take() for number in found])


def read_healing(q: Question) -> Reading | None:
    level = q.take("harm")
    if level is None and q.me and q.has(r"how (long|many days|bad\w*)|when will|am i dying"):
        level = q.me.tracks["harm"].value if q.has(r"heal\w*|recover|hurt|dying|harm") else None
    if level is None or q.has(
        r"armor|hold|deals?|risk|mook|boss|tough|npcs?|only|there (are|were)"
    ):
        return None
    treated = q.has(r"treat\w*|doctor|stabili[sz]\w+") and not q.has(_UNTREATED)
    treated = treated or bool(q.me and harm.TREATED in q.me.conditions)
    days = q.take("days") or (7 if q.has("a week") else 1 if q.has("a (day|night)|tomorrow") else 0)
    return partial(calc.harm_over_time, harm=level, days=days or None, treated=treated)


def read_advances(q: Question) -> Reading | None:
    if not q.has(r"xp|advance\w*|raise"):
        return None
    if len(span := q.match(r"[-+]?\d (up )?to (an? )?[-+]?\d")) == 2:
        return partial(calc.advances, stat=span[0], to=span[1])
    if q.has(r"(have|got|at|with|on|saved|banked) \d+ xp|\d+ xp (buys?|gets?|enough)"):
        return partial(calc.advances, xp=q.take("xp"))
    if q.me and not q.numbers and q.has("can i|do i need|enough"):
        return partial(calc.advances, xp=q.me.tracks["xp"].value)
    return None


READERS = (read_odds, read_forward, read_healing, read_advances, read_roll)
