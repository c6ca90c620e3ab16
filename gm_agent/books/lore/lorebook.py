"""Lore as it is stored. It is all prose: no field of it is a number or a prompt."""

from typing import Annotated

from pydantic import Field

from gm_agent.base.text import digest
from gm_agent.tools.state import Record
from gm_agent.tools.tool import MAX_TEXT
from gm_agent.tools.world.past import Subject

MAX_BYTES = 20_000_000
"""A card is mostly its picture."""
MAX_JSON = 4_000_000
MAX_PROSE = 400_000
MAX_PASSAGES = 3000
MAX_BOOKS = 10
"""In one game."""

Short = Annotated[str, Field(max_length=MAX_TEXT)]


class Figure(Subject):
    """Someone who can be met."""

    voice: Short = ""
    greeting: Short = ""


class Lorebook(Record):
    title: Short
    people: list[Figure] = Field(default_factory=list, max_length=MAX_PASSAGES)
    facts: list[Subject] = Field(default_factory=list, max_length=MAX_PASSAGES)
    left_out: int = 0
    """How many of the file's sentences were game numbers or instructions."""

    @property
    def subjects(self) -> list[Subject]:
        return [*self.people, *self.facts]

    @property
    def id(self) -> str:
        """Made of its content, so that a game's lore never changes under it."""
        return digest(self.model_dump_json())[:12]
