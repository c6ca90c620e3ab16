"""An adventure, as data. `world` plays it; docs/homebrew.md describes each field."""

from typing import Literal

from pydantic import Field

from gm_agent.tools.events import Result
from gm_agent.tools.state import Pronoun, Record, Side

Reaction = Literal[
    "hurt",
    "dodges",
    "strikes",
    "misses",
    "dies",
    "downed",
    "cowed",
    "defiant",
    "fooled",
    "unfooled",
    "persuaded",
    "unmoved",
]


class Happening(Record):
    """Something that the game master makes happen. `{actor}` in its text is who caused it."""

    text: str = ""
    sets: list[str] = Field(default_factory=list)
    clue: str | None = None
    reveals: str | None = None
    gives: list[str] = Field(default_factory=list)
    takes: list[str] = Field(default_factory=list)
    arrive: list[str] = Field(default_factory=list)
    leave: list[str] = Field(default_factory=list)
    sides: dict[str, Side] = Field(default_factory=dict)
    harm: int = Field(default=0, ge=0, le=3)
    rewards: dict[str, int] = Field(default_factory=dict)
    clock: str | None = None
    goes: str | None = None
    ending: str | None = None


class Gated(Record):
    needs: list[str] = Field(default_factory=list)
    unless: list[str] = Field(default_factory=list)

    def allows(self, facts: list[str]) -> bool:
        return set(self.needs) <= set(facts) and set(self.unless).isdisjoint(facts)


class Beat(Happening, Gated):
    """Happens once, when all that it names holds."""

    moves: list[str] = Field(default_factory=list)
    """Tools that set it off. "roll" stands for any move that is rolled."""
    at: list[str] = Field(default_factory=list)
    """The people or things that the move must be aimed at."""
    to: list[str] = Field(default_factory=list)
    """For a gift, the people one of whom must end up with it."""
    results: list[Result] = Field(default=["success", "partial"])
    cleared: bool = False
    """Waits until no foe stands in the scene."""
    fallen: list[str] = Field(default_factory=list)


class Complication(Happening, Gated):
    pass


class Saying(Gated):
    """An answer in the author's words, for an NPC or the game master to give when asked."""

    says: str
    about: list[str] = Field(default_factory=list)
    """Its topics, in a word or two."""
    asks: list[str] = Field(default_factory=list)
    """Ways that a player might ask for it."""


class Line(Saying):
    """What an NPC says, and does in saying it."""

    gives: list[str] = Field(default_factory=list)
    """Items that are handed over, the first time."""
    joins: bool = False
    """True if they travel with the party from then on."""


class Stunt(Gated):
    """How a risky deed is told, once the dice have settled it. Its text changes nothing."""

    asks: list[str] = Field(min_length=1)
    """Ways that a player might type it."""
    works: str
    fails: str
    blow: bool = False
    """True for an attack, whose `{target}` is whoever is attacked."""
    at: list[str] = Field(default_factory=list)
    """The people whom a blow must be aimed at, or the thing that any other deed is done to."""


class Secret(Record):
    text: str
    words: list[str] = Field(default_factory=list)
    """Words that would give it away, which narration may not use until it is out."""


class Person(Record):
    name: str
    template: str
    side: Side = "neutral"
    pronoun: Pronoun = "they"
    aliases: list[str] = Field(default_factory=list)
    description: str = ""
    features: list[str] = Field(default_factory=list)
    """Unused, and kept so that saved adventures still open."""
    want: str = ""
    voice: str = ""
    life: str = ""
    """What they can make small talk about. A model reads it, so it holds no plot."""
    lines: list[Line] = Field(default_factory=list)
    shrugs: list[str] = Field(default_factory=list)
    """What they say when they do not know."""
    reactions: dict[Reaction, list[str]] = Field(default_factory=dict)
    """How they take what the dice have settled. `{actor}` is the hero, and `{blow}` the attack."""
    secret: Secret | None = None
    stays: bool = False
    """True if they never leave their scene, and send a hireling to settle a grudge."""
    grudge: str = ""
    """What is told instead when their grudge comes due, for one who would never turn violent."""


class Prop(Record):
    name: str
    text: str
    aliases: list[str] = Field(default_factory=list)
    portable: bool = False


class Exit(Gated):
    to: str
    name: str
    aliases: list[str] = Field(default_factory=list)
    blocked: str = Field(default="The way is shut.", min_length=1)
    glimpse: str = ""
    """What is seen and heard through it, by someone who has not yet been there."""


class Byway(Record):
    """A place off the path, which exists once a player looks for it."""

    names: list[str] = Field(min_length=1)
    text: str
    keeper: str = ""
    """The trade of whoever is there."""

    @property
    def called(self) -> list[str]:
        """A place also goes by its keeper: "find me a blacksmith"."""
        return [*self.names, self.keeper] if self.keeper else self.names


class Hint(Gated):
    text: str


class Place(Record):
    title: str
    text: str
    details: list[str] = Field(default_factory=list)
    view: str = ""
    """What someone who climbs for a look sees from up there."""
    people: list[str] = Field(default_factory=list)
    things: dict[str, Prop] = Field(default_factory=dict)
    exits: list[Exit] = Field(default_factory=list)
    beats: list[Beat] = Field(default_factory=list)
    snags: list[Complication] = Field(default_factory=list)
    troubles: list[Complication] = Field(default_factory=list)
    hints: list[Hint] = Field(default_factory=list)
    answers: list[Saying] = Field(default_factory=list)
    """What the game master tells a player who asks about this place."""
    tries: list[Saying] = Field(default_factory=list)
    """What comes of small deeds here, which change nothing. `{actor}` is who does one."""
    stunts: list[Stunt] = Field(default_factory=list)
    safe: bool = False
    """True if no thread comes back just because the party walks in."""
    sketched: bool = False
    """True if a model may put a sentence of scenery before its text, on the first visit."""


class Threat(Record):
    title: str
    steps: list[Happening] = Field(min_length=1)


class Ending(Record):
    title: str
    text: str
    won: bool = False
    """True if a model may add what comes of the goal in the summary, now that it is achieved."""


class Adventure(Record):
    id: str
    title: str
    summary: str = ""
    follows: str | None = None
    """The id of the adventure before it."""
    opening: str = ""
    start: str
    people: dict[str, Person] = Field(default_factory=dict)
    items: dict[str, str] = Field(default_factory=dict)
    """Names for the items that are the adventure's own, and not the game's."""
    scenes: dict[str, Place]
    answers: list[Saying] = Field(default_factory=list)
    """What the game master tells a player who asks, wherever they are."""
    hearsay: list[Line] = Field(default_factory=list)
    """The lines of any passer-by or shopkeeper."""
    byways: list[Byway] = Field(default_factory=list)
    beats: list[Beat] = Field(default_factory=list)
    snags: list[Complication] = Field(default_factory=list)
    troubles: list[Complication] = Field(default_factory=list)
    clocks: dict[str, Threat] = Field(default_factory=dict)
    endings: dict[str, Ending] = Field(default_factory=dict)

    def prop(self, id: str, scene: str = "") -> Prop | None:
        """A written thing, which may have been carried to `scene` from another."""
        places = (self.place(scene), *self.scenes.values())
        return next((place.things[id] for place in places if id in place.things), None)

    def place(self, scene: str) -> Place:
        """The written scene, or a blank one for a place that was improvised."""
        return self.scenes.get(scene) or Place(title="", text="")
