"""Dungeon Melee as a game: its moves, choices and sheets behind the engine's interface."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from pydantic import TypeAdapter

from gm_agent.tools import events as ev
from gm_agent.tools.audit import Entry, Finding
from gm_agent.tools.calculators import Calculators
from gm_agent.tools.dungeon_melee import (
    bestiary,
    control,
    creation,
    damage,
    danger,
    death,
    enemy,
    gear,
    knowledge,
    melee,
    parley,
    recovery,
    rolls,
    rules,
    sheet,
    spells,
    teamwork,
    upkeep,
    volley,
    wounds,
)
from gm_agent.tools.dungeon_melee.calculators import CALCULATORS
from gm_agent.tools.dungeon_melee.tactics import DungeonTactics
from gm_agent.tools.game import Build, Game, GameSpec, Phrasing, Section, Switch
from gm_agent.tools.pbta import roll as pbta
from gm_agent.tools.pbta.audit import audit
from gm_agent.tools.pbta.moves import DataMoves
from gm_agent.tools.pbta.spec import MoveSpec
from gm_agent.tools.state import Character, Choice, Item, State
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Resolver, Tool
from gm_agent.tools.world.base import WorldGame

_RESOLVERS: dict[str, Resolver] = {
    "force": melee.answer_force,
    "avoid": melee.answer_avoid,
    "assault": melee.answer_assault,
    "price": danger.answer_price,
    "volley": volley.answer,
    "guard": damage.answer_guard,
    "wound": wounds.answer,
    "bargain": death.answer_bargain,
    "discern": knowledge.answer,
    "parley": parley.answer,
    "spell": spells.answer,
    "level": upkeep.answer_level,
}


class DungeonMelee(WorldGame):
    switches = (
        Switch(
            name="martial_bonus",
            about="Ongoing to Force Your Way for fighters, paladins and rangers.",
            values=list(rules.MARTIAL_BONUSES),
        ),
        Switch(
            name="damage_on_strong_hit_only",
            about="Force Your Way offers dealing your damage only on a 10+.",
            values=[False, True],
        ),
    )
    rewards = ("xp", "coin")
    calculators = Calculators(CALCULATORS)

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        added = TypeAdapter(list[MoveSpec]).validate_python(spec.data.get("moves", []))
        self._homebrew = DataMoves(added, self)

    def moves(self) -> Sequence[Tool]:
        return [
            melee.TOOL,
            volley.TOOL,
            *danger.TOOLS,
            *teamwork.TOOLS,
            *knowledge.TOOLS,
            parley.TOOL,
            spells.TOOL,
            *recovery.TOOLS,
            *gear.TOOLS,
            *self._homebrew.tools,
        ]

    @cached_property
    def phrasings(self) -> Mapping[str, Phrasing]:
        return self._homebrew.phrasings | self.spec.phrasings

    @property
    def resolvers(self) -> Mapping[str, Resolver]:
        return _RESOLVERS | self._homebrew.resolvers

    def next_question(self, build: Build) -> Choice | None:
        return creation.next_question(build)

    def create(self, id: str, name: str, build: Build) -> Character:
        return creation.create(id, name, build)

    @property
    def templates(self) -> Sequence[str]:
        return list(bestiary.TEMPLATES)

    def npc(self, template: str, id: str, name: str) -> Character:
        return bestiary.npc(template, id, name)

    def harm(self, table: Table, who: Character, severity: int) -> None:
        damage.hazard(table, who, severity)

    def strike(self, table: Table, foe: Character, who: Character) -> None:
        table.tell(f"{foe.name} seizes the opening.", "miss")
        enemy.make(table, enemy.next_move(table, foe, who), foe, who)

    def sheet(self, state: State, who: Character) -> list[Section]:
        return sheet.sheet(who)

    def status(self, state: State) -> list[Section]:
        return sheet.status(state)

    def stat_range(self, stat: str) -> tuple[int, int]:
        return (1, rules.MAX_SCORE) if stat in rules.STATS else (0, bestiary.MAX_ARMOR)

    def item(self, item_id: str) -> Item | None:
        return gear.item(item_id)

    def reward(self, table: Table, who: Character, name: str, amount: int) -> None:
        if who.status in ("dead", "gone"):
            return
        if name == "xp":
            pbta.mark_xp(table, who, amount)
        elif amount < 0 and (held := who.item(name)):
            lost = min(held.count, -amount)
            table.take(who, held, f"{who.name} loses {lost} {held.name}.", lost)
        elif amount > 0 and (item := gear.item(name, amount)):
            table.give(who, item, f"{who.name} gains {amount} {item.name}.")

    def tactics(self) -> Tactics:
        return DungeonTactics()

    def audit(self, fight: Sequence[Entry]) -> Iterator[Finding]:
        return audit(fight)

    def between_adventures(self, table: Table, who: Character) -> None:
        upkeep.between_adventures(table, who)

    def settle(self, table: Table) -> None:
        upkeep.settle(table)

    def rehearse(self, table: Table, control: bool | None) -> None:
        if control is not None:
            _hand_control(table, control)

    # What a homebrew move needs of a sheet.

    def modifiers(self, who: Character, stat: str) -> list[ev.Modifier]:
        return rolls.modifiers(who, stat)

    def hurt(self, table: Table, who: Character, amount: int, *, ignores_armor: bool) -> None:
        damage.hurt(table, who, amount, ignores_armor=ignores_armor)

    def heal(self, table: Table, who: Character, amount: int) -> None:
        if who.status != "dead":
            damage.heal(table, who, amount, None)


def _hand_control(table: Table, to_party: bool) -> None:
    for who in table.state.party:
        for npc in table.state.standing("foe", "neutral", "ally"):
            (control.gain if to_party else control.lose)(table, who, npc)


def build(spec: GameSpec) -> Game:
    return DungeonMelee(spec)
