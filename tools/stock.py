"""Prose and synonyms that belong to no one adventure. They are written in `corpus/stock/`."""

from collections.abc import Callable, Iterable

from pydantic import Field

from gm_agent.tools.adventure import Adventure, Reaction, Stunt
from gm_agent.tools.events import Result
from gm_agent.tools.state import Option, Pronoun, Record


class Synonyms(Record):
    asked: list[str] = Field(default_factory=list)
    """The slots and kinds of choice in which they hold. With none, they hold in all."""
    options: dict[str, list[str]]
    """For an option's id, what else a player might call it."""


class Kind(Record):
    """Words that fit several options, such as "gun"."""

    words: list[str]
    options: list[str]
    """The likeliest first."""


class Newcomer(Record):
    name: str
    pronoun: Pronoun
    look: str


class Extra(Record):
    """Someone who can take any part."""

    name: str
    look: str
    """It follows the name, as in "Ibbet wears three scarves"."""
    voice: str
    life: str


class Plot(Record):
    """A shape of adventure."""

    about: str
    premises: list[str]
    """Examples of what calls for it."""
    prize: str
    several: str = "set"
    """The outline speaks of one prize, so "wolves" become a "pack" of them."""
    labels: dict[str, str]
    """What it calls the blanks that mean something else in each plot, for a model to fill."""


class Setting(Record):
    """The nouns of a premise's adventure, when no model proposes any."""

    villains: list[str]
    guards: list[str]
    friends: list[str]
    insiders: list[str]
    tokens: list[str]
    routes: list[list[str]]
    templates: dict[str, str] = Field(default_factory=dict)
    """For each rank in an outline: ordinary, muscle, leader and beast."""
    rewards: dict[str, int] = Field(default_factory=dict)
    """For winning."""


class Stock(Record):
    snags: list[str] = Field(default_factory=list)
    """The cost of a weak hit, once the adventure's own are used up."""
    troubles: list[str] = Field(default_factory=list)
    """The same for a miss."""
    reactions: dict[Reaction, list[str]] = Field(default_factory=dict)
    """For anyone whose own are used up. `{name}` is theirs."""
    outcomes: dict[str, dict[Result, list[str]]] = Field(default_factory=dict)
    """For each kind of risky deed, how it comes out."""
    stunts: list[Stunt] = Field(default_factory=list)
    """Those that can be tried anywhere."""
    newcomers: list[Newcomer] = Field(default_factory=list)
    """Foes who are sent to settle a grudge."""
    lore: dict[str, str] = Field(default_factory=dict)
    """What the learned know of each NPC template."""
    extras: list[Extra] = Field(default_factory=list)
    plots: dict[str, Plot] = Field(default_factory=dict)
    outline: Callable[[str], Adventure] | None = Field(default=None, exclude=True)
    """Reads a plot's, which is slow. `tools.world.premise` fills in each `$blank`."""
    setting: Setting | None = None
    synonyms: list[Synonyms] = Field(default_factory=list)
    terms: dict[str, list[str]] = Field(default_factory=dict)
    """Words for something that only the state can pick out, such as "myself"."""
    kinds: list[Kind] = Field(default_factory=list)

    def words(self, term: str) -> list[str]:
        return list(self.terms.get(term, ()))

    def worded(self, asked: str, options: Iterable[Option]) -> list[Option]:
        """The options of a slot or of a kind of choice, each with its synonyms."""
        tables = [each.options for each in self.synonyms if asked in each.asked or not each.asked]
        found = []
        for option in options:
            more = [word for table in tables for word in table.get(option.id, ())]
            words = list(dict.fromkeys([*option.words, *more]))
            found.append(option.model_copy(update={"words": words}) if more else option)
        return found
