"""The Nexus, plugged into the engine."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import ConfigDict, TypeAdapter

from gm_agent.tools.audit import Entry, Finding
from gm_agent.tools.calculators import Calculators
from gm_agent.tools.game import Build, Game, GameSpec, Section, Switch
from gm_agent.tools.nexus import (
    attack,
    checks,
    creation,
    death,
    gear,
    growth,
    npcs,
    recovery,
    rehearsal,
    rounds,
    rules,
    sheet,
)
from gm_agent.tools.nexus.audit import audit
from gm_agent.tools.nexus.calculators import CALCULATORS
from gm_agent.tools.nexus.tactics import NexusTactics
from gm_agent.tools.state import Character, Choice, Item, State
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Resolver, Tool
from gm_agent.tools.world.base import WorldGame

_NPCS = TypeAdapter(dict[str, npcs.Template], config=ConfigDict(title="npcs.yaml"))


class Nexus(WorldGame):
    switches = (
        Switch(
            name="respawn_currency",
            about="What a respawn costs: CP, as in the draft, or AP, as in the browser game.",
            values=["cp", "ap"],
        ),
    )
    rewards = ("level", "morality", "cp")
    calculators = Calculators(CALCULATORS)

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self._npcs = _NPCS.validate_python(spec.data.get("npcs"))

    def moves(self) -> Sequence[Tool]:
        modules = (checks, recovery, gear, growth, rounds)
        tools = [attack.ATTACK, *(tool for module in modules for tool in module.TOOLS)]
        return [rehearsal.lenient(tool) for tool in tools]

    @property
    def resolvers(self) -> Mapping[str, Resolver]:
        return {"path": growth.take_path, "respawn": rounds.wait_it_out}

    def next_question(self, build: Build) -> Choice | None:
        return creation.next_question(build)

    def create(self, id: str, name: str, build: Build) -> Character:
        return creation.create(id, name, build)

    @property
    def templates(self) -> Sequence[str]:
        return list(self._npcs)

    def npc(self, template: str, id: str, name: str) -> Character:
        return self._npcs[template].make(template, id, name)

    def harm(self, table: Table, who: Character, severity: int) -> None:
        death.hazard(table, who, severity)

    def sheet(self, state: State, who: Character) -> list[Section]:
        return sheet.sheet(state, who)

    def status(self, state: State) -> list[Section]:
        return sheet.status(state)

    def stat_range(self, stat: str) -> tuple[int, int]:
        if stat == "level":
            return 1, rules.MAX_LEVEL
        return -rules.MAX_MORALITY, rules.MAX_MORALITY

    def item(self, item_id: str) -> Item | None:
        return gear.item(item_id)

    def burden(self, who: Character, item: Item) -> str | None:
        return gear.burden(who, item)

    def reward(self, table: Table, who: Character, name: str, amount: int) -> None:
        if name == "level":
            growth.gain_levels(table, who, max(0, amount))
        elif name == "morality":
            growth.shift_morality(table, who, amount)
        else:
            super().reward(table, who, name, amount)

    def veto(self, table: Table, actor: Character, tool: Tool) -> str | None:
        return None if rehearsal.is_on(table) else rounds.veto(table, actor, tool)

    def act_for(self, table: Table, who: Character, target: Character | None) -> None:
        rounds.act_for(table, who, target)

    def pass_for(self, table: Table, who: Character) -> None:
        rounds.pass_for(table, who)

    def tactics(self) -> Tactics:
        return NexusTactics()

    def audit(self, fight: Sequence[Entry]) -> Iterator[Finding]:
        return audit(fight)

    def settle(self, table: Table) -> None:
        rounds.settle(table)

    def between_adventures(self, table: Table, who: Character) -> None:
        recovery.between_adventures(table, who)

    def rehearse(self, table: Table, control: bool | None) -> None:
        rehearsal.begin(table)


def build(spec: GameSpec) -> Game:
    return Nexus(spec)
