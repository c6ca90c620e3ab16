"""Defend, and Aid or Interfere."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import conditions, control, damage, rolls, rules
from gm_agent.tools.state import Character, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm

BOND = 1
"""What every companion counts for."""


def defend(table: Table, actor: Character, args: Args) -> None:
    if not rolls.can_act(table, actor, "defend"):
        return
    ward = args.get("target")
    band = rolls.roll(table, actor, "Defend", "con", rule="defend", limbs=(conditions.ARM,))
    hold = rules.DEFEND_HOLD[band]
    text = f"{actor.name} stands guard, with {hold} hold."
    failed = f"{actor.name} fails to get a guard up in time."
    rolls.resolved(table, actor, "defend", band, text if hold else failed, ward)
    table.emit(ev.TrackSet(who=actor.id, track="guard", value=hold))
    table.note("ward", ward if hold else None, actor)
    table.note("guarding", table.state.scene.id if hold else None, actor)
    if not hold:
        gm.make_move(table, actor)


def aid(table: Table, actor: Character, args: Args) -> None:
    _meddle(table, actor, table[args["target"]], "aid", rules.AID)


def interfere(table: Table, actor: Character, args: Args) -> None:
    _meddle(table, actor, table[args["target"]], "interfere", rules.INTERFERE)


def _meddle(table: Table, actor: Character, other: Character, move: str, amount: int) -> None:
    if not rolls.can_act(table, actor, move):
        return
    bond = [ev.Modifier(source="bond", amount=BOND * (other.side in ("party", "ally")))]
    band = rolls.roll(
        table, actor, move.title(), None, rule="aid-or-interfere", extra=bond, against=other
    )
    verb = "help" if amount > 0 else "hinder"
    text = {
        "strong": f"{actor.name} {verb}s {other.name}.",
        "weak": f"{actor.name} {verb}s {other.name}, and is left exposed.",
        "miss": f"{actor.name} fails to {verb} {other.name}.",
    }[band]
    rolls.resolved(table, actor, move, band, text, other.id)
    if band == "miss":
        gm.make_move(table, actor)
        return
    if other.is_player:
        table.give_forward(other, Forward(amount=amount, source=f"{actor.name}'s {move}"))
    if band == "weak" and (foes := control.fighting(table)):
        damage.strike(table, foes[0], actor, half=True)
    elif band == "weak":
        gm.snag(table, actor)


def _helpable(table: Table, actor: Character) -> list[Option]:
    return [option for option in options.others(table, actor) if table[option.id].side != "foe"]


def _wards(table: Table, actor: Character) -> list[Option]:
    return [*_helpable(table, actor), *options.things(table.state.scene.things)]


def _companions(table: Table, actor: Character) -> list[Option]:
    return [option for option in options.others(table, actor) if table[option.id].is_player]


def _alone(table: Table, actor: Character) -> str | None:
    company = len(table.state.standing("party")) > 1
    return None if company else "There is no other player's character to hinder."


TOOLS = (
    Tool(
        "defend",
        "Defend",
        "stand guard over a person, a thing or a place",
        defend,
        (Slot("target", "Guard whom or what?", _wards, required=False),),
        rule="defend",
        stat="con",
    ),
    Tool(
        "aid",
        "Aid",
        "help someone with what they are attempting",
        aid,
        (Slot("target", "Help whom?", _helpable),),
        rule="aid-or-interfere",
    ),
    Tool(
        "interfere",
        "Interfere",
        "hinder another player's character",
        interfere,
        (Slot("target", "Hinder whom?", _companions),),
        rule="aid-or-interfere",
        barred=_alone,
    ),
)
