"""Playing a line, and following a session live."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse
from pydantic import BaseModel, Field

from gm_agent.base.errors import Forbidden, GmError
from gm_agent.base.limits import player_text
from gm_agent.play import commands, views
from gm_agent.play.exchange import Watcher
from gm_agent.server import streaming
from gm_agent.server.access import App, Seated, Service, Token
from gm_agent.server.problems import Unauthorized, problem
from gm_agent.server.routes.sessions import view
from gm_agent.server.streaming import Emit, event
from gm_agent.storage.seats import Seat

T = TypeVar("T")
router = APIRouter(prefix="/v1/sessions/{id}", tags=["play"])
Seq = Annotated[int, Query(ge=0, lt=2**31)]
_PAGE = 200
_POLL = 3
"""Seconds. Another process on SQLite sends no signal."""


class Said(BaseModel):
    text: str = Field(description="An action, a choice, a rules question or a slash command.")
    turn: int | None = Field(None, description="Refuse it unless the game is still at this turn.")
    character: str | None = Field(None, description="The host may act for any character.")


@router.post("/turns", response_model=views.Turn, responses={200: streaming.DOCUMENTED})
async def play(
    said: Said,
    request: Request,
    app: App,
    seat: Seated,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> views.Turn | Response:
    """Play one line. A stream has `rolled` once it is saved, `text` pieces, and then `turn`."""
    text = player_text(said.text)
    if seat.role == "spectator":
        raise Forbidden("A spectator only watches. Ask the host for a seat.")
    if seat.role == "player" and said.character not in (None, seat.character):
        raise Forbidden("You play only your own character.")

    def work(emit: Emit) -> views.Turn:
        return app.runtime.sessions.play(
            seat.session,
            text,
            actor=said.character or _actor(app, seat),
            host=seat.role == "host",
            key=idempotency_key and f"{seat.id} {idempotency_key}",
            after_turn=said.turn,
            watcher=_watcher(app, seat.session, emit),
        )

    def start(job: Callable[[], T]) -> Awaitable[T]:
        waits = not commands.is_unhurried(text)
        return app.queue.submit(seat.session, job) if waits else run_in_threadpool(job)

    if streaming.is_wanted(request):
        return await streaming.streamed(lambda emit: start(lambda: emit(event("turn", work(emit)))))
    return await start(lambda: work(lambda _: None))


def _actor(app: Service, seat: Seat) -> str | None:
    """A host with no other players plays the whole party: whoever the game is waiting for."""
    others = any(each.role == "player" for each in app.runtime.store.seats.at(seat.session))
    return seat.character if others else None


def _watcher(app: Service, session: str, emit: Emit) -> Watcher:
    """The caller gets each piece, and the table the text so far, so a latecomer misses none."""
    telling: dict[str, Any] = {"about": None, "narration": ""}

    def on_rolled(turn: views.Turn) -> None:
        telling["about"] = turn.seq
        emit(event("rolled", turn))

    def on_text(text: str) -> None:
        telling["narration"] += text
        emit(event("text", {"text": text}))
        if telling["about"]:
            app.runtime.store.signals.send(session, json.dumps(telling))

    return Watcher(on_rolled, on_text)


@router.get("/posts")
def posts(app: App, seat: Seated, after: Seq = 0) -> list[views.Post]:
    """Up to 200 entries of the log."""
    return app.runtime.sessions.posts(seat.session, after, _PAGE)


@router.get("/events", response_class=Response, responses={200: streaming.DOCUMENTED})
async def events(
    app: App,
    seat: Seated,
    token: Token,
    last_event_id: Annotated[int, Header(ge=0, lt=2**31)] = 0,
) -> EventSourceResponse:
    """Each `post` of the log after `Last-Event-ID`, the `session` after each run of them, and
    `telling` while a turn is being narrated.
    """
    return streaming.response(_follow(app, seat, token, last_event_id))


async def _follow(app: Service, seat: Seat, token: str, after: int) -> AsyncIterator[bytes]:
    loop, inbox, shown = asyncio.get_running_loop(), asyncio.Queue[str](), b""

    def read() -> tuple[list[views.Post], bytes]:
        if not app.runtime.store.seats.find(token):
            raise Unauthorized("This seat is gone. Ask the host for a new invitation.")
        added = app.runtime.sessions.posts(seat.session, after, _PAGE)
        return added, event("session", view(app, seat))

    def wake(message: str) -> None:
        loop.call_soon_threadsafe(inbox.put_nowait, message)

    with app.runtime.store.signals.listening(seat.session, wake):
        message = ""
        while not app.closing:
            if message:
                yield event("telling", json.loads(message))
            else:
                try:
                    added, session = await run_in_threadpool(read)
                except GmError as error:
                    yield event("error", problem(error))
                    return
                for post in added:
                    after = post.seq
                    yield event("post", post, post.seq)
                if len(added) == _PAGE:
                    continue
                yield session if session != shown else KEEPALIVE_COMMENT
                shown = session
            message = ""
            with suppress(TimeoutError):
                message = await asyncio.wait_for(inbox.get(), _POLL)
