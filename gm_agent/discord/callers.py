"""Whoever has sent a command, a press or a mention, and how to answer them."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self

import discord

from gm_agent.base.errors import GmError
from gm_agent.discord import messages
from gm_agent.discord.servers import Servers

_NO_PERMISSION = (
    "I lack a permission here. I need to view the channel, read its history, send messages, "
    "create public threads, and send messages in threads."
)
log = logging.getLogger(__name__)


class Caller(ABC):
    is_private = False
    """True if nobody else sees what is said to them."""

    def __init__(
        self,
        client: discord.Client,
        id: int,
        server: int,
        channel: int,
        user: discord.User | discord.Member,
    ) -> None:
        self.key = f"discord {id}"
        """The same if Discord delivers it again."""
        self.server, self.user = server, user
        self.channel = client.get_partial_messageable(channel, guild_id=server)

    async def attend(self, servers: Servers, job: Callable[[Self], Awaitable[None]]) -> None:
        """Do what they asked for, or tell them why not."""
        try:
            servers.require(self.server)
            await job(self)
        except GmError as error:
            await self._complain(messages.text(str(error)))
        except discord.Forbidden:
            await self._complain(_NO_PERMISSION)
        except Exception:
            await self._complain("Something went wrong. The bot's owner will find it in its log.")
            raise

    async def say(self, markdown: str) -> None:
        for piece in messages.split(markdown):
            await self._send(piece)

    async def _complain(self, why: str) -> None:
        with suppress(discord.HTTPException):
            await self.say(why)

    @abstractmethod
    async def _send(self, piece: str) -> None: ...


class Mention(Caller):
    def __init__(self, client: discord.Client, message: discord.Message, server: int) -> None:
        super().__init__(client, message.id, server, message.channel.id, message.author)
        self._to = message.to_reference(fail_if_not_exists=False)

    async def _send(self, piece: str) -> None:
        await self.channel.send(piece, reference=self._to, suppress_embeds=True)


class Interacting(Caller):
    def __init__(self, interaction: discord.Interaction, *, private: bool = True) -> None:
        server, channel = interaction.guild_id or 0, interaction.channel_id or 0
        super().__init__(interaction.client, interaction.id, server, channel, interaction.user)
        self.interaction, self.is_private = interaction, private
        self._thinking = interaction.type is discord.InteractionType.application_command

    async def attend(self, servers: Servers, job: Callable[[Self], Awaitable[None]]) -> None:
        """Discord wants a word within 3 seconds, and takes only one, so a repeat ends here."""
        try:
            await self.interaction.response.defer(
                ephemeral=self.is_private, thinking=self._thinking
            )
        except discord.HTTPException as error:
            log.warning("An interaction came twice or too late, and was not played: %s", error)
            return
        await super().attend(servers, job)
        if self._thinking:  # The thread had the whole answer.
            with suppress(discord.HTTPException):
                await self.interaction.delete_original_response()

    async def _send(self, piece: str) -> None:
        thinking, self._thinking = self._thinking, False
        try:
            if thinking:
                await self.interaction.edit_original_response(content=piece)
            else:
                await self.interaction.followup.send(piece, ephemeral=self.is_private)
        except discord.HTTPException:
            # An interaction's token lasts 15 minutes, and a queue for a slow model may be longer.
            await (self.user if self.is_private else self.channel).send(piece)
