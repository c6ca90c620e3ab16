"""The one service that runs sessions. The terminal, HTTP and MCP are shells over it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from gm_agent.base.errors import BadInput, Conflict, Forbidden, GmError, NotFound, StorageError
from gm_agent.base.limits import player_text
from gm_agent.journal import branching, exports, lore, memory, opening, verify
from gm_agent.journal.journal import Journal, Overtaken
from gm_agent.journal.records import Aside, Entry, Played
from gm_agent.play import campaigns, commands, corrections, premises, readying, safety, turn, views
from gm_agent.play.backstory import Backstory
from gm_agent.play.exchange import Exchange, Watcher
from gm_agent.play.hinting import Hints
from gm_agent.play.parts import Parts
from gm_agent.storage.seats import Seat
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call

_RACES = 5


class Sessions:
    """Safe to share between threads. It keeps no game in memory, so any process serves any turn."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self._guard = threading.Lock()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def create(
        self, new: opening.NewGame, adventure: Adventure | None = None, *, use_model: bool = True
    ) -> views.Turn:
        """The opening. Only a premise's has any use for a model."""
        new, veterans = campaigns.gathered(self.parts, new)
        game, failure = self.parts.games.get(new.game), None
        if new.premise and not (adventure or new.adventure):
            adventure, failure = premises.written(
                self.parts, game, new, use_model=use_model and not new.referee
            )
        homebrew = self.parts.rulesets.keep(game.id)
        journal = opening.create(self.parts.store, game, new, adventure, homebrew, veterans)
        if new.lore:
            self.parts.background.submit("lore", Backstory(self.parts, journal).index)
        first = self._last(journal)
        first.warning = failure or safety.warning(
            journal.setup.adventure, [*new.rules.lines, *new.rules.veils]
        )
        return first

    def play(
        self,
        session: str,
        text: str,
        *,
        actor: str | None = None,
        host: bool = True,
        key: str | None = None,
        after_turn: int | None = None,
        use_model: bool = True,
        watcher: Watcher | None = None,
        shared_by: Seat | None = None,
    ) -> views.Turn:
        """Answer one line: an action, a choice, a rules question or a slash command.

        With no `actor`, it is the character whom the game waits for. A line sent again with the
        same `key` gets its first reply. `after_turn` refuses it if the game is at another turn.
        `shared_by` is the sender's seat, at a table where others are seated too.
        """
        said = player_text(text)
        name = commands.split(said)[0] if said.startswith("/") else None

        def run(journal: Journal) -> views.Turn:
            exchange = Exchange(self.parts, journal, said, self.actor(journal, actor), host, key)
            exchange.use_model = use_model and not journal.setup.referee
            exchange.shared = bool(shared_by)
            exchange.watcher = self._relayed(journal, watcher or Watcher())
            if shared_by and shared_by.character != exchange.actor:
                journal.host_acts_for = exchange.actor
            if key and (earlier := journal.keyed(key)):
                return _again(exchange, earlier)
            command = commands.COMMANDS.get(name or "")
            if not (command and command.after_the_end):
                _require_open(journal, after_turn)
            if name is not None:
                return commands.run(exchange)
            reply = corrections.in_words(exchange) or turn.play(exchange)
            self.parts.background.submit("next", partial(readying.for_the_next_line, exchange))
            return reply

        if commands.is_unhurried(said):
            return run(self.open(session))
        return self._in_turn(session, run)

    def act(
        self,
        session: str,
        call: Call,
        *,
        said: str = "",
        key: str | None = None,
        use_model: bool = False,
    ) -> views.Turn:
        """Run a call that is already filled in. The caller decides who may make it."""
        said = said.strip() and player_text(said)

        def run(journal: Journal) -> views.Turn:
            actor = self.actor(journal, call.actor or None)
            exchange = Exchange(self.parts, journal, said, actor, key=key, use_model=use_model)
            if key and (earlier := journal.keyed(key)):
                return _again(exchange, earlier)
            _require_open(journal, None)
            return turn.play(exchange, partial(turn.resolve, [call]))

        return self._in_turn(session, run)

    def join(self, session: str, choice: str | opening.OwnCharacter) -> str:
        """Add a character to the party, and return their id."""
        journal = self.open(session)
        taken = [*journal.state.characters, *journal.setup.adventure.people]
        try:
            who = opening.character(self.game(journal), choice, taken)
        except Refused as refusal:
            raise BadInput(str(refusal)) from None
        joined = self.act(
            session, Call(tool="host_join", args={"character": who.model_dump_json()})
        )
        if joined.kind == "refusal":
            raise Conflict(joined.narration)
        return who.id

    def open(self, session: str) -> Journal:
        """The whole session, secrets included. Show players only what `views` makes of it."""
        return Journal.open(self.parts.store, session)

    def game(self, journal: Journal) -> Game:
        return self.parts.rulesets.game(journal.setup)

    def table(self, journal: Journal) -> Table:
        """For asking the engine what is legal. Nothing done to it is saved."""
        return Exchange(self.parts, journal, "", "").table()

    def get(self, session: str) -> views.Session:
        journal = self.open(session)
        return views.session(journal, self.game(journal))

    def last(self, session: str) -> views.Turn:
        return self._last(self.open(session))

    def posts(self, session: str, after: int = 0, limit: int | None = None) -> list[views.Post]:
        """The log as players may see it. A later `told` replaces a turn's narration."""
        journal = self.open(session)
        return [views.post(journal, entry) for entry in journal.entries(after, limit)]

    def hints(self, session: str, actor: str | None = None) -> list[str]:
        journal = self.open(session)
        hints = Hints(self.table(journal), self.actor(journal, actor), self.parts.agent)
        return safety.allowed(journal, hints.offered())

    def moves(self, session: str, actor: str | None = None) -> list[views.Move]:
        journal = self.open(session)
        return views.moves(self.table(journal), self.actor(journal, actor))

    def saved(self, limit: int = 100) -> list[views.Summary]:
        """The latest first. One that cannot be read is left out, and does not hide the rest."""
        found, store = [], self.parts.store
        for row in store.latest(limit):
            with suppress(StorageError):
                found.append(views.summary(Journal(store, row)))
        return found

    def branch(self, session: str, turn: int | None = None) -> views.Turn:
        return self._last(branching.branch(self.parts.store, self.open(session), turn))

    def export(self, session: str, *, secrets: bool = False, host: bool = False) -> exports.Export:
        """The `host`'s holds the adventure if an import could not find it by its id."""
        journal = self.open(session)
        adventure = journal.setup.adventure
        own = (
            host
            and self.parts.games.get(journal.setup.game).spec.adventures.get(adventure.id)
            != adventure
        )
        books = lore.books(self.parts.store, journal.setup.lore if secrets or host else ())
        return exports.export(journal, secrets=secrets, adventure=own, books=list(books.values()))

    def restore(self, data: bytes) -> views.Turn:
        saved = exports.parse(data)
        game = self.parts.games.get(saved.game)
        homebrew = self.parts.rulesets.keep(game.id)
        return self._last(exports.restore(self.parts.store, game, saved, homebrew))

    def verify(self, session: str) -> verify.Verdict:
        journal = self.open(session)
        return verify.verify(self.game(journal), journal.setup, journal.entries(), journal.state_at)

    def keep_rules(self) -> None:
        """Before homebrew is replaced: tie games from before copies were kept to today's rules."""
        store = self.parts.store
        for row in store.latest(None):
            with suppress(StorageError, NotFound):
                setup = Journal(store, row).setup
                if not setup.homebrew and (copy := self.parts.rulesets.keep(setup.game)):
                    setup.homebrew = copy
                    store.set_up(row.id, setup.model_dump_json())

    def delete(self, session: str) -> None:
        self.parts.store.session(session)
        memory.forget(self.parts.vectors(), session)
        self.parts.store.delete(session)

    def warm(self, game: str) -> None:
        """Do the first turn's slow work while the player reads. A failure shows in that turn."""
        with suppress(GmError):
            readying.for_a_game(self.parts, game)

    def _relayed(self, journal: Journal, watcher: Watcher) -> Watcher:
        """The sender gets each piece of the narration, and the table the text so far."""
        telling = views.Telling()

        def on_rolled(turn: views.Turn) -> None:
            telling.about = turn.seq
            watcher.on_rolled(turn)

        def on_text(text: str) -> None:
            if not (text := safety.passage(journal, text)):
                return
            telling.narration += text
            watcher.on_text(text)
            if telling.about:
                self.parts.store.signals.send(journal.id, telling.model_dump_json())

        return Watcher(on_rolled, on_text)

    def _in_turn(self, session: str, run: Callable[[Journal], views.Turn]) -> views.Turn:
        with self._guard:
            lock = self._locks.setdefault(session, threading.Lock())
        with lock:
            for _ in range(_RACES):
                # Another process got in first. Nobody has seen these dice, so start again.
                with suppress(Overtaken):
                    return run(self.open(session))
            return run(self.open(session))

    def _last(self, journal: Journal) -> views.Turn:
        post = views.narrated(journal, journal.played(journal.head.tip), journal.state)
        return views.with_state(journal, self.game(journal), post)

    def actor(self, journal: Journal, actor: str | None) -> str:
        """The character named, or else the one whom the game is waiting for."""
        state = journal.state
        if actor is None and state.pending:
            return state.pending.who
        if actor is None:
            able = state.standing("party") or state.party
            return views.waiting_for(self.table(journal)) or able[0].id
        if actor not in {who.id for who in state.party}:
            raise NotFound(f"There is no player's character {actor[:60]!r} in this game.")
        return actor


def _require_open(journal: Journal, after_turn: int | None) -> None:
    if journal.head.closed:
        raise Forbidden("This game is over, and its seed is public. /branch it to play on.")
    if after_turn not in (None, journal.head.turn):
        raise Conflict(
            f"The game is now at turn {journal.head.turn}. Read it, and send yours again."
        )


def _again(exchange: Exchange, earlier: Entry) -> views.Turn:
    if (
        isinstance(earlier, Played | Aside)
        and earlier.said != exchange.said
        and exchange.said[:1] != "/"
    ):
        raise Conflict("That Idempotency-Key was used for another line. Use a new one.")
    if isinstance(earlier, Aside) and earlier.private:
        return exchange.reply(earlier.text, earlier.kind)
    if isinstance(earlier, Played):
        return exchange.view(views.narrated(exchange.journal, earlier), earlier)
    return exchange.view(views.post(exchange.journal, earlier))
