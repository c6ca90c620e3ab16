"""Weapons, armor and supplies, and the tools that ready them."""

from dataclasses import dataclass

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import rules
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Item, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Slot, Tool

FISTS = "fists"
FISTS_DIE = 4


@dataclass(frozen=True)
class Weapon:
    name: str
    bonus: int = 0
    piercing: int = 0
    ranged: bool = False
    two_handed: bool = False


WEAPONS = {
    "sword": Weapon("sword", bonus=1),
    "axe": Weapon("axe", bonus=1),
    "greatsword": Weapon("greatsword", bonus=2, two_handed=True),
    "hammer": Weapon("hammer", piercing=1),
    "mace": Weapon("mace"),
    "club": Weapon("club"),
    "spear": Weapon("spear"),
    "rapier": Weapon("rapier", piercing=1),
    "dagger": Weapon("dagger"),
    "staff": Weapon("staff"),
    "star-lance": Weapon("star-iron lance", bonus=1, piercing=4),
    "bow": Weapon("bow", ranged=True),
    "crossbow": Weapon("crossbow", bonus=1, ranged=True),
    "sling": Weapon("sling", ranged=True),
    "throwing-knives": Weapon("throwing knives", ranged=True),
}
BARE_HANDS = Weapon("bare hands")
SUPPLIES = {
    "shield": "shield",
    "ammo": "ammo",
    "ration": "ration",
    "potion": "healing potion",
    "bandage": "bandage",
    "coin": "coin",
    "rope": "rope",
    "torch": "torch",
}
_NAMES = (
    {id: weapon.name for id, weapon in WEAPONS.items()}
    | {id: f"{id} armor" for id in rules.ARMOR}
    | SUPPLIES
)


def item(item_id: str, count: int = 1, *, equipped: bool = False) -> Item | None:
    name = _NAMES.get(item_id)
    return Item(id=item_id, name=name, count=count, equipped=equipped) if name else None


def describe(weapon_id: str) -> str:
    weapon = WEAPONS[weapon_id]
    tags = {
        f"+{weapon.bonus} damage": weapon.bonus,
        f"piercing {weapon.piercing}": weapon.piercing,
        "two hands": weapon.two_handed,
        "ranged": weapon.ranged,
    }
    shown = ", ".join(tag for tag, held in tags.items() if held)
    return f"{weapon.name} ({shown})" if shown else weapon.name


def armor(who: Character) -> int:
    if not who.is_player:
        return who.stats["armor"]
    return rules.armor([held.id for held in who.items if held.equipped])


def is_clumsy(who: Character) -> bool:
    return any(held.equipped and held.id in rules.CLUMSY for held in who.items)


def in_hand(who: Character) -> Item | None:
    """The readied weapon, or else the shield."""
    readied = [held for held in who.items if held.equipped]
    weapons = (held for held in readied if held.id in WEAPONS)
    return next(weapons, None) or next((held for held in readied if held.id == "shield"), None)


def weapon_options(actor: Character, *, ranged: bool) -> list[Option]:
    """Every weapon of the kind, the carried ones first. The rest can be named, and are refused."""
    found = [
        Option(
            id=id,
            label=weapon.name,
            refusal=None if actor.item(id) else f"{actor.name} has no {weapon.name}.",
        )
        for id, weapon in WEAPONS.items()
        if weapon.ranged == ranged
    ]
    if not ranged:
        found.append(Option(id=FISTS, label=BARE_HANDS.name))
    return sorted(found, key=lambda option: option.refusal is not None)


def usual_weapon(actor: Character, *, ranged: bool) -> str | None:
    """The one in hand, or else the best one carried."""
    fit = [i for i in actor.items if i.id in WEAPONS and WEAPONS[i.id].ranged == ranged]
    if not fit:
        return None if ranged else FISTS
    return max(fit, key=lambda i: (i.equipped, WEAPONS[i.id].bonus + WEAPONS[i.id].piercing)).id


def ready(table: Table, who: Character, item_id: str, text: str = "") -> None:
    """Equip an item, and put away whatever it displaces."""
    if not (held := who.item(item_id)) or held.equipped:
        return
    for other in list(who.items):
        if other.equipped and _displaces(item_id, other.id):
            away = f"{who.name} slings the shield." if other.id == "shield" else ""
            _set_equipped(table, who, other, False, away)
    _set_equipped(table, who, held, True, text)


def _displaces(new: str, old: str) -> bool:
    pair = {new, old}
    needs_both_hands = any(id in WEAPONS and WEAPONS[id].two_handed for id in pair)
    return (
        pair <= WEAPONS.keys()
        or pair <= rules.ARMOR.keys()
        or ("shield" in pair and needs_both_hands)
    )


def _set_equipped(table: Table, who: Character, held: Item, equipped: bool, text: str) -> None:
    changed = held.model_copy(update={"equipped": equipped})
    table.emit(ev.ItemSet(who=who.id, item=changed, text=text))


def _wearable(table: Table, actor: Character) -> list[Option]:
    generic = table.game.spec.stock.words("armor")
    suits = [
        Option(
            id=id,
            label=_NAMES[id],
            words=[id, *generic] if id != "shield" and actor.item(id) else [id],
            refusal=None if actor.item(id) else f"{actor.name} has no {_NAMES[id]}.",
        )
        for id in (*rules.ARMOR, "shield")
    ]
    arms = (option for kind in (False, True) for option in weapon_options(actor, ranged=kind))
    found = [*suits, *(option for option in arms if option.id != FISTS)]
    return sorted(found, key=lambda option: option.refusal is not None)


def _change(table: Table, actor: Character, args: Args, move: str) -> None:
    held = next(held for held in actor.items if held.id == args["item"])
    if held.id in rules.ARMOR and table.state.standing("foe"):
        raise Refused("There is no time to change armor with an enemy so near.")
    if move == "unequip":
        _set_equipped(table, actor, held, False, "")
    else:
        ready(table, actor, held.id)
    text = f"{actor.name} {'readies' if move == 'equip' else 'puts away'} the {held.name}."
    table.emit(ev.Resolved(actor=actor.id, move=move, target=held.id, result="success", text=text))


TOOLS = (
    Tool(
        "equip",
        "Equip",
        "draw a weapon, or put on armor or a shield",
        lambda table, actor, args: _change(table, actor, args, "equip"),
        (Slot("item", "Ready what?", _wearable),),
        rolls=False,
    ),
    Tool(
        "unequip",
        "Unequip",
        "put a weapon away, or take off armor or a shield",
        lambda table, actor, args: _change(table, actor, args, "unequip"),
        (Slot("item", "Put away what?", _wearable),),
        rolls=False,
    ),
)
