"""A game to a thread: starting it, taking a seat, and playing."""

import asyncio
import re
from asyncio import to_thread
from contextlib import nullcontext, suppress
from functools import partial
from weakref import WeakValueDictionary

import discord

from gm_agent.base.errors import BadInput, Conflict, Forbidden, NotFound
from gm_agent.base.markdown import escaped
from gm_agent.discord import buttons, messages
from gm_agent.discord.callers import Caller, Interacting
from gm_agent.discord.ledger import Ledger, Thread
from gm_agent.discord.relay import Relay
from gm_agent.discord.servers import Servers
from gm_agent.journal.opening import NewGame
from gm_agent.play import commands
from gm_agent.play.exchange import Watcher
from gm_agent.runtime import Runtime
from gm_agent.storage.seats import Seat
from gm_agent.tools.game import ReadyMade

_LONGEST_THREAD_NAME = 100
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


class Tables:
    def __init__(self, runtime: Runtime, servers: Servers, ledger: Ledger, relay: Relay) -> None:
        self._runtime, self._sessions, self._seating = runtime, runtime.sessions, runtime.seating
        self._servers, self._ledger, self._relay = servers, ledger, relay
        self._doors: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def here(self, caller: Caller) -> Thread | None:
        return await to_thread(self._ledger.thread, caller.server, caller.channel.id)

    async def seat_of(self, caller: Caller, thread: Thread) -> Seat | None:
        return (await to_thread(self._ledger.seats, thread)).get(caller.user.id)

    async def start(self, caller: Interacting, new: NewGame) -> None:
        """In a new thread, or in this one if it is free."""
        new.game = await to_thread(self._servers.game, caller.server, new.game)
        if new.game not in self._runtime.games.ids():
            raise BadInput(f"{new.game} is only a rulebook. /ask about it, or start another game.")
        async with self._door(caller):
            earlier = await self.here(caller)
            if earlier and not (await to_thread(self._sessions.get, earlier.session)).closed:
                raise Conflict("This thread has a game. /join it, or /start in the channel.")
            session = (await to_thread(self._sessions.create, new)).session
            try:
                thread = await self._open(caller, session)
            except BaseException:
                await to_thread(self._sessions.delete, session)
                raise
        self._runtime.background.submit("warm", partial(self._sessions.warm, new.game))
        await self._relay.catch_up(thread)
        await caller.say(f"Your game is in <#{thread.id}>, and you are its host.")

    async def join(self, caller: Caller, choice: str | int | None) -> None:
        """`choice` is a character's name, or its button's number. None takes the first free."""
        thread = await self._thread(caller)
        async with self._door(caller):
            if await self.seat_of(caller, thread):
                raise Conflict("You already have a seat here. /sheet shows your character.")
            who = _chosen(await to_thread(self._free, thread), choice)
            seat, _ = await asyncio.wrap_future(self._seating.sit(thread.session, who.id))
            await to_thread(self._ledger.seat, caller.user.id, seat)
        await self._relay.catch_up(thread)
        await caller.channel.send(f"{caller.user.mention} plays **{escaped(seat.name)}**.")

    async def leave(self, caller: Caller, player: int | None) -> None:
        thread, own = await self._seated(caller)
        if player not in (None, caller.user.id) and own.role != "host":
            raise Forbidden("Only the host can take away another's seat.")
        seat = (await to_thread(self._ledger.seats, thread)).get(player or caller.user.id)
        if not seat:
            raise NotFound("They have no seat here.")
        if seat.role == "host":
            raise Conflict("The host keeps their seat. /end closes the game.")
        await to_thread(self._seating.remove, thread.session, seat.id)
        await caller.channel.send(f"The host plays **{escaped(seat.name)}**, until someone joins.")

    async def link(self, caller: Interacting) -> None:
        _, seat = await self._seated(caller)
        if not (site := self._runtime.settings.public_url):
            raise NotFound(
                "This bot has no web table. Its owner can set GM_PUBLIC_URL, and run "
                "gm-agent serve beside it."
            )
        token = await to_thread(self._runtime.store.seats.new_token, seat.id)
        await caller.say(
            f"<{site.rstrip('/')}/#/seat/{seat.session}/{token}>\n"
            "Whoever has this link plays as you. Any earlier one has stopped working."
        )

    async def play(self, caller: Caller, line: str) -> None:
        """The thread gets what the log holds, and the caller what is only for them."""
        thread, seat = await self._seated(caller)
        command = commands.split(line)[0] if line.startswith("/") else None
        if command == "sheet" and not caller.is_private:
            raise BadInput("Send /sheet without mentioning me, so that only you see it.")
        await self._turn(caller, thread, seat, await to_thread(self._with_names, thread, line))

    async def pick(self, caller: Interacting, pick: buttons.Pick) -> None:
        thread, seat = await self._seated(caller)
        game = await to_thread(self._seating.view, seat)
        tip = (await to_thread(self._sessions.open, thread.session)).head.tip
        if not game.pending or tip != pick.tip:
            raise Conflict("That choice is no longer open.")
        who = game.state.characters[game.pending.who]
        owner = next((each for each in game.seats if each.character == who.id), None)
        if not (owner.id == seat.id if owner else seat.role == "host"):
            raise Forbidden(f"That choice is for {who.name}'s player.")
        if pick.done:
            await self._turn(caller, thread, seat, pick.line, who.id, game.turn)
        else:
            view = buttons.for_choice(game.pending, pick)
            await caller.interaction.edit_original_response(view=view)

    def free_at(self, server: int, channel: int) -> list[ReadyMade]:
        thread = self._ledger.thread(server, channel)
        return list(self._free(thread).values()) if thread else []

    def _free(self, thread: Thread) -> dict[int, ReadyMade]:
        """The ready-made characters whom nobody plays, by their buttons' numbers."""
        game = self._sessions.game(self._sessions.open(thread.session))
        taken = self._seating.taken(thread.session)
        return {at: who for at, who in enumerate(game.spec.characters) if who.id not in taken}

    async def _turn(
        self,
        caller: Caller,
        thread: Thread,
        seat: Seat,
        line: str,
        character: str | None = None,
        after_turn: int | None = None,
    ) -> None:
        loop, rolled = asyncio.get_running_loop(), asyncio.Event()

        def on_rolled(_: object) -> None:
            with suppress(RuntimeError):  # The bot has stopped, and the turn is still told.
                loop.call_soon_threadsafe(rolled.set)

        async with nullcontext() if commands.is_unhurried(line) else caller.channel.typing():
            turn = asyncio.wrap_future(
                self._seating.play(
                    seat,
                    line,
                    character=character,
                    key=caller.key,
                    after_turn=after_turn,
                    watcher=Watcher(on_rolled),
                )
            )
            turn.add_done_callback(lambda _: rolled.set())
            await rolled.wait()
            if not turn.done():
                await self._relay.catch_up(thread)
            reply = await turn
        await self._relay.catch_up(thread)
        if not reply.seq:
            await caller.say(messages.text(reply.narration))
        if reply.warning and reply.kind != "played":
            await caller.say(messages.text(reply.warning))
        if thread in self._relay.barred:
            raise Forbidden(
                "The game is saved, but I cannot post in this thread. Let me send here."
            )

    async def _open(self, caller: Interacting, session: str) -> Thread:
        game, place = await to_thread(self._sessions.get, session), caller.interaction.channel
        if isinstance(place, discord.TextChannel) and not place.is_news():
            name = messages.label(game.title, _LONGEST_THREAD_NAME)
            place = await place.create_thread(name=name, type=discord.ChannelType.public_thread)
            await place.add_user(caller.user)
        if not isinstance(place, discord.Thread):
            raise BadInput("A game needs a thread. /start it in a text channel, or in a thread.")
        thread = Thread(caller.server, place.id, session)
        token = await to_thread(self._seating.host, session)
        seat = await to_thread(self._seating.find, token, session)
        free = await to_thread(self._free, thread)
        await place.send(
            f"**{escaped(game.title)}**\n"
            f"{caller.user.mention} is the host, and plays **{escaped(game.party[0])}**. "
            "To act, use /do or mention me. /help lists the rest.",
            view=buttons.for_joining({at: who.name for at, who in free.items()}),
        )
        await to_thread(self._ledger.seat, caller.user.id, seat)
        await to_thread(self._ledger.move, thread, 0)
        return thread

    async def _thread(self, caller: Caller) -> Thread:
        if not (thread := await self.here(caller)):
            raise NotFound("There is no game here. Go to a game's thread, or /start one.")
        return thread

    async def _seated(self, caller: Caller) -> tuple[Thread, Seat]:
        thread = await self._thread(caller)
        if not (seat := await self.seat_of(caller, thread)):
            raise Forbidden("You have no seat at this game. /join it first.")
        return thread, seat

    def _door(self, caller: Caller) -> asyncio.Lock:
        """So that a double press gives one seat, and two `/start`s in a thread one game."""
        return self._doors.setdefault(caller.channel.id, asyncio.Lock())

    def _with_names(self, thread: Thread, line: str) -> str:
        """A player who is mentioned stands for their character."""
        if not _MENTION.search(line):
            return line
        party = self._sessions.open(thread.session).state.characters
        seats = self._ledger.seats(thread).items()
        names = {user: party[seat.character].name for user, seat in seats if seat.character}
        return _MENTION.sub(lambda found: names.get(int(found[1]), "someone"), line)


def _chosen(free: dict[int, ReadyMade], choice: str | int | None) -> ReadyMade:
    wanted = choice.strip().casefold() if isinstance(choice, str) else choice
    for place, who in free.items():
        if wanted in (None, place, who.id, who.name.casefold()):
            return who
    if not free:
        raise Conflict("Every ready-made character is taken. You can still read along.")
    raise Conflict(f"That character is not free. Try: {', '.join(w.name for w in free.values())}.")
