"""Answers rules questions. The terminal, HTTP, MCP and play all come through here."""

import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from gm_agent.base.errors import ModelError, NotFound
from gm_agent.base.limits import player_text
from gm_agent.base.settings import Settings
from gm_agent.books.shelf import Shelf
from gm_agent.content.games import Games
from gm_agent.models.model import Model
from gm_agent.rules import wording
from gm_agent.rules.answer import MAX_ANSWER, Answer
from gm_agent.rules.books import from_books
from gm_agent.rules.desk import Asker, Desk
from gm_agent.rules.excerpt import shortened
from gm_agent.search.index import RuleIndex
from gm_agent.tools.game import Game
from gm_agent.tools.names import listed

_READ = 600
_NOT_FOUND = "I found no rule for that in any game. Name the game, and I will show what is nearest."


class Answers:
    def __init__(
        self,
        settings: Settings,
        games: Games,
        shelf: Shelf,
        index: RuleIndex,
        model: Callable[[], Model],
    ) -> None:
        """`model` is called only to word an answer, or for a book's own terms."""
        self._settings = settings
        self._games = games
        self._shelf = shelf
        self._index = index
        self._model = model
        self._desks: dict[Game, Desk] = {}
        self._lock = threading.Lock()

    def games(self) -> list[str]:
        """Every game that can be asked about."""
        return list(dict.fromkeys([*self._games.ids(), *self._shelf.games()]))

    def known(self, game: str) -> str:
        """The id of a game, however its name was typed."""
        id = "-".join(re.findall(r"[^\W_]+", game.casefold()))
        if found := next((each for each in (game, id) if each in self.games()), None):
            return found
        raise NotFound(f"There is no game {game[:60]!r}. Try: {', '.join(self.games())}.")

    def desk(self, game: str) -> Desk:
        with self._lock:
            if (loaded := self._games.get(game)) not in self._desks:
                self._desks[loaded] = Desk(loaded, self._games.rules(game), self._index)
            return self._desks[loaded]

    def answer(
        self,
        question: str,
        *,
        game: str | None = None,
        asker: Asker | None = None,
        earlier: Sequence[str] = (),
        use_model: bool = True,
        among: Sequence[str] | None = None,
    ) -> Answer:
        """`earlier` is the questions before it, oldest first, in case it follows from them.

        `among` is the only games to look in, when none is given.
        """
        # A long preamble ends in its question.
        thread = [text[-_READ:] for text in wording.thread(player_text(question), earlier)]
        games = [self.known(game)] if game else list(self.games() if among is None else among)
        if len(games) > 1:
            games = self._named(games, [*thread, *reversed(earlier)]) or games
        if len(games) != 1:
            return self._whichever(games, thread)
        # A desk works out for itself whether a question follows from the last.
        if games[0] in self._games.ids():
            thread = [thread[0], *(text[-_READ:] for text in reversed(earlier[-wording.CHAIN :]))]
        thread = [self._name(games[0]).sub(" ", text).strip() or text for text in thread]
        return self._within(games[0], thread, asker, use_model=use_model)

    def _within(
        self, game: str, thread: Sequence[str], asker: Asker | None, *, use_model: bool
    ) -> Answer:
        composer = self._composer() if use_model else None
        if game in self._games.ids():
            return self.desk(game).answer(thread[0], thread[:0:-1], asker, composer)
        return from_books(self._index, game, thread, composer, self._model if use_model else None)

    def _composer(self) -> Model | None:
        """The default model is too small to word an answer, so it is not loaded for that."""
        if not self._settings.model or self._settings.tool_mode == "guided":
            return None
        with suppress(ModelError):  # The plain answer needs no model.
            model = self._model()
            return model if model.capable else None
        return None

    def _name(self, game: str) -> re.Pattern[str]:
        """ "In Nexus" will do for nexus-d100, since d100 is no part of a name that people say."""
        first, *rest = game.split("-")
        more = "".join(rf"(?:\W*{re.escape(w)}){'' if w.isalpha() else '?'}" for w in rest)
        return re.compile(rf"(?i)\b(?:in|for|playing|^)\W*(?:the )?{re.escape(first)}{more}\b[,:]?")

    def _named(self, games: Sequence[str], texts: Sequence[str]) -> list[str]:
        found = ([game for game in games if self._name(game).search(t)] for t in texts)
        return next(filter(None, found), [])

    def _whichever(self, games: Sequence[str], thread: Sequence[str]) -> Answer:
        """The one game that knows the question's words and has an answer, or else ask which."""
        found, strange = {}, dict.fromkeys(games, 0.0)
        for game in games:
            if (answer := self._within(game, thread, None, use_model=False)).covered:
                found[game] = answer
                if game in self._games.ids():
                    desk = self.desk(game)
                    strange[game] = desk.strangeness(" ".join(thread))
        best = [game for game in found if strange[game] == min(map(strange.__getitem__, found))]
        if len({found[game].answer for game in best}) == 1:
            return found[best[0]]
        if not best:
            return Answer(answer=_NOT_FOUND, covered=False)
        which = f"That depends on the game. Which do you mean: {listed(best, 'or')}?"
        return Answer(
            answer=shortened(which, MAX_ANSWER),
            working="\n".join(f"{game}: {found[game].answer}" for game in best),
            covered=False,
        )
