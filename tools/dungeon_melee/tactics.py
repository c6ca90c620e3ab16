"""Simulated players use their class's best attack, and take the wounds that cost least now."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from gm_agent.tools import events as ev
from gm_agent.tools.dungeon_melee import damage, gear, rolls, rules, spells
from gm_agent.tools.state import Character, Choice
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics, best_picks
from gm_agent.tools.tool import Call

_MISSILE = "magic-missile"
_SPARE_STATS = ("cha", "wis", "int", "con", "dex", "str")
_DEBILITIES = sorted(rules.DEBILITIES, key=lambda name: _SPARE_STATS.index(rules.DEBILITIES[name]))


class DungeonTactics(Tactics):
    wound = "dealt a blow that calls for Suffer Harm's picks"
    preferences: ClassVar[Mapping[str, Sequence[str]]] = {
        "force": ("damage", "unharmed", "advantage"),
        "assault": ("press",),
        "volley": ("ammo",),
        "spell": ("strain",),
        "bargain": ("accept",),
        "wound": ("debility", "stubborn", "footing", *_DEBILITIES),
    }

    def act(self, table: Table, who: Character) -> Call:
        foe = self.target(table)
        if self.health(who) <= 1 / 3 and who.item("potion") and damage.healable(table, who):
            return Call(tool="drink_potion", actor=who.id)
        for thing in table.state.scene.things:
            if thing.loose and who.notes.get(f"dropped:{thing.id}"):
                return Call(tool="take", actor=who.id, args={"thing": thing.id})
        if _MISSILE in who.skills and not who.notes.get(f"lost:{_MISSILE}"):
            return Call(tool=spells.NAME, actor=who.id, args={"spell": _MISSILE, "target": foe.id})
        shoots = gear.usual_weapon(who, ranged=True) and who.item("ammo")
        if shoots and rolls.stat_modifier(who, "dex") > rolls.stat_modifier(who, "str"):
            return Call(tool="volley", actor=who.id, args={"target": foe.id})
        return Call(tool="melee", actor=who.id, args={"target": foe.id})

    def pick(self, table: Table, choice: Choice) -> list[str]:
        who = table[choice.who]
        if choice.kind == "avoid":
            return [max(("dex", "str", "con"), key=lambda stat: rolls.stat_modifier(who, stat))]
        if choice.kind == "force" and all(option.id != "damage" for option in choice.options):
            # Control is then the surest way to a blow.
            return best_picks(choice, ("advantage", "unharmed"))
        return super().pick(table, choice)

    def health(self, who: Character) -> float:
        return who.tracks["hp"].value / (who.tracks["hp"].max or 1)

    def is_wound(self, who: Character, blow: ev.Damaged) -> bool:
        return rules.wound(blow.amount) != "none"

    def beaten(self, table: Table) -> bool:
        """A party that has fallen wakes hours later."""
        return super().beaten(table) or table.state.minutes > 0

    def tallies(self, table: Table) -> dict[str, float]:
        rolled = [event for event in table.events if isinstance(event, ev.Rolled)]
        return {
            "mortal wounds": sum(event.rule == "mortal-wound" for event in table.events),
            "Last Breaths": sum(event.move == "Last Breath" for event in rolled),
        }
