"""What a session stores. Later releases must read all of it: add fields, with defaults, and never
remove or rename one. Raise `FORMAT` in a release that stores what the one before cannot read."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints, TypeAdapter

from gm_agent.content.rules import Citation
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.events import Event
from gm_agent.tools.state import Character, SwitchValue
from gm_agent.tools.tool import Call
from gm_agent.tools.world.past import Past

FORMAT = 2

Length = Literal["short", "normal", "long"]
Topic = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]


class TableRules(BaseModel):
    """What the people at the table have agreed."""

    model_config = ConfigDict(extra="forbid")

    tone: str = Field(default="", max_length=80)
    length: Length = "normal"
    lines: list[Topic] = Field(default_factory=list, max_length=30)
    """Subjects that are not in the game: players cannot raise them either."""
    veils: list[Topic] = Field(default_factory=list, max_length=30)
    """Subjects that may happen, and are never described."""
    undo: bool = True
    """Whether the host may undo and correct turns."""


class Setup(BaseModel):
    """What a session starts from. Play never changes it. Its seed and adventure are secret."""

    game: str
    adventure: Adventure
    switches: dict[str, SwitchValue]
    party: list[Character] = Field(min_length=1)
    rules: TableRules
    seed: str
    seed_chosen: bool = False
    branched_from: str | None = None
    homebrew: str | None = Field(default=None, pattern="^[0-9a-f]+$")
    """Names the kept copy of the homebrew that it is played by."""
    past: Past = Field(default_factory=Past)
    """The campaign so far. It is a copy, so the games that it tells of may be deleted."""
    lore: list[str] = Field(default_factory=list)
    """The ids of the table's own lore."""
    referee: bool = False
    """True if the host runs the game, and no model does."""


class Head(BaseModel):
    """What the log adds up to."""

    seq: int = 0
    tip: int = 0
    """The entry of the latest turn that has not been undone."""
    turn: int = 0
    counter: int = 0
    """How many dice have been shown. It never goes down."""
    tokens: int = 0
    rules: TableRules
    closed: bool = False
    edition: int = 1
    """The latest edition of the rules that a turn was played under."""


class _Entry(BaseModel):
    seq: int = 0
    tokens: int = Field(default=0, ge=0)


class Played(_Entry):
    """One turn: what the tools were asked, and what they decided."""

    kind: Literal["played"] = "played"
    number: int
    parent: int
    """The entry of the turn before. 0 for the opening."""
    actor: str = ""
    by_host: bool = False
    said: str = ""
    calls: list[Call] = Field(default_factory=list)
    events: list[Event]
    dice_from: int
    dice_to: int
    afterword: str = ""
    """The game master's answers to the line's questions, and what of the line was not done."""
    corrects: bool = False
    """True if it takes over the dice of a misread move."""
    inherited: bool = False
    """True if it was rolled under another seed, before a branch or an import."""
    edition: int = Field(default=1, ge=1)
    """Of the rules. The journal sets it when the turn is added."""
    blanked: bool = False
    """True in a player's export, if the X-card struck it: its words and arguments are gone."""

    @property
    def is_seating(self) -> bool:
        """Whether it only brings a player's character in, or takes one out."""
        return any(call.tool in ("host_join", "host_retire") for call in self.calls)


class Stopped(BaseModel):
    sentence: str
    reason: str


class Narrated(_Entry):
    """A telling of a turn. The last one stands."""

    kind: Literal["told"] = "told"
    about: int
    narration: str
    written: list[str] = Field(default_factory=list)
    """The sentences of the narration that the model wrote."""
    words: int = 0
    """How many words those are."""
    reactions: list[str] = Field(default_factory=list)
    """The written reactions in it, which are not to come back soon."""
    stopped: list[Stopped] = Field(default_factory=list)
    citations: list[Citation] = Field(default_factory=list)
    warning: str | None = None


class Undone(_Entry):
    kind: Literal["undone"] = "undone"
    about: int
    back_to: int
    number: int
    text: str


class Struck(_Entry):
    """The X-card. Nothing records who played it."""

    kind: Literal["struck"] = "struck"
    about: int
    passage: str
    quiet: bool = False
    """One card may strike several entries. The table is told of it once."""


class Aside(_Entry):
    """Something said at the table that uses up no turn."""

    kind: Literal["answer", "refusal", "chat", "notice"]
    actor: str = ""
    by_host: bool = False
    said: str = ""
    text: str = ""
    private: bool = False
    """True if only its sender was shown it."""
    answer: dict[str, JsonValue] | None = None
    citations: list[Citation] = Field(default_factory=list)


class Agreed(_Entry):
    kind: Literal["agreed"] = "agreed"
    rules: TableRules
    text: str


class Closed(_Entry):
    """Play is over, so the seed can be published."""

    kind: Literal["closed"] = "closed"


Entry = Annotated[
    Played | Narrated | Undone | Struck | Aside | Agreed | Closed, Field(discriminator="kind")
]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)


def advance(head: Head, entry: Entry) -> None:
    """Bring `head` up to date with the next entry."""
    head.seq, head.tokens = entry.seq, head.tokens + entry.tokens
    if isinstance(entry, Played):
        head.tip, head.turn = entry.seq, entry.number
        head.edition = max(head.edition, entry.edition)
        if not entry.inherited:
            head.counter = max(head.counter, entry.dice_to)
    elif isinstance(entry, Undone):
        head.tip, head.turn = entry.back_to, entry.number - 1
    elif isinstance(entry, Agreed):
        head.rules = entry.rules
    elif isinstance(entry, Closed):
        head.closed = True
