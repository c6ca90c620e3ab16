"""Playing a line, and following a session live."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse
from pydantic import BaseModel, Field

from gm_agent.base.errors import GmError
from gm_agent.play import broadcast, views
from gm_agent.play.exchange import Watcher
from gm_agent.server import streaming
from gm_agent.server.access import App, Host, Seated, Service, Token
from gm_agent.server.problems import problem
from gm_agent.server.routes.sessions import Opened, hosted
from gm_agent.server.streaming import Emit, event, framed
from gm_agent.storage.seats import Seat

router = APIRouter(prefix="/v1/sessions/{id}", tags=["play"])
Seq = Annotated[int, Query(ge=0, lt=2**31)]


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

    def start(watcher: Watcher | None = None) -> Awaitable[views.Turn]:
        playing = app.runtime.seating.play(
            seat,
            said.text,
            character=said.character,
            key=idempotency_key,
            after_turn=said.turn,
            watcher=watcher,
        )
        return asyncio.wrap_future(playing)

    async def stream(emit: Emit) -> None:
        watcher = Watcher(
            on_rolled=lambda turn: emit(event("rolled", turn)),
            on_text=lambda text: emit(event("text", {"text": text})),
        )
        emit(event("turn", await start(watcher)))

    return await (streaming.streamed(stream) if streaming.is_wanted(request) else start())


class Fork(BaseModel):
    turn: int | None = Field(None, ge=0, lt=2**31, description="The latest, if none is given.")


@router.post("/branches")
def branch(fork: Fork, app: App, seat: Host) -> Opened:
    """Copy the game up to a turn, to go on from there with new dice."""
    return hosted(app, app.runtime.sessions.branch(seat.session, fork.turn))


@router.get("/posts")
def posts(app: App, seat: Seated, after: Seq = 0) -> list[views.Post]:
    """Up to 200 entries of the log."""
    return app.runtime.sessions.posts(seat.session, after, broadcast.PAGE)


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
    try:
        async with aclosing(app.runtime.broadcast.follow(seat, token, after)) as updates:
            async for update in updates:
                if app.closing:
                    return
                yield framed(update.name, update.json, update.seq) if update else KEEPALIVE_COMMENT
    except GmError as error:
        yield event("error", problem(error))
