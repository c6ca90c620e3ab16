"""A line of a PDF's page: its words, where they lie, and how they are set."""

from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    """Words with no wide gap between them."""

    text: str
    left: float
    right: float
    size: float
    bold: bool

    @property
    def has_words(self) -> bool:
        return any(map(str.isalnum, self.text))


@dataclass
class Line:
    spans: list[Span]
    y: float
    page: str
    in_margin: bool

    @property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @property
    def left(self) -> float:
        return self.spans[0].left

    @property
    def width(self) -> float:
        return self.spans[-1].right - self.left

    @property
    def size(self) -> float:
        return min(span.size for span in self._worded)

    @property
    def bold(self) -> bool:
        return all(span.bold for span in self._worded)

    @property
    def _worded(self) -> list[Span]:
        return [self.spans[0], *(span for span in self.spans[1:] if span.has_words)]
