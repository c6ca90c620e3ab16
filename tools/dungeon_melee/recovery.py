"""Getting better: camp, safe days, potions and bandages."""

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import conditions, damage, rolls, rules, spells
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm

BANDAGE_HP = 4
NIGHT = 8 * 60
DAY = 24 * 60
_DAYS = {"day": 1, "days": rules.DAYS_TO_CLEAR_DEBILITY}
_LENGTHS = (
    Option(id="camp", label="Make camp"),
    Option(id="days", label="Three safe days"),
    Option(id="day", label="One safe day"),
)


def rest(table: Table, actor: Character, args: Args) -> None:
    if foes := table.state.standing("foe"):
        raise Refused(f"There is no resting with {foes[0].name} so near.")
    party = [who for who in table.state.party if who.status in ("up", "down")]
    if args["length"] == "camp":
        _camp(table, actor, party)
    else:
        _safe_days(table, actor, party, _DAYS[args["length"]])


def _camp(table: Table, actor: Character, party: list[Character]) -> None:
    if not any(who.item("ration") for who in party):
        raise Refused("Making camp takes a ration, and there are none left.")
    rolls.resolved(table, actor, "rest", "strong", "The party makes camp for the night.")
    table.emit(ev.TimePassed(minutes=NIGHT))
    for who in party:
        spells.prepare(table, who)
        for provider in (who, *party):
            if ration := provider.item("ration"):
                table.take(provider, ration, f"{who.name} eats a ration.")
                damage.heal(table, who, rules.camp_healing(who.tracks["hp"].max or 0), "camp")
                break
        else:
            table.tell(f"There is no ration for {who.name}, who does not heal.", "camp")
    gm.advance_clock(table, actor)


def _safe_days(table: Table, actor: Character, party: list[Character], days: int) -> None:
    if not table.adventure.place(table.state.scene.id).safe:
        raise Refused("This place is not safe enough for a day's rest. You can make camp here.")
    span = "a day" if days == 1 else f"{days} days"
    rolls.resolved(table, actor, "rest", "strong", f"The party rests in safety for {span}.")
    table.emit(ev.TimePassed(minutes=days * DAY))
    for who in party:
        spells.prepare(table, who)
        table.note("stubborn_hp", None, who)
        conditions.clear(table, who, conditions.STUBBORN, f"{who.name}'s wound closes at last.")
        damage.heal(table, who, who.tracks["hp"].max or 0, "safe-day")
        _convalesce(table, who, days)
    for _ in range(days):
        if not table.state.ending:
            gm.advance_clock(table, actor)


def _convalesce(table: Table, who: Character, days: int) -> None:
    """Every third safe day with a lasting hurt clears a debility, and mends a limb."""
    limbs = [limb for limb in (conditions.ARM, conditions.LEG) if limb in who.conditions]
    debilities = conditions.debilities(who)
    rested = table.count("safe_days", who) + days if limbs or debilities else 0
    if rested >= rules.DAYS_TO_CLEAR_DEBILITY:
        rested -= rules.DAYS_TO_CLEAR_DEBILITY
        for debility in debilities[:1]:
            conditions.clear(table, who, debility, f"{who.name} is no longer {debility.title()}.")
        for limb in limbs[:1]:
            conditions.clear(table, who, limb, f"{who.name}'s {limb.split()[-1]} has mended.")
    table.note("safe_days", rested or None, who)


def drink_potion(table: Table, actor: Character, args: Args) -> None:
    if not (potion := actor.item("potion")):
        raise Refused(f"{actor.name} has no healing potion.")
    who = table[args["target"]]
    cures = [Option(id=name, label=f"Clear {name.title()}") for name in conditions.debilities(who)]
    if damage.healable(table, who):
        cures.insert(0, Option(id="hp", label=f"Heal {rules.POTION_HP} HP"))
    if not cures:
        raise Refused(f"A potion would do nothing for {who.name} right now.")
    cure = args.get("cure") or (cures[0].id if len(cures) == 1 else None)
    if cure is None:
        table.ask(actor, "drink_potion", args, "cure", "What should it cure?", [*cures, CANCEL])
        return
    table.take(actor, potion)
    text = f"{who.name} drinks a healing potion."
    rolls.resolved(table, actor, "drink_potion", "strong", text, who.id)
    if cure == "hp":
        damage.heal(table, who, rules.POTION_HP, "potion")
    else:
        conditions.clear(table, who, cure, f"{who.name} is no longer {cure.title()}.")


def tend(table: Table, actor: Character, args: Args) -> None:
    who, bandage = table[args["target"]], actor.item("bandage")
    if not damage.healable(table, who):
        bandage = None
    if not (bandage or who.status == "down" or conditions.BLEEDING in who.conditions):
        hurt = damage.healable(table, who)
        raise Refused(
            f"{actor.name} has no bandages." if hurt else f"Tending would not help {who.name}."
        )
    whose = "the wounds" if who is actor else f"{who.name}'s wounds"
    rolls.resolved(table, actor, "tend", "strong", f"{actor.name} tends {whose}.", who.id)
    if bandage:
        table.take(actor, bandage)
        damage.heal(table, who, BANDAGE_HP, "tending")
    elif who.tracks["hp"].value == 0:
        damage.heal(table, who, 1, "tending")
    else:
        conditions.clear(table, who, conditions.BLEEDING, f"{who.name}'s bleeding stops.")
        damage.rouse(table, who)


def _patients(table: Table, actor: Character) -> list[Option]:
    return [option for option in options.patients(table, actor) if table[option.id].side != "foe"]


def _neediest(table: Table, actor: Character, args: Args) -> str:
    return next((who.id for who in table.state.party if who.status == "down"), actor.id)


def _usual_length(table: Table, actor: Character, args: Args) -> str:
    return "day" if table.adventure.place(table.state.scene.id).safe else "camp"


TOOLS = (
    Tool(
        "rest",
        "Rest",
        "make camp for the night, or rest for days somewhere safe",
        rest,
        (Slot("length", "For how long?", lambda table, actor: _LENGTHS, default=_usual_length),),
        rule="camp",
        rolls=False,
    ),
    Tool(
        "drink_potion",
        "Drink a potion",
        "drink a healing potion, or give someone one to drink",
        drink_potion,
        (Slot("target", "Who drinks?", _patients, default=options.myself),),
        rule="potion",
        rolls=False,
    ),
    Tool(
        "tend",
        "Tend wounds",
        "bandage a wound, stop bleeding, or help the fallen up",
        tend,
        (Slot("target", "Tend whom?", _patients, default=_neediest),),
        rule="tending",
        rolls=False,
    ),
)
