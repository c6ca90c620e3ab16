"""Everything that is true in a game right now. Players may see all of it: secrets stay in the
adventure until an event brings them out."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

Side = Literal["party", "ally", "neutral", "foe"]
Status = Literal["up", "down", "dead", "gone"]
Pronoun = Literal["he", "she", "they", "it"]
SwitchValue = bool | int | str


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Track(Record):
    """A number that goes up and down: harm, HP, XP, AP."""

    value: int
    max: int | None = None


class Item(Record):
    id: str
    name: str
    count: int = 1
    equipped: bool = False


class Forward(Record):
    amount: int
    source: str
    stat: str | None = None
    """If set, it waits for a roll with this stat."""
    against: str | None = None
    """If set, it waits for a roll against this character."""


class Character(Record):
    id: str
    name: str
    side: Side = "party"
    """Only players' characters are of the party."""
    kind: str = ""
    """A class, or the template that an NPC was made from."""
    pronoun: Pronoun = "they"
    description: str = ""
    aliases: list[str] = Field(default_factory=list)
    status: Status = "up"
    place: str | None = None
    """The scene that an NPC is in. None means with the party, wherever it goes."""
    attitude: str = ""
    stats: dict[str, int] = Field(default_factory=dict)
    tracks: dict[str, Track] = Field(default_factory=dict)
    items: list[Item] = Field(default_factory=list)
    skills: list[str] = Field(default_factory=list)
    conditions: list[str] = Field(default_factory=list)
    forwards: list[Forward] = Field(default_factory=list)
    notes: dict[str, JsonValue] = Field(default_factory=dict)
    """A game's own bookkeeping."""

    @property
    def is_player(self) -> bool:
        return self.side == "party"

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)


class Option(Record):
    id: str
    label: str
    words: list[str] = Field(default_factory=list)
    """Other things that a player might call it."""
    limit: int = 1
    """How many times one answer may pick it."""
    refusal: str | None = None
    """Set for something a player may name but not use, such as a dead foe or a lost sword."""


class Choice(Record):
    """A decision that the rules give to a player. No model ever makes one."""

    kind: str
    """Names the function in `Game.resolvers` that carries out the answer."""
    who: str
    prompt: str
    options: list[Option]
    min: int = 1
    max: int = 1
    optional: bool = False
    """True if doing something else withdraws the question."""
    data: dict[str, JsonValue] = Field(default_factory=dict)


class Thing(Record):
    id: str
    name: str
    aliases: list[str] = Field(default_factory=list)
    loose: int = 0
    """How many of it can be picked up."""


class Scene(Record):
    id: str = ""
    title: str = ""
    text: str = ""
    things: list[Thing] = Field(default_factory=list)
    exits: list[Thing] = Field(default_factory=list)
    """Each has the id of the scene that it leads to."""


class Thread(Record):
    """Something left hanging, which the game master will bring back."""

    id: str
    text: str
    returns: str
    """What is said when it comes back."""
    who: str | None = None
    """An NPC who comes back with it, as a foe."""
    scene: str = ""
    sends: str | None = None
    """The name of a new foe who comes with it."""
    owner: str | None = None
    forward: Forward | None = None
    """What `owner` takes when it comes back."""


class Clock(Record):
    title: str
    filled: int
    size: int


class State(Record):
    game: str
    switches: dict[str, SwitchValue] = Field(default_factory=dict)
    characters: dict[str, Character] = Field(default_factory=dict)
    scene: Scene = Field(default_factory=Scene)
    places: dict[str, Scene] = Field(default_factory=dict)
    """Every scene that the party has seen, as it was left."""
    choices: list[Choice] = Field(default_factory=list)
    threads: list[Thread] = Field(default_factory=list)
    clocks: dict[str, Clock] = Field(default_factory=dict)
    clues: list[str] = Field(default_factory=list)
    flags: list[str] = Field(default_factory=list)
    minutes: int = 0
    ending: str | None = None
    notes: dict[str, JsonValue] = Field(default_factory=dict)

    @property
    def pending(self) -> Choice | None:
        return self.choices[0] if self.choices else None

    @property
    def party(self) -> list[Character]:
        return [who for who in self.characters.values() if who.is_player]

    @property
    def present(self) -> list[Character]:
        """Everyone in the scene, standing or not."""
        return [
            who
            for who in self.characters.values()
            if who.status != "gone" and who.place in (None, self.scene.id)
        ]

    @property
    def facts(self) -> list[str]:
        """What an adventure can test: its flags, and `has:ITEM`, `here:ID` and `out:WHO`."""
        friends = [who for who in self.present if who.side in ("party", "ally")]
        return [
            *self.flags,
            *(f"has:{item.id}" for who in friends for item in who.items),
            *(f"here:{who.id}" for who in self.present if who.status == "up"),
            *(f"here:{thing.id}" for thing in self.scene.things),
            *(f"out:{who.id}" for who in self.characters.values() if who.status != "up"),
        ]

    @property
    def names_here(self) -> list[str]:
        """All that the people and things in the scene may be called."""
        people = [name for who in self.present for name in (who.name, *who.aliases)]
        return [*people, *(name for it in self.scene.things for name in (it.name, *it.aliases))]

    def filled(self, clock: str) -> int:
        """A clock is not in the state until its first step."""
        return self.clocks[clock].filled if clock in self.clocks else 0

    def standing(self, *sides: Side) -> list[Character]:
        return [who for who in self.present if who.status == "up" and who.side in sides]
