"""The move that an enemy makes on a miss. Every other one is something besides a blow."""

from gm_agent.tools.dungeon_melee import aims, conditions, control, damage, gear, rules, wounds
from gm_agent.tools.state import Character, Forward
from gm_agent.tools.table import Table
from gm_agent.tools.world import gm

BLOW = "blow"
THREATS = {
    BLOW: "{foe}'s blow is coming.",
    "floor": "{foe} goes to knock you flat.",
    "disarm": "{foe} goes to knock the {held} from your hand.",
    "stall": "{foe} goes to drive you back, and there is no time to lose.",
    "rearm": "{foe} dives past you for the fallen weapon.",
    "break_free": "{foe} heaves against your hold.",
}


def next_move(table: Table, foe: Character, who: Character) -> str:
    if conditions.PINNED in foe.conditions:
        return "break_free"
    if conditions.DISARMED in foe.conditions:
        return "rearm"
    turn = table.count("enemy_moves")
    table.note("enemy_moves", turn + 1)
    fitting = {"floor": True, "disarm": gear.in_hand(who), "stall": _has_time(table)}
    others = [move for move, fits in fitting.items() if fits]
    return others[turn // 2 % len(others)] if turn % 2 else BLOW


def _has_time(table: Table) -> bool:
    """A shove never runs out the clock."""
    for id, threat in table.adventure.clocks.items():
        filled = table.state.filled(id)
        if filled < len(threat.steps):
            return filled + 1 < len(threat.steps)
    return False


def threat(move: str, foe: Character, who: Character) -> str:
    held = gear.in_hand(who)
    return THREATS[move].format(foe=foe.name, held=held.name if held else "")


def make(table: Table, move: str, foe: Character, who: Character, *, half: bool = False) -> None:
    if move == BLOW:
        damage.strike(table, foe, who, half=half)
        return
    control.engage(table, foe)
    if half:
        table.give_forward(who, Forward(amount=rules.OFF_BALANCE_FORWARD, source="off balance"))
    elif move == "floor":
        table.tell(f"{foe.name} knocks {who.name} flat.", "enemy-moves")
        control.forfeit(table, who)
        table.give_forward(who, Forward(amount=rules.FLOORED_FORWARD, source="knocked flat"))
    elif move == "disarm":
        table.tell(f"{foe.name} strikes at {who.name}'s grip.", "enemy-moves")
        wounds.drop(table, who)
    elif move == "stall":
        table.tell(f"{foe.name} drives {who.name} back, and time is lost.", "enemy-moves")
        gm.advance_clock(table, who)
    elif move == "rearm":
        conditions.clear(table, foe, conditions.DISARMED, f"{foe.name} snatches the weapon back.")
    else:
        aims.release(table, foe, f"{foe.name} breaks free.")
        control.lose(table, who, foe)
