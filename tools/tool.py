"""A tool: one thing that a character can do, and the closed choices that fill it in.

Native tool schemas, a small model's guided choices and MCP's tools are all made from these.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import Field

from gm_agent.tools.state import Character, Choice, Option, Record

if TYPE_CHECKING:
    from gm_agent.tools.table import Table

Args = dict[str, str]
Run = Callable[["Table", Character, Args], None]
Options = Callable[["Table", Character], Sequence[Option]]
Resolver = Callable[["Table", Choice, list[str]], None]
"""Carries out a choice, given the ids of the options picked."""

MAX_TEXT = 300


class Call(Record):
    tool: str
    args: Args = Field(default_factory=dict)
    actor: str = ""


@dataclass(frozen=True)
class Slot:
    name: str
    question: str
    """Put to the model, and to the player if a required slot stays empty."""
    options: Options | None = None
    """None makes it short free text, which must have no mechanical effect."""
    required: bool = True
    """A required slot with one legal option fills itself."""
    many: bool = False
    """Takes several ids, joined by commas."""
    settled: Callable[[Table, Character, Args], str | None] | None = None
    """A value that state dictates, given the earlier slots. It overrules the model."""
    default: Callable[[Table, Character, Args], str | None] | None = None
    """The value when nobody names one, such as the weapon in hand."""
    in_scene: bool = False
    """True if the scene can settle it, where the player's words do not."""
    spoken: bool = False
    """True if the game master fills it in and no caller does, as with an NPC's reply."""
    assumed: bool = True
    """False asks the player even if only one option is legal, as before striking a bystander."""


@dataclass(frozen=True)
class Tool:
    name: str
    title: str
    description: str
    run: Run
    slots: tuple[Slot, ...] = ()
    rule: str | None = None
    barred: Callable[[Table, Character], str | None] | None = None
    """Why it cannot be used right now, if it cannot."""
    while_down: bool = False
    """True if a fallen character may use it."""
    move: str | Callable[[Table, Character, Args], str] | None = None
    """The move that it counts as, if that is not its name. "none" is no move at all."""
    stat: str | None = None
    """The stat that it always rolls, if no slot chooses one."""
    improvises: bool = False
    """A game master's tool for inventing things. It takes no turn."""
    rolls: bool = True
    """False for a move that risks nothing, such as a rest. It sets off no "roll" beat."""
    informs: bool = False
    """True if its result is knowledge, which no narrator may add to."""
    harms: bool = False
    """True for an attack, which is confirmed first if its reading is in doubt."""

    @property
    def is_aimed(self) -> bool:
        """Whether it always has someone as its target."""
        return any(slot.name == "target" and slot.default for slot in self.slots)

    def move_for(self, table: Table, actor: Character, args: Args) -> str:
        return self.move(table, actor, args) if callable(self.move) else self.move or self.name
