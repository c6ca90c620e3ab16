"""Carrying, wearing and wielding."""

from collections.abc import Collection
from dataclasses import replace

from gm_agent.tools import events as ev
from gm_agent.tools.nexus import catalogue, costs, fight, figures, rules
from gm_agent.tools.nexus.catalogue import ARMOR, GEAR, JUGGERNAUT, WEAPONS
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Item, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import actions, scenes

_WORLD = {tool.name: tool for tool in actions.WORLD_TOOLS}
_EQUIPMENT = [id for id in GEAR if id in ARMOR or id in WEAPONS]
_KINDS: dict[str, Collection[str]] = {
    "armor": ARMOR,
    "weapon": WEAPONS,
    "gun": ("pistol", "shotgun", "flamethrower"),
    "blade": ("sword", "greatsword", "rapier", "dagger"),
}


def item(item_id: str) -> Item | None:
    return Item(id=item_id, name=GEAR[item_id].name) if item_id in GEAR else None


def outfit(item_ids: list[str]) -> list[Item]:
    """Starting gear, with the armor on."""
    return [
        Item(id=id, name=GEAR[id].name, count=item_ids.count(id), equipped=id in ARMOR)
        for id in dict.fromkeys(item_ids)
    ]


def soaks(*armor: str) -> str:
    """What some armor soaks, in words."""
    values = {type: catalogue.soak(armor, type) for type in catalogue.DAMAGE_TYPES}
    return ", ".join(f"{value} {type}" for type, value in values.items() if value) or "nothing"


def burden(who: Character, new: Item) -> str | None:
    weight, room = figures.weight(new.id) * new.count, figures.carry(who) - figures.load(who)
    if not weight or weight <= room:
        return None
    heavy = ", ".join(f"{i.name} {figures.weight(i.id) * i.count}" for i in who.items)
    return (
        f"The {new.name} weighs {weight}, and {who.name} has room for {room}."
        f" Drop {weight - room} first" + (f" ({heavy})." if heavy else ".")
    )


def _set(table: Table, who: Character, held: Item, *, equipped: bool) -> None:
    if held.equipped != equipped:
        table.emit(ev.ItemSet(who=who.id, item=held.model_copy(update={"equipped": equipped})))


def draw(table: Table, who: Character, weapon_id: str) -> None:
    """Make an attack the usual one, and take its weapon in hand. A punch changes neither."""
    if weapon_id != catalogue.FIST:
        table.note("using", weapon_id, who)
    if who.item(weapon_id):
        for held in [held for held in who.items if held.id in WEAPONS]:
            _set(table, who, held, equipped=held.id == weapon_id)


def _options(table: Table, actor: Character, refusals: dict[str, str | None]) -> list[Option]:
    """A word such as "armor" goes to the one piece that it could mean."""
    offered = [
        Option(id=id, label=GEAR[id].name, refusal=refusal) for id, refusal in refusals.items()
    ]
    for term, fitting in _KINDS.items():
        kind = [option for option in offered if option.id in fitting]
        meant = [o for o in kind if not o.refusal] or [o for o in kind if actor.item(o.id)]
        if len(meant) == 1:
            meant[0].words += table.game.spec.stock.words(term)
    return offered


def _within_reach(table: Table, actor: Character) -> list[Option]:
    lying = {thing.id for thing in table.state.scene.things if thing.loose}

    def refusal(id: str) -> str | None:
        if held := actor.item(id):
            return f"{actor.name} is already using the {held.name}." if held.equipped else None
        return None if id in lying else f"{actor.name} has no {GEAR[id].name}, and sees none here."

    return _options(table, actor, {id: refusal(id) for id in _EQUIPMENT})


def _in_use(table: Table, actor: Character) -> list[Option]:
    using = {held.id for held in actor.items if held.equipped}
    unused = f"{actor.name} is not wearing or holding any"
    return _options(
        table,
        actor,
        {id: None if id in using else f"{unused} {GEAR[id].name}." for id in _EQUIPMENT},
    )


