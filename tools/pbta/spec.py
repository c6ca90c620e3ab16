"""A 2d6 move, as data. docs/homebrew.md describes each field.

Text may hold `{actor}`, `{target}` and `{subject}`.
"""

from typing import Literal

from pydantic import Field

from gm_agent.tools.events import Result
from gm_agent.tools.game import Phrasing
from gm_agent.tools.state import Record, Side

Who = Literal["actor", "target"]


class LooseEnd(Record):
    text: str
    returns: str
    hostile: bool = False
    """True if the target comes back with it, as a foe."""
    forward: int = Field(default=0, ge=-3, le=3)
    """What the actor takes when it comes back."""
    forward_to: str | None = None


class Effect(Record):
    who: Who = "actor"
    forward: int = Field(default=0, ge=-3, le=3)
    forward_to: str | None = None
    hold: int = Field(default=0, ge=0, le=10)
    harm: int = Field(default=0, ge=0, le=100)
    ignores_armor: bool = False
    heal: int = Field(default=0, ge=0, le=100)
    xp: int = Field(default=0, ge=0, le=10)
    side: Side | None = None
    attitude: str = ""
    thread: LooseEnd | None = None
    understands: bool = False
    opening: bool = False
    snag: bool = False
    gm_move: bool = False


class Consequence(Record):
    say: str = ""
    effects: list[Effect] = Field(default_factory=list)


class PickOption(Consequence):
    label: str
    words: list[str] = Field(default_factory=list)
    otherwise: Consequence = Field(default_factory=Consequence)
    """What happens if it is not picked."""
    result: Result | None = None
    """Set if the move only comes off, or falls through, when this is picked."""


class Pick(Record):
    prompt: str = "Pick."
    count: int = Field(default=1, ge=1, le=10)
    by: Who = "actor"
    repeat: bool = False
    options: list[PickOption] = Field(min_length=1)


class Outcome(Consequence):
    pick: Pick | None = None


class Bands(Record):
    strong: Outcome
    weak: Outcome
    miss: Outcome = Outcome(say="{actor}'s attempt fails.", effects=[Effect(gm_move=True)])


class MoveSpec(Record):
    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")
    title: str = Field(min_length=1)
    trigger: str
    stat: str | None = None
    rule: str | None = None
    target: Literal["none", "optional", "required"] = "optional"
    subject: bool = False
    """True if it works on a thing, which an effect can make understood."""
    spends_hold: int = Field(default=0, ge=0, le=10)
    bands: Bands | Outcome
    """Three bands for a roll, or one outcome for a move with no roll."""
    against_pc: Bands | Outcome | None = None
    against_pc_rule: str | None = None
    label: str | None = None
    shown: list[str] = Field(default_factory=list)
    examples: list[str] = Field(default_factory=list)

    @property
    def rule_name(self) -> str:
        return self.rule or self.id.replace("_", "-")

    @property
    def phrasing(self) -> Phrasing:
        return Phrasing(
            label=self.label or "".join(self.title.split()[:1]).lower(),
            meaning=self.trigger,
            shown=self.shown or self.examples[:2],
            examples=self.examples,
        )
