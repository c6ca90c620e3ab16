"""Counts the tokens that a piece of work uses."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from langchain_core.messages import BaseMessage
from pydantic import BaseModel


class Usage(BaseModel):
    prompt: int = 0
    cached: int = 0
    """How many of the prompt's tokens the server already had."""
    generated: int = 0

    @property
    def total(self) -> int:
        return self.prompt + self.generated


_meters: ContextVar[tuple[Usage, ...]] = ContextVar("meters", default=())


@contextmanager
def metered() -> Iterator[Usage]:
    usage = Usage()
    token = _meters.set((*_meters.get(), usage))
    try:
        yield usage
    finally:
        _meters.reset(token)


def record(prompt: int, cached: int, generated: int) -> None:
    for usage in _meters.get():
        usage.prompt += prompt
        usage.cached += cached
        usage.generated += generated


def record_reply(reply: BaseMessage) -> bool:
    """Count a reply, if the server said what it used."""
    if used := getattr(reply, "usage_metadata", None):
        cached = used.get("input_token_details", {}).get("cache_read") or 0
        record(used["input_tokens"], cached, used["output_tokens"])
    return bool(used)
