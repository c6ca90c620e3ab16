"""Volley, the ranged attack."""

from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import conditions, control, damage, gear, melee, rolls
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm

NAME = "volley"
WEAKER_BY = "1d6"
_COSTS = (
    Option(id="ammo", label="Spend 1 ammo"),
    Option(id="less", label=f"Deal {WEAKER_BY} less"),
    Option(id="danger", label="Move into danger"),
)


def volley(table: Table, actor: Character, args: Args) -> None:
    if "weapon" not in args:
        raise Refused(f"{actor.name} has nothing to shoot with.")
    if not actor.item("ammo"):
        raise Refused(f"{actor.name} is out of ammo.")
    if not rolls.can_act(table, actor, NAME):
        return
    foe = table[args["target"]]
    melee.open_hostilities(table, actor, foe)
    limbs = (conditions.ARM,)
    band = rolls.roll(table, actor, "Volley", "dex", rule="volley", limbs=limbs, against=foe)
    if band == "strong":
        text = f"{actor.name} has a clear shot at {foe.name}."
        rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
        damage.deal(table, actor, foe, args["weapon"])
        damage.fell(table, foe)
    elif band == "weak":
        table.tell(f"{actor.name} takes aim at {foe.name}, but the shot is awkward.", "volley")
        choice = Choice(
            kind="volley",
            who=actor.id,
            prompt="The shot will land, at a cost. Pick one.",
            options=list(_COSTS),
            data={"foe": foe.id, "weapon": args["weapon"]},
        )
        table.offer(choice, "volley")
    else:
        text = f"{actor.name}'s shot misses {foe.name}."
        rolls.resolved(table, actor, NAME, band, text, foe.id, attack=True)
        control.lose(table, actor, foe)
        gm.make_move(table, actor)


def answer(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, foe, cost = table[choice.who], table[str(choice.data["foe"])], picks[0]
    text = {
        "ammo": f"{actor.name} needs several shots, and spends 1 ammo.",
        "less": f"{actor.name} takes what shot there is.",
        "danger": f"{actor.name} steps into the open to get the shot.",
    }[cost]
    rolls.resolved(table, actor, NAME, "weak", text, foe.id, attack=True)
    if cost == "ammo" and (ammo := actor.item("ammo")):
        table.take(actor, ammo)
    damage.deal(table, actor, foe, str(choice.data["weapon"]), WEAKER_BY * (cost == "less"))
    damage.fell(table, foe)
    if cost == "danger" and (foes := table.state.standing("foe")):
        damage.strike(table, foe if foe in foes else foes[0], actor)


TOOL = Tool(
    NAME,
    "Volley",
    "shoot or throw a weapon at an enemy from a distance",
    volley,
    (
        Slot("target", "At whom?", options.npcs, default=options.likely_foe, assumed=False),
        Slot(
            "weapon",
            "With what?",
            lambda table, actor: gear.weapon_options(actor, ranged=True),
            required=False,
            default=lambda table, actor, args: gear.usual_weapon(actor, ranged=True),
        ),
    ),
    rule="volley",
    stat="dex",
    harms=True,
)
