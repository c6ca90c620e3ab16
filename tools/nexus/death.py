"""Damage, death and the return from it."""

from gm_agent.tools import events as ev
from gm_agent.tools.nexus import fight, figures, rules
from gm_agent.tools.nexus.catalogue import GEAR
from gm_agent.tools.state import Character, State
from gm_agent.tools.table import Table
from gm_agent.tools.world import mercy, scenes

HAZARDS = {1: "1d4+2", 2: "2d4+4", 3: "3d6+8"}


def wound(
    table: Table, who: Character, amount: int, what: str, by: Character | None, rule: str
) -> None:
    """Take off HP that armor has already had its share of."""
    left = max(0, figures.hp(who) - amount)
    after = f", and has {left} HP left" if left else ""
    table.emit(
        ev.Damaged(
            who=who.id,
            track="hp",
            value=left,
            amount=amount,
            by=by.id if by else None,
            text=f"{who.name} takes {amount} {what}{after}.",
            rule=rule,
        )
    )
    if not left:
        die(table, who)


def hazard(table: Table, who: Character, severity: int) -> None:
    rolled = table.roll(who, "a hazard", HAZARDS[severity], rule="hazards")
    amount = rules.damage(rolled.total, figures.soak(who, "bludgeon"))
    wound(table, who, amount, "bludgeon damage", None, "hazards")


def die(table: Table, who: Character) -> None:
    rule = "respawn" if who.is_player else "npcs"
    mercy.fall(table, who, f"{who.name} dies.", rule)
    unhide(table, who)
    if not who.is_player:
        for item in [item for item in who.items if item.id in GEAR]:
            table.take(who, item, count=item.count)
            scenes.put_down(table, item)
        return
    table.note("returned", None, who)
    table.note("pressing", None, who)
    if died_in := fight.round_of(table.state):
        due = rules.respawn_round(died_in)
        table.note("due", due, who)
        table.tell(f"The Nexus will give {who.name} back in round {due}.", "respawn-wait")


def unhide(table: Table, who: Character, text: str = "") -> None:
    if figures.HIDDEN in who.conditions:
        table.emit(ev.ConditionSet(who=who.id, condition=figures.HIDDEN, held=False, text=text))


def awaited(state: State) -> list[Character]:
    return [who for who in state.party if who.status == "dead"]


def _price(state: State, who: Character) -> tuple[str, int]:
    cost = rules.respawn_cost(figures.level(who))
    if state.switches["respawn_currency"] == "ap":
        return "ap", figures.ap_cost(who, cost)
    return "cp", cost


def ap_on_return(state: State, who: Character) -> int:
    currency, cost = _price(state, who)
    return max(rules.RESPAWN_AP, figures.ap(who) - (cost if currency == "ap" else 0))


def respawn(table: Table, who: Character) -> None:
    state = table.state
    currency, cost = _price(state, who)
    hp = rules.respawn_hp(figures.max_hp(who))
    text = f"{who.name} respawns on the spot with {hp} HP, for {cost} {currency.upper()}."
    table.emit(ev.StatusSet(who=who.id, status="up", text=text, rule="respawn"))
    table.emit(ev.TrackSet(who=who.id, track="hp", value=hp))
    table.emit(ev.TrackSet(who=who.id, track="ap", value=ap_on_return(state, who)))
    if currency == "cp":
        debt = cost - who.tracks["cp"].value
        owing = f"{who.name} is {debt} CP in debt." if debt > 0 else ""
        table.adjust(who, "cp", -cost, owing, "respawn-debt" if owing else None)
    table.note("due", None, who)
    if now := fight.round_of(state):
        table.note("returned", now, who)
        text = f"{who.name} is unsteady, at -{rules.RESPAWN_PENALTY}% to attack and defense."
        table.tell(text, "respawn-penalty")
    table.emit(ev.Resolved(actor=who.id, move="respawn", result="success"))
