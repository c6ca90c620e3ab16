"""Rules questions and combat logs, which work in any channel."""

import asyncio
from asyncio import to_thread
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.chat import presenter
from gm_agent.discord import messages
from gm_agent.discord.callers import Caller
from gm_agent.discord.ledger import Thread
from gm_agent.discord.servers import Servers
from gm_agent.logs.render import chat
from gm_agent.logs.service import Options
from gm_agent.runtime import Runtime

T = TypeVar("T")
MOST_BYTES = 4 * 2**20
MOST_FIGHTS = 3


class Desk:
    def __init__(self, runtime: Runtime, servers: Servers) -> None:
        self._runtime, self._servers = runtime, servers

    async def ask(
        self, caller: Caller, question: str, game: str | None, thread: Thread | None = None
    ) -> None:
        """With no `game`, it is about the thread's, or else whichever of the server's it fits."""

        def answer() -> str:
            about = game and self._servers.game(caller.server, game)
            if thread and not about:
                about = self._runtime.sessions.open(thread.session).setup.game
            among = self._servers.games(caller.server)
            found = self._runtime.answers.answer(question, game=about, among=among)
            return presenter.answered(found, messages.text)

        answered = await self._queued(caller, answer)
        await caller.say(f"**{messages.label(messages.text(question.strip()), 300)}**\n{answered}")

    async def narrate(
        self, caller: Caller, file: discord.Attachment | None, notes: str | None, options: Options
    ) -> None:
        if bool(file) == bool(notes):
            raise BadInput("Give either a file or notes, such as: Juno hits Ogre for 5; Ogre dies")
        if file and file.size > MOST_BYTES:
            raise TooLarge(f"A log may be up to {MOST_BYTES >> 20} MB here. Split it by session.")
        # A command's option is one line.
        log = await file.read() if file else (notes or "").replace(";", "\n")
        story = await self._queued(caller, partial(self._runtime.logs.begin, log, options))
        if (fights := len(story.log.fights)) > MOST_FIGHTS:
            raise TooLarge(f"The log has {fights} fights. Set fight to one of them, from 1.")
        passages = self._runtime.logs.tell(story, options)
        while passage := await self._queued(caller, lambda: next(passages, None)):
            await caller.say(chat.passage(story, passage))
        notices = map(messages.aside, (story.warning, await to_thread(story.footnote)))
        await caller.say("\n".join(filter(None, [chat.totals(story), *notices])))

    async def _queued(self, caller: Caller, work: Callable[[], T]) -> T:
        """A server waits its turn for the model, as a game does."""
        return await asyncio.wrap_future(self._runtime.queue.submit(caller.server, work))
