"""Posts each game's log to its thread, once and in order, wherever the turns were played."""

import asyncio
import logging
from asyncio import to_thread
from contextlib import suppress
from http import HTTPStatus
from itertools import groupby, zip_longest
from weakref import WeakValueDictionary

import discord

from gm_agent.base.errors import GmError
from gm_agent.discord import buttons, messages
from gm_agent.discord.ledger import Ledger, Sent, Thread
from gm_agent.play import views
from gm_agent.play.service import Sessions

log = logging.getLogger(__name__)


def _may_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return isinstance(error, OSError)


class Relay:
    def __init__(self, client: discord.Client, sessions: Sessions, ledger: Ledger) -> None:
        self._client, self._sessions, self._ledger = client, sessions, ledger
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.barred: set[Thread] = set()
        """Those that refused a post. Discord bans a bot that keeps trying, so only a player's next
        line does."""

    async def catch_up(self, thread: Thread) -> None:
        """Whatever fails to be posted stays in the log, for the next time."""
        async with self._locks.setdefault(thread.id, asyncio.Lock()):
            try:
                await self._post_the_rest(thread)
                self.barred.discard(thread)
            except discord.NotFound:
                await to_thread(self._ledger.forget, thread)  # The thread has been deleted.
            except (discord.HTTPException, GmError, OSError) as error:
                log.warning("Could not post in thread %s: %s", thread.id, error)
                if not _may_pass(error):
                    self.barred.add(thread)

    async def _post_the_rest(self, thread: Thread) -> None:
        after = await to_thread(self._ledger.posted_to, thread)
        if after is None:
            return
        posts = await to_thread(self._sessions.posts, thread.session, after)
        game = await to_thread(self._sessions.get, thread.session)
        for post in posts:
            await self._post(thread, post, game)
            if post.kind == "struck" and post.about and post.narration:
                await self._strike(thread, post.about, game)
            if post is posts[-1]:
                await self._prompt(thread, post, game)
            await to_thread(self._ledger.move, thread, post.seq)

    async def _post(self, thread: Thread, post: views.Post, game: views.Session) -> None:
        begun = await to_thread(self._ledger.posts, thread, post.seq)
        for piece in messages.post(post, game)[sum(sent.seq == post.seq for sent in begun) :]:
            message = await self._channel(thread).send(piece, suppress_embeds=True)
            await to_thread(self._ledger.add_post, thread, Sent(post.seq, message.id))

    async def _strike(self, thread: Thread, since: int, game: views.Session) -> None:
        """Bring what was posted since then into line with the log, which is now without it."""
        posts = await to_thread(self._sessions.posts, thread.session, since - 1)
        pieces = {post.seq: messages.post(post, game) for post in posts if post.kind != "struck"}
        posted = await to_thread(self._ledger.posts, thread, since)
        for seq, own in groupby(posted, lambda sent: sent.seq):
            for sent, piece in zip_longest(own, pieces[seq]) if seq in pieces else ():
                if sent and piece:
                    with suppress(discord.NotFound):
                        await self._message(thread, sent).edit(content=piece)
                elif sent:
                    await self._delete(thread, sent)
                    await to_thread(self._ledger.drop_post, sent)

    async def _prompt(self, thread: Thread, last: views.Post, game: views.Session) -> None:
        """Keep the one open choice at the foot of the thread, and never ahead of the story."""
        head = (await to_thread(self._sessions.open, thread.session)).head
        is_told = head.seq == last.seq and not messages.awaits_its_story(last)
        standing = await to_thread(self._ledger.prompts, thread)
        # Its owner may be halfway through picking, while the others talk.
        if standing and standing[0].seq == head.tip and last.kind in ("chat", "answer", "refusal"):
            return
        for sent in standing:
            await self._delete(thread, sent)
            await to_thread(self._ledger.drop_prompt, sent)
        pieces = messages.prompt(game) if is_told else []
        for number, piece in enumerate(pieces, 1):
            view = discord.utils.MISSING
            if game.pending and number == len(pieces):
                view = buttons.for_choice(game.pending, buttons.Pick(head.tip))
            message = await self._channel(thread).send(piece, view=view)
            await to_thread(self._ledger.add_prompt, thread, Sent(head.tip, message.id))

    async def _delete(self, thread: Thread, sent: Sent) -> None:
        with suppress(discord.NotFound):
            await self._message(thread, sent).delete()

    def _message(self, thread: Thread, sent: Sent) -> discord.PartialMessage:
        return self._channel(thread).get_partial_message(sent.message)

    def _channel(self, thread: Thread) -> discord.PartialMessageable:
        """It needs no cache, which an archived thread is not in."""
        return self._client.get_partial_messageable(thread.id, guild_id=thread.server)
