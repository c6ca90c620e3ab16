"""What every reader makes of a file."""

from dataclasses import dataclass, field

from gm_agent.base.errors import BadInput


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    page: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: str
    """Keeps the file's line breaks and tabs, which may be all that is left of a table."""
    page: str = ""


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    page: str = ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    """The first is the header."""


Block = Heading | Paragraph | Table

MINOR = 20
"""The level of a line that only looks like a heading, which is below every true one."""


@dataclass
class Document:
    blocks: list[Block]
    warnings: list[str] = field(default_factory=list)


class Empty(BadInput):
    def __init__(self, message: str = "It is empty. Choose a file that has text in it.") -> None:
        super().__init__(message)