def _pick_up_one(table: Table, actor: Character, id: str) -> Item:
    one = Item(id=id, name=GEAR[id].name)
    if reason := burden(actor, one):
        raise Refused(reason)
    lying = sum(thing.loose for thing in table.state.scene.things if thing.id == id)
    scenes.pick_up(table, id)
    if lying > 1:
        scenes.put_down(table, one.model_copy(update={"count": lying - 1}))
    table.give(actor, one)
    return one


def _done(table: Table, actor: Character, move: str, id: str, text: str, rule: str) -> None:
    text = f"{actor.name} {text}."
    table.emit(
        ev.Resolved(actor=actor.id, move=move, target=id, result="success", text=text, rule=rule)
    )


def equip(table: Table, actor: Character, args: Args) -> None:
    id, worn = args["item"], figures.worn(actor)
    if id in ARMOR and worn and JUGGERNAUT in (id, *worn):
        other = GEAR[worn[0]].name
        raise Refused(f"The Juggernaut goes with no other armor. Take off the {other} first.")
    held = actor.item(id) or _pick_up_one(table, actor, id)
    costs.pay(table, actor, rules.JUGGERNAUT_ON_AP if id == JUGGERNAUT else None)
    if id in WEAPONS:
        draw(table, actor, id)
        _done(table, actor, "equip", id, f"readies the {held.name}", "changing-gear")
        return
    _set(table, actor, held, equipped=True)
    if id == JUGGERNAUT:
        text = f"climbs into the {held.name}, for {rules.JUGGERNAUT_ON_AP} AP"
        _done(table, actor, "equip", id, text, "juggernaut-equip")
    else:
        _done(table, actor, "equip", id, f"puts on the {held.name}", "changing-gear")


def unequip(table: Table, actor: Character, args: Args) -> None:
    id = args["item"]
    if not (held := actor.item(id)):
        raise Refused(f"{actor.name} has no {GEAR[id].name}.")
    costs.pay(table, actor, rules.JUGGERNAUT_OFF_AP if id == JUGGERNAUT else None)
    _set(table, actor, held, equipped=False)
    if id == actor.notes.get("using"):
        table.note("using", None, actor)
    if id == JUGGERNAUT:
        text = f"climbs out of the {held.name}, for {rules.JUGGERNAUT_OFF_AP} AP"
        _done(table, actor, "unequip", id, text, "juggernaut-equip")
    else:
        text = f"{'puts away' if id in WEAPONS else 'takes off'} the {held.name}"
        _done(table, actor, "unequip", id, text, "changing-gear")


def _pay_in_a_fight(table: Table, actor: Character) -> None:
    if fight.round_of(table.state):
        costs.pay(table, actor)


def take(table: Table, actor: Character, args: Args) -> None:
    _pay_in_a_fight(table, actor)
    id = args.get("thing", "")
    if id in _EQUIPMENT:
        _done(table, actor, "take", id, f"takes the {_pick_up_one(table, actor, id).name}", "carry")
        if id in WEAPONS and fight.round_of(table.state):  # Nobody stops in a fight to stow one.
            draw(table, actor, id)
    else:
        actions.take(table, actor, args)


def give(table: Table, actor: Character, args: Args) -> None:
    _pay_in_a_fight(table, actor)
    if (held := actor.item(args.get("item", ""))) and held.id in WEAPONS:
        _set(table, actor, held, equipped=False)
    actions.give(table, actor, args)


TOOLS = (
    Tool(
        "equip",
        "Equip",
        "put on armor or ready a weapon",
        equip,
        (Slot("item", "Put on or ready what?", _within_reach),),
        rule="changing-gear",
        rolls=False,
    ),
    Tool(
        "unequip",
        "Unequip",
        "take off armor or put a weapon away",
        unequip,
        (Slot("item", "Take off or put away what?", _in_use),),
        rule="changing-gear",
        rolls=False,
    ),
    replace(_WORLD["take"], run=take),
    replace(_WORLD["give"], run=give),
)
