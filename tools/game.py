"""The interface that a game plugs into. A game's package has `game.build(spec) -> Game`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from pydantic import Field, JsonValue

from gm_agent.tools.adventure import Adventure
from gm_agent.tools.audit import Entry, Finding
from gm_agent.tools.calculators import Calculators
from gm_agent.tools.state import Character, Choice, Item, Pronoun, Record, State, SwitchValue
from gm_agent.tools.stock import Stock
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Resolver, Tool

Build = dict[str, list[str]]
"""The answers given in character creation: a question's `kind`, and the option ids picked."""

Slang = dict[str, list[str]]
"""A word of the rules, and what players say in its place."""


class Phrasing(Record):
    """How players say one thing, so that a small model can recognise it."""

    label: str
    """One plain word. A set's labels must begin differently."""
    meaning: str
    shown: list[str] = Field(default_factory=list)
    """Two or three examples for the model's prompt, where every word costs time."""
    examples: list[str] = Field(default_factory=list)
    """As many more as you like, for the embedding classifier."""
    slots: dict[str, dict[str, "Phrasing"]] = Field(default_factory=dict)
    """For a slot that is judged rather than named: a phrasing for each of its option ids."""


class ReadyMade(Record):
    id: str
    name: str
    pronoun: Pronoun = "they"
    description: str = ""
    build: Build


class GameSpec(Record):
    """A game's folder, parsed."""

    id: str
    title: str
    summary: str = ""
    credits: str = ""
    engine: str = "pbta"
    """The package under `tools` that runs it."""
    phrasings: dict[str, Phrasing] = Field(default_factory=dict)
    slang: Slang = Field(default_factory=dict)
    stock: Stock = Field(default_factory=Stock)
    characters: list[ReadyMade] = Field(default_factory=list)
    adventures: dict[str, Adventure] = Field(default_factory=dict)
    data: dict[str, JsonValue] = Field(default_factory=dict)
    """Every other YAML file in the folder, by its stem."""


class Switch(Record):
    name: str
    about: str
    values: list[SwitchValue]
    """The first is the default."""


class Section(Record):
    """Part of a character sheet or of the table's status, ready to show."""

    title: str
    rows: list[tuple[str, str]]


class Game(ABC):
    switches: Sequence[Switch] = ()
    rewards: Sequence[str] = ()
    """What an adventure may hand out through `reward`."""
    calculators = Calculators(())
    """The sums that a rules answer may ask for."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        self.id = spec.id
        self.title = spec.title

    @property
    @abstractmethod
    def tools(self) -> Mapping[str, Tool]:
        """Everything that a character can do, by name."""

    @property
    def phrasings(self) -> Mapping[str, Phrasing]:
        return self.spec.phrasings

    @property
    @abstractmethod
    def resolvers(self) -> Mapping[str, Resolver]:
        """For each kind of choice that the game offers, the function that carries it out."""

    @abstractmethod
    def next_question(self, build: Build) -> Choice | None:
        """The next step of character creation, or None when `build` is complete."""

    @abstractmethod
    def create(self, id: str, name: str, build: Build) -> Character:
        """A character from a complete build whose answers have been checked."""

    @property
    @abstractmethod
    def templates(self) -> Sequence[str]:
        """The kinds of NPC, the most ordinary first."""

    @abstractmethod
    def npc(self, template: str, id: str, name: str) -> Character: ...

    @abstractmethod
    def harm(self, table: Table, who: Character, severity: int) -> None:
        """Hurt someone as a GM move or a hazard, from 1 (a knock) to 3 (grievous)."""

    @abstractmethod
    def sheet(self, state: State, who: Character) -> list[Section]: ...

    @abstractmethod
    def tactics(self) -> Tactics:
        """How a simulated player fights."""

    @abstractmethod
    def audit(self, fight: Sequence[Entry]) -> Iterator[Finding]:
        """What the rules forbid in one fight of someone else's log."""

    def condition(self, who: Character) -> str:
        """How hurt someone is, in a sentence."""
        if who.status != "up":
            return f"{who.name} is {who.status}."
        if hp := who.tracks.get("hp"):
            lost, size, figure = (hp.max or 0) - hp.value, hp.max, f"{hp.value} of {hp.max} HP"
        else:
            harm = who.tracks["harm"]
            lost, size, figure = harm.value, harm.max, f"{harm.value} of {harm.max} harm marked"
        state = "unhurt" if lost <= 0 else "badly hurt" if 2 * lost >= (size or 0) else "hurt"
        return f"{who.name} is {', '.join((state, *who.conditions))}, with {figure}."

    def status(self, state: State) -> list[Section]:
        """What the whole table should see, such as the turn order."""
        return []

    def stat_range(self, stat: str) -> tuple[int, int]:
        """The lowest and highest value that the host may set."""
        return -3, 3

    def item(self, item_id: str) -> Item | None:
        """A piece of the game's own gear."""
        return None

    def burden(self, who: Character, item: Item) -> str | None:
        """Why someone cannot take an item, if they cannot."""
        return None

    def reward(self, table: Table, who: Character, name: str, amount: int) -> None:
        table.adjust(who, name, amount, f"{who.name} gains {amount} {name.upper()}.")

    def strike(self, table: Table, foe: Character, who: Character) -> None:
        """A foe's free blow, as a GM move."""
        table.tell(f"{foe.name} seizes the opening and strikes at {who.name}.")
        self.harm(table, who, 1)

    def act_for(self, table: Table, who: Character, target: Character | None) -> None:
        """A referee has an NPC attack `target`, or with none do as the engine sees fit."""
        state = table.state
        enemies = state.standing("party", "ally") if who.side == "foe" else state.standing("foe")
        if target := target or next(iter(enemies), None):
            self.strike(table, who, target)
        else:
            table.tell(f"{who.name} has nobody to fight.")

    def pass_for(self, table: Table, who: Character) -> None:  # noqa: B027
        """A referee has an NPC give up their turn, where there are turns."""

    def veto(self, table: Table, actor: Character, tool: Tool) -> str | None:
        """Why `actor` cannot use any such tool right now: another's turn, say."""
        return None

    def settle(self, table: Table) -> None:  # noqa: B027
        """Runs after each call that leaves no choice owed: NPCs act, and fights start and end.

        It may run twice in a row, so it must do nothing when nothing is due.
        """

    def between_adventures(self, table: Table, who: Character) -> None:  # noqa: B027
        """Ready a player's character for the next: wounds stay, and what was passing ends.

        Only those who are up afterwards go on. It rolls no dice.
        """

    def rehearse(self, table: Table, control: bool | None) -> None:  # noqa: B027
        """Set up a throw-away table for `interpret`, whose caller may say who has control."""
