"""A whole 2d6 game made of data: `sheet.yaml` for its stats, and `moves.yaml` for its moves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Self

from pydantic import Field, TypeAdapter, model_validator

from gm_agent.tools import events as ev
from gm_agent.tools.audit import Entry, Finding
from gm_agent.tools.calculators import Calculators
from gm_agent.tools.game import Build, Game, GameSpec, Phrasing, Section
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.pbta.advancement import ADVANCE, XP_COST
from gm_agent.tools.pbta.audit import audit
from gm_agent.tools.pbta.calculators import CALCULATORS
from gm_agent.tools.pbta.moves import DataMoves
from gm_agent.tools.pbta.spec import MoveSpec
from gm_agent.tools.pbta.tactics import PbtaTactics
from gm_agent.tools.state import Character, Choice, Item, Option, Record, State, Track
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Resolver, Tool
from gm_agent.tools.world.base import WorldGame

NPC_HARM = {"mook": 2, "tough": 4, "boss": 6}
STARTING_ARMOR = (0, 1)


class SheetSpec(Record):
    stats: dict[str, str] = Field(min_length=1)
    """Each stat's id, and what it is for."""
    spread: list[int]
    """The values that a new character assigns, one to each stat."""

    @model_validator(mode="after")
    def _one_value_each(self) -> Self:
        if len(self.spread) != len(self.stats):
            raise ValueError("spread needs exactly one value for each stat")
        return self


class PbtaGame(WorldGame):
    rewards = ("xp", "armor")
    calculators = Calculators(CALCULATORS)

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.sheet_spec = SheetSpec.model_validate(spec.data.get("sheet"))
        self.move_specs = TypeAdapter(list[MoveSpec]).validate_python(spec.data.get("moves", []))
        self._moves = DataMoves(self.move_specs, self)

    def moves(self) -> Sequence[Tool]:
        return [*self._moves.tools, harm.REST, harm.TREAT, ADVANCE]

    @cached_property
    def phrasings(self) -> Mapping[str, Phrasing]:
        return self._moves.phrasings | self.spec.phrasings

    @property
    def resolvers(self) -> Mapping[str, Resolver]:
        return self._moves.resolvers | {"dying": harm.face_death}

    def next_question(self, build: Build) -> Choice | None:
        taken = {build[stat][0] for stat in self._steps if stat in build}
        free = [
            Option(id=stat, label=f"{stat.title()}: {about}", words=[stat])
            for stat, about in self.sheet_spec.stats.items()
            if stat not in taken
        ]
        for step, value in self._steps.items():
            if step not in build:
                return Choice(kind=step, who="", prompt=f"Which stat gets {value:+}?", options=free)
        if "armor" not in build:
            armors = [Option(id=str(armor), label=f"Armor {armor}") for armor in STARTING_ARMOR]
            return Choice(kind="armor", who="", prompt="How much armor?", options=armors)
        return None

    @property
    def _steps(self) -> dict[str, int]:
        spread = sorted(self.sheet_spec.spread, reverse=True)
        return {f"stat-{number}": value for number, value in enumerate(spread, 1)}

    def create(self, id: str, name: str, build: Build) -> Character:
        values = {build[step][0]: value for step, value in self._steps.items()}
        tracks = _tracks(harm.BOXES, int(build["armor"][0])) | {"xp": Track(value=0)}
        stats = {stat: values[stat] for stat in self.sheet_spec.stats}
        return Character(id=id, name=name, stats=stats, tracks=tracks)

    @property
    def templates(self) -> Sequence[str]:
        return list(NPC_HARM)

    def npc(self, template: str, id: str, name: str) -> Character:
        tracks = _tracks(NPC_HARM[template], 0)
        return Character(id=id, name=name, side="neutral", kind=template, tracks=tracks)

    def modifiers(self, who: Character, stat: str) -> list[ev.Modifier]:
        return [ev.Modifier(source=stat.title(), amount=who.stats[stat])]

    def hurt(self, table: Table, who: Character, amount: int, *, ignores_armor: bool) -> None:
        harm.suffer(table, who, harm.harm_taken(amount, 0 if ignores_armor else harm.armor(who)))

    def heal(self, table: Table, who: Character, amount: int) -> None:
        harm.recover(table, who, amount)

    def between_adventures(self, table: Table, who: Character) -> None:
        harm.pull_through(table, who)

    def harm(self, table: Table, who: Character, severity: int) -> None:
        # One more than the severity, so that the least of them gets past light armor.
        self.hurt(table, who, severity + 1, ignores_armor=False)

    def reward(self, table: Table, who: Character, name: str, amount: int) -> None:
        if who.status != "up":
            return
        if name == "xp":
            roll.mark_xp(table, who, amount)
        elif (worn := max(0, min(harm.MAX_ARMOR, harm.armor(who) + amount))) != harm.armor(who):
            text = f"{who.name} now has armor {worn}."
            table.adjust(who, "armor", worn - harm.armor(who), text, "armor")

    def settle(self, table: Table) -> None:
        for who in table.state.standing("party", "ally", "neutral", "foe"):
            if who.tracks["harm"].value == who.tracks["harm"].max:  # The host filled the track.
                harm.fall(table, who)
        if all(who.status in ("dead", "gone") for who in table.state.party):
            table.emit(ev.Ended(ending="Death", text="The story ends here."))

    def sheet(self, state: State, who: Character) -> list[Section]:
        tracks = who.tracks
        condition = [
            ("Harm", f"{tracks['harm'].value}/{tracks['harm'].max}{_prognosis(who)}"),
            ("Armor", str(harm.armor(who))),
        ]
        if "xp" in tracks:
            condition.append(("XP", f"{tracks['xp'].value}/{XP_COST}"))
        if "hold" in tracks:
            condition.append(("Hold", str(tracks["hold"].value)))
        condition += [
            ("Forward", f"{f.amount:+}" + (f" to {f.stat.title()}" if f.stat else ""))
            for f in who.forwards
        ]
        sections = [
            Section(title="Stats", rows=[(s.title(), f"{v:+}") for s, v in who.stats.items()]),
            Section(title="Condition", rows=condition),
            Section(title="Gear", rows=[(item.name, self.describe(item)) for item in who.items]),
            Section(title="Knows", rows=[(skill.capitalize(), "") for skill in who.skills]),
        ]
        return [section for section in sections if section.rows]

    def tactics(self) -> Tactics:
        return PbtaTactics(self.move_specs)

    def audit(self, fight: Sequence[Entry]) -> Iterator[Finding]:
        return audit(fight)

    def describe(self, item: Item) -> str:
        return f"x{item.count}" if item.count > 1 else ""


def _tracks(boxes: int, armor: int) -> dict[str, Track]:
    return {"harm": Track(value=0, max=boxes), "armor": Track(value=armor, max=harm.MAX_ARMOR)}


def _prognosis(who: Character) -> str:
    if who.status != "up":
        return ", dead" if who.status == "dead" else ", dying" if who.status == "down" else ""
    if harm.TREATED in who.conditions:
        return ", treated"
    return ", worsening" if who.is_player and who.tracks["harm"].value > harm.STABLE else ""


def build(spec: GameSpec) -> Game:
    return PbtaGame(spec)
