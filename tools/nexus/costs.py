"""Paying for actions, and the game clock that pays AP and MP back."""

from gm_agent.tools import events as ev
from gm_agent.tools.nexus import fight, figures, rules
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table

DAY = 24 * 60
DAWN = 8 * 60
"""The minute of the day at which a story starts."""


def pay(table: Table, who: Character, ap: int | None = None, mp: int = 0) -> None:
    """Pay for an action, which uses up a pass. Without `ap`, it costs what most actions do."""
    ap = figures.ap_cost(who) if ap is None else ap
    for track, cost in (("ap", ap), ("mp", mp)):
        if cost > (held := who.tracks[track].value):
            unit = track.upper()
            advice = "" if fight.round_of(table.state) else " Wait or rest to get some back."
            raise Refused(f"That costs {cost} {unit}, and {who.name} has {held}.{advice}")
        if cost:
            table.adjust(who, track, -cost)
    fight.end_pass(table, who)


def can_act(who: Character) -> bool:
    return figures.ap(who) >= figures.ap_cost(who)


def catch_breath(table: Table, who: Character) -> None:
    """With nobody to fight, one who is spent only has to wait."""
    start = table.state.minutes
    while not can_act(who) and table.state.minutes < start + DAY:
        pass_time(table, 15)
    if table.state.minutes > start:
        table.tell(f"{who.name} is spent, and needs a breather first.")


def regain(table: Table, who: Character, track: str, amount: int) -> None:
    pool = who.tracks[track]
    if (gained := min(amount, (pool.max or 0) - pool.value)) > 0:
        table.adjust(who, track, gained)


def pass_time(table: Table, minutes: int) -> None:
    start = table.state.minutes
    table.emit(ev.TimePassed(minutes=minutes))
    for who in table.state.characters.values():
        if who.status == "up":
            for track, rate in (("ap", rules.AP_PER_HOUR), ("mp", rules.MP_PER_HOUR)):
                regain(table, who, track, rules.recovered(rate, start, start + minutes))


def clock(minutes: int) -> str:
    day, minute = divmod(minutes + DAWN, DAY)
    return f"day {day + 1}, {minute // 60:02}:{minute % 60:02}"
