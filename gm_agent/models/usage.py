"""Counts the tokens that a piece of work uses."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from pydantic import BaseModel

from gm_agent.base import metrics

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage
    from openai.types.chat import ChatCompletionChunk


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
    for kind, count in (("prompt", prompt), ("cached", cached), ("generated", generated)):
        metrics.TOKENS.labels(kind).inc(max(0, count))
    for usage in _meters.get():
        usage.prompt += prompt
        usage.cached += cached
        usage.generated += generated


def record_reply(reply: "BaseMessage") -> None:
    """Count a reply, if the server said what it used."""
    if used := getattr(reply, "usage_metadata", None):
        cached = used.get("input_token_details", {}).get("cache_read") or 0
        record(used["input_tokens"], cached, used["output_tokens"])


def of_chunk(chunk: "ChatCompletionChunk") -> tuple[int, int, int] | None:
    """The arguments for `record`, if this piece of a stream has them."""
    if timings := getattr(chunk, "timings", None):
        cached = timings.get("cache_n", 0)
        return cached + timings["prompt_n"], cached, timings["predicted_n"]
    if not (used := chunk.usage):
        return None
    cached = used.prompt_tokens_details and used.prompt_tokens_details.cached_tokens
    return used.prompt_tokens or 0, cached or 0, used.completion_tokens or 0
