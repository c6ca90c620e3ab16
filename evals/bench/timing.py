"""Clocks and gauges for the benchmark."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager

import psutil
from langchain_core.language_models import BaseChatModel

from gm_agent.models.model import Message, Model, Token


class Timed:
    """A model that adds up the time spent waiting for it."""

    def __init__(self, model: Model) -> None:
        self._model, self.name, self.capable = model, model.name, model.capable
        self.seconds = 0.0
        self.reads = self.writes = True
        """If one is off it answers nothing, at once, so that all around it can be run often."""
        self.prompts: list[str] = []
        """The last message of each reply that it did not write."""

    @property
    def chat(self) -> BaseChatModel:
        return self._model.chat

    def complete(
        self, messages: Sequence[Message], *, grammar: str, max_tokens: int
    ) -> list[Token]:
        if not self.reads:
            return [Token("")]
        with self._waiting():
            return self._model.complete(messages, grammar=grammar, max_tokens=max_tokens)

    def read_ahead(self, messages: Sequence[Message], tools: Sequence[object] = ()) -> None:
        """Not done, since a scripted player leaves no time for it."""

    def prime(self, prefix: Sequence[Message]) -> None:
        if self.reads and self.writes:
            with self._waiting():
                self._model.prime(prefix)

    def stream(
        self,
        messages: Sequence[Message],
        *,
        prefill: str = "",
        max_tokens: int = 200,
        temperature: float = 0.7,
    ) -> Generator[str, None, None]:
        if not self.writes:
            self.prompts = [*self.prompts[-3:], messages[-1][1]]
            return
        pieces = self._model.stream(
            messages, prefill=prefill, max_tokens=max_tokens, temperature=temperature
        )
        with closing(pieces):
            while True:
                with self._waiting():
                    piece = next(pieces, None)
                if piece is None:
                    return
                yield piece

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - start


def words_a_second(model: Model) -> float:
    """From the first word to the last, after a short prompt."""
    asked: list[Message] = [("system", "You tell stories."), ("user", "Describe a busy harbour.")]
    pieces = [(piece, time.perf_counter()) for piece in model.stream(asked, max_tokens=100)]
    text = "".join(piece for piece, _ in pieces[1:])
    return len(text.split()) / max(1e-9, pieces[-1][1] - pieces[0][1]) if pieces[1:] else 1e9


def gigabytes() -> float:
    """Resident memory, with the embedded model's process."""
    own = psutil.Process()
    return sum(each.memory_info().rss for each in (own, *own.children(recursive=True))) / 1e9
