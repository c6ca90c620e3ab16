"""What a character fights with."""

from collections.abc import Sequence

from gm_agent.tools.infinite_city.rules import UNARMED, WEAPONS
from gm_agent.tools.state import Character, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args


def best_weapon(who: Character) -> str:
    carried = [item.id for item in who.items if item.id in WEAPONS]
    return max([*carried, UNARMED], key=lambda id: WEAPONS[id].damage)


def best_arms(actor: Character, weapon: str, team: Sequence[Character]) -> tuple[Character, str]:
    """Whose weapon sets the damage that a side deals, and which. The actor's wins a tie."""
    borne = [(actor, weapon), *((who, best_weapon(who)) for who in team)]
    return max(borne, key=lambda each: WEAPONS[each[1]].damage)


def weapon_in_hand(table: Table, actor: Character, args: Args) -> str:
    """The best weapon, short of the ones that a player would want to name before using."""
    usual = [i.id for i in actor.items if i.id in WEAPONS and WEAPONS[i.id].damage <= 3]
    return max([*usual, UNARMED], key=lambda id: WEAPONS[id].damage)


def arms(table: Table, actor: Character) -> list[Option]:
    return [
        Option(
            id=id,
            label=weapon.name,
            refusal=None
            if id == UNARMED or actor.item(id)
            else f"{actor.name} has no {weapon.name}.",
        )
        for id, weapon in WEAPONS.items()
    ]
