"""The slash commands: the bot's own, and one for each of the table's."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable, Coroutine

import discord
from discord import Interaction
from discord.app_commands import Choice, Command, CommandTree, Range, autocomplete, describe

from gm_agent.base.errors import GmError
from gm_agent.discord import messages
from gm_agent.discord.callers import Caller, Interacting
from gm_agent.discord.desk import Desk
from gm_agent.discord.servers import Servers
from gm_agent.discord.tables import Tables
from gm_agent.journal.opening import NewGame
from gm_agent.logs.beats import Length
from gm_agent.logs.service import Options
from gm_agent.logs.styles import StyleName
from gm_agent.play import commands
from gm_agent.runtime import Runtime
from gm_agent.tools.game import GameSpec

Offers = Callable[[Interaction], dict[str, str]]
"""Titles by id, for the option that is being typed."""

_MOST_CHOICES = 25
_LONGEST = 100
"""Of a description, and of a choice's name or value."""
_LEFT_OUT = {"branch"}
"""Its copy would have no thread."""
_INTRO = "In a game's thread, say what you do with /do, or by mentioning me."


class Slash:
    def __init__(self, runtime: Runtime, servers: Servers, tables: Tables, desk: Desk) -> None:
        self._runtime, self._servers, self._tables, self._desk = runtime, servers, tables, desk

    def add_to(self, tree: CommandTree) -> None:
        self._for_games(tree)
        self._for_anywhere(tree)
        for name, command in commands.COMMANDS.items():
            if not (tree.get_command(name) or name in _LEFT_OUT):
                tree.add_command(self._of_the_table(name, command))

    def _for_games(self, tree: CommandTree) -> None:
        tables = self._tables

        @tree.command(description="Start a game in a thread, as its host")
        @describe(
            game="The rules to play by",
            character="Whom you play",
            adventure="One of the game's adventures",
            premise="One line to start from, in place of an adventure",
        )
        @autocomplete(
            game=self._offering(self._playable),
            character=self._offering(self._characters),
            adventure=self._offering(self._adventures),
        )
        async def start(
            interaction: Interaction,
            game: str,
            character: str | None = None,
            adventure: str | None = None,
            premise: Range[str, 1, 300] | None = None,
        ) -> None:
            party = [character] if character else []
            new = NewGame(game=game, characters=[*party], adventure=adventure, premise=premise)
            await self._attend(interaction, lambda caller: tables.start(caller, new))

        @tree.command(description="Take a seat at this thread's game")
        @describe(character="Whom you play")
        @autocomplete(character=self._offering(self._free))
        async def join(interaction: Interaction, character: str | None = None) -> None:
            await self._attend(interaction, lambda caller: tables.join(caller, character))

        @tree.command(description="Say what you do")
        @describe(line="An action, speech or a question, in your own words")
        async def do(interaction: Interaction, line: str) -> None:
            await self._attend(interaction, lambda caller: tables.play(caller, line))

        @tree.command(description="Give up your seat, and leave your character to the host")
        @describe(player="Another player, whose seat the host takes away")
        async def leave(interaction: Interaction, player: discord.User | None = None) -> None:
            whose = player.id if player else None
            await self._attend(interaction, lambda caller: tables.leave(caller, whose))

        @tree.command(description="Your personal link to this game on the web")
        async def link(interaction: Interaction) -> None:
            await self._attend(interaction, tables.link)

    def _for_anywhere(self, tree: CommandTree) -> None:
        @tree.command(description="Ask about the rules, or your odds")
        @describe(question="In your own words", game="The game that it is about")
        @autocomplete(game=self._offering(self._askable))
        async def ask(interaction: Interaction, question: str, game: str | None = None) -> None:
            async def answer(caller: Caller) -> None:
                thread = await self._tables.here(caller)
                if thread and not game and await self._tables.seat_of(caller, thread):
                    await self._tables.play(caller, f"/ask {question}")
                else:
                    await self._desk.ask(caller, question, game, thread)

            await self._attend(interaction, answer, private=False)

        @tree.command(description="Turn a combat log into a story")
        @describe(
            file="The log",
            notes="Or what happened, with a semicolon between events",
            style="The story's voice",
            length="Up to 3, 6 or 12 passages a fight",
            fight="Only this fight, counted from 1",
        )
        async def narrate(
            interaction: Interaction,
            file: discord.Attachment | None = None,
            notes: str | None = None,
            style: StyleName = "epic",
            length: Length = "medium",
            fight: int | None = None,
        ) -> None:
            options = Options(style=style, length=length, fight=fight)
            await self._attend(
                interaction,
                lambda caller: self._desk.narrate(caller, file, notes, options),
                private=False,
            )

        @tree.command(description="List the commands")
        async def help(interaction: Interaction) -> None:
            listed = tree.get_commands(type=discord.AppCommandType.chat_input)
            rows = [_INTRO, *(f"**/{each.name}**: {each.description}" for each in listed)]
            await self._attend(interaction, lambda caller: caller.say("\n".join(rows)))

    def _of_the_table(self, name: str, command: commands.Command) -> Command:  # type: ignore[type-arg]
        async def play(interaction: Interaction, words: str) -> None:
            line = f"/{name} {words}"
            await self._attend(interaction, lambda caller: self._tables.play(caller, line))

        async def optional(interaction: Interaction, words: str = "") -> None:
            await play(interaction, words)

        async def bare(interaction: Interaction) -> None:
            await play(interaction, "")

        about = messages.label(command.about[:1].upper() + command.about[1:], _LONGEST)
        if not command.takes:
            return Command(name=name, description=about, callback=bare)
        callback = optional if command.takes.startswith("[") else play
        described = describe(words=messages.label(command.takes, _LONGEST))
        return described(Command(name=name, description=about, callback=callback))

    async def _attend(
        self,
        interaction: Interaction,
        job: Callable[[Interacting], Awaitable[None]],
        *,
        private: bool = True,
    ) -> None:
        await Interacting(interaction, private=private).attend(self._servers, job)

    def _offering(
        self, offers: Offers
    ) -> Callable[[Interaction, str], Coroutine[None, None, list[Choice[str]]]]:
        async def matching(interaction: Interaction, typed: str) -> list[Choice[str]]:
            try:
                self._servers.require(interaction.guild_id or 0)
                titles = await to_thread(offers, interaction)
            except GmError:
                return []
            return [
                Choice(name=messages.label(title, _LONGEST), value=id)
                for id, title in titles.items()
                if typed.casefold() in f"{id} {title}".casefold() and len(id) <= _LONGEST
            ][:_MOST_CHOICES]

        return matching

    def _askable(self, interaction: Interaction) -> dict[str, str]:
        return {game: game for game in self._servers.games(interaction.guild_id or 0)}

    def _playable(self, interaction: Interaction) -> dict[str, str]:
        playable = self._runtime.games.ids()
        return {game: game for game in self._askable(interaction) if game in playable}

    def _characters(self, interaction: Interaction) -> dict[str, str]:
        ready = self._spec(interaction).characters
        return {who.id: f"{who.name}: {who.description}" for who in ready}

    def _adventures(self, interaction: Interaction) -> dict[str, str]:
        return {id: each.title for id, each in self._spec(interaction).adventures.items()}

    def _free(self, interaction: Interaction) -> dict[str, str]:
        ready = self._tables.free_at(interaction.guild_id or 0, interaction.channel_id or 0)
        return {who.id: f"{who.name}: {who.description}" for who in ready}

    def _spec(self, interaction: Interaction) -> GameSpec:
        game = self._servers.game(interaction.guild_id or 0, interaction.namespace.game or "")
        return self._runtime.games.get(game).spec
