"""Follows a session live. However many are listening, each post is read and rendered once."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from gm_agent.base.errors import NotFound, Unauthorized
from gm_agent.base.text import digest
from gm_agent.play import views
from gm_agent.play.service import Sessions
from gm_agent.storage.seats import Seat

PAGE = 200
_POLL = 3
"""Seconds. Another process on SQLite sends no signal."""


@dataclass(frozen=True)
class Update:
    """A `post`, the `session` after a run of them, or the `telling` of a turn so far."""

    name: str
    data: BaseModel
    seq: int | None = None

    @cached_property
    def json(self) -> str:
        return self.data.model_dump_json()


@dataclass(frozen=True)
class _Page:
    posts: list[Update]
    session: views.Session
    seats: dict[str, Seat]
    """By the digests of their tokens."""


Inbox = asyncio.Queue[Update | None]
"""None says that the log should be read."""


class _Channel:
    """What one session's listeners share."""

    def __init__(self, sessions: Sessions, session: str) -> None:
        self.inboxes: set[Inbox] = set()
        self.pages: dict[int, asyncio.Task[_Page]] = {}
        self._sessions, self._session = sessions, session
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(_POLL, self._poll)
        self._hearing = ExitStack()
        self._hearing.enter_context(sessions.parts.store.signals.listening(session, self._wake))

    def close(self) -> None:
        self._timer.cancel()
        self._hearing.close()

    async def page(self, after: int) -> _Page:
        if after not in self.pages:
            self.pages[after] = asyncio.create_task(asyncio.to_thread(self._read, after))
        return await asyncio.shield(self.pages[after])

    def _read(self, after: int) -> _Page:
        try:
            posts = self._sessions.posts(self._session, after, PAGE)
            seats = self._sessions.parts.store.seats.by_digest(self._session)
            # Last, or a game that is deleted meanwhile would seem only to have lost its seats.
            session = self._sessions.get(self._session)
        except NotFound:
            raise Unauthorized("The host has deleted this game.") from None
        return _Page([Update("post", post, post.seq) for post in posts], session, seats)

    def _wake(self, message: str) -> None:
        self._loop.call_soon_threadsafe(self._hear, message)

    def _poll(self) -> None:
        self._timer = self._loop.call_later(_POLL, self._poll)
        self._hear("")

    def _hear(self, message: str) -> None:
        update = Update("telling", views.Telling.model_validate_json(message)) if message else None
        if not update:
            self.pages.clear()
        for inbox in self.inboxes:
            inbox.put_nowait(update)


class Broadcast:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._channels: dict[tuple[asyncio.AbstractEventLoop, str], _Channel] = {}

    async def follow(
        self, seat: Seat, token: str, after: int
    ) -> AsyncGenerator[Update | None, None]:
        """Everything after the post `after`. None comes every few seconds while nothing is new.

        Raises `Unauthorized`, with the cause, once the token no longer holds the seat.
        """
        inbox, shown = Inbox(), None
        inbox.put_nowait(None)
        with self._tuned(seat.session, inbox) as channel:
            while True:
                if telling := await inbox.get():
                    yield telling
                    continue
                page = await channel.page(after)
                you = _seat_now(page, seat, token)
                for post in page.posts:
                    after = post.seq or after
                    yield post
                if len(page.posts) == PAGE:
                    inbox.put_nowait(None)
                    continue
                guests = [each for each in page.seats.values() if each.is_guest]
                view = views.SessionView(**dict(page.session), you=you, seats=guests)
                update = Update("session", view)
                yield None if update.json == shown else update
                shown = update.json

    @contextmanager
    def _tuned(self, session: str, inbox: Inbox) -> Iterator[_Channel]:
        key = asyncio.get_running_loop(), session
        if key not in self._channels:
            self._channels[key] = _Channel(self._sessions, session)
        channel = self._channels[key]
        channel.pages.clear()  # They may be older than the newcomer's seat.
        channel.inboxes.add(inbox)
        try:
            yield channel
        finally:
            channel.inboxes.remove(inbox)
            if not channel.inboxes:
                self._channels.pop(key).close()


def _seat_now(page: _Page, seat: Seat, token: str) -> Seat:
    if held := page.seats.get(digest(token)):
        return held
    if any(each.id == seat.id for each in page.seats.values()):
        raise Unauthorized("The host has made a new link for this seat. Ask them for it.")
    raise Unauthorized("The host has removed this seat.")
