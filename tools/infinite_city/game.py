"""Infinite City as a game: the 2d6 engine, with arms and the combat move."""

from collections.abc import Iterator, Mapping, Sequence

from gm_agent.tools.audit import Entry, Finding
from gm_agent.tools.calculators import Calculators
from gm_agent.tools.game import Build, Game, GameSpec
from gm_agent.tools.infinite_city.arms import best_weapon
from gm_agent.tools.infinite_city.audit import audit
from gm_agent.tools.infinite_city.calculators import CALCULATORS
from gm_agent.tools.infinite_city.combat import COMBAT
from gm_agent.tools.infinite_city.hold import spend_hold
from gm_agent.tools.infinite_city.rules import STARTING_DAMAGE, UNARMED, WEAPONS
from gm_agent.tools.infinite_city.tactics import CityTactics
from gm_agent.tools.pbta import harm
from gm_agent.tools.pbta.game import PbtaGame
from gm_agent.tools.state import Character, Choice, Item, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Resolver, Tool

# Each template's grade, weapon and armor.
_NPCS = {
    "mook": ("mook", "club", 0),
    "bystander": ("mook", UNARMED, 0),
    "watchman": ("mook", "stunner", 0),
    "gunman": ("mook", "pistol", 0),
    "tough": ("tough", "pistol", 0),
    "soldier": ("tough", "rifle", 1),
    "boss": ("boss", "stormcall", 0),
    "war-machine": ("boss", "cannon", 1),
}


class InfiniteCity(PbtaGame):
    calculators = Calculators(CALCULATORS)

    def moves(self) -> Sequence[Tool]:
        return [COMBAT, *super().moves()]

    @property
    def resolvers(self) -> Mapping[str, Resolver]:
        return {**super().resolvers, "hold": spend_hold}

    def next_question(self, build: Build) -> Choice | None:
        if (question := super().next_question(build)) or "weapon" in build:
            return question
        weapons = [
            Option(id=id, label=weapon.name.capitalize())
            for id, weapon in WEAPONS.items()
            if weapon.damage == STARTING_DAMAGE
        ]
        return Choice(kind="weapon", who="", prompt="Which weapon or spell?", options=weapons)

    def create(self, id: str, name: str, build: Build) -> Character:
        return self._armed(super().create(id, name, build), build["weapon"][0])

    @property
    def templates(self) -> Sequence[str]:
        return list(_NPCS)

    def npc(self, template: str, id: str, name: str) -> Character:
        grade, weapon, armor = _NPCS[template]
        who = super().npc(grade, id, name)
        who.tracks["armor"].value = armor
        return self._armed(who, weapon)

    def _armed(self, who: Character, weapon: str) -> Character:
        who.items = [item] if (item := self.item(weapon)) else []
        return who

    def strike(self, table: Table, foe: Character, who: Character) -> None:
        weapon = WEAPONS[best_weapon(foe)]
        table.tell(f"{foe.name} seizes the opening, and attacks {who.name}.", "miss")
        taken = harm.harm_taken(weapon.damage, harm.armor(who))
        harm.suffer(table, who, taken, by=foe, lethal=not weapon.stuns)

    def item(self, item_id: str) -> Item | None:
        known = item_id in WEAPONS and item_id != UNARMED
        return Item(id=item_id, name=WEAPONS[item_id].name) if known else None

    def tactics(self) -> Tactics:
        return CityTactics(self.move_specs)

    def audit(self, fight: Sequence[Entry]) -> Iterator[Finding]:
        return audit(fight)

    def describe(self, item: Item) -> str:
        return f"damage {WEAPONS[item.id].damage}" if item.id in WEAPONS else super().describe(item)


def build(spec: GameSpec) -> Game:
    return InfiniteCity(spec)
