"""Streams what a job on another thread emits, as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable

from fastapi import Request
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse, format_sse_event
from pydantic import BaseModel

from gm_agent.server.problems import problem

Emit = Callable[[bytes], None]
KEEP_ALIVE = 10
DOCUMENTED = {"content": {"text/event-stream": {"schema": {"type": "string"}}}}


def is_wanted(request: Request) -> bool:
    return "text/event-stream" in request.headers.get("accept", "")


def event(name: str | None, data: object) -> bytes:
    text = data.model_dump_json() if isinstance(data, BaseModel) else json.dumps(data)
    return framed(name, text)


def framed(name: str | None, text: str, id: int | None = None) -> bytes:
    return format_sse_event(data_str=text, event=name, id=None if id is None else str(id))


def response(events: AsyncIterator[bytes]) -> EventSourceResponse:
    return EventSourceResponse(events, headers={"X-Accel-Buffering": "no"})


async def streamed(start: Callable[[Emit], Awaitable[None]]) -> EventSourceResponse:
    """A failure before the first event gets its own status, and a later one an `error` event."""
    loop, queue = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()

    def emit(data: bytes) -> None:
        loop.call_soon_threadsafe(queue.put_nowait, data)

    job = asyncio.ensure_future(start(emit))
    job.add_done_callback(lambda _: queue.put_nowait(None))
    if (first := await queue.get()) is None:
        await job

    async def events() -> AsyncIterator[bytes]:
        data = first
        while data is not None:
            yield data
            try:
                data = await asyncio.wait_for(queue.get(), KEEP_ALIVE)
            except TimeoutError:
                data = KEEPALIVE_COMMENT
        if isinstance(error := job.exception(), Exception):
            yield event("error", problem(error))

    return response(events())
