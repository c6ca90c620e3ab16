"""The long-lived things that every job shares. Each is made on first use, so that a command pays
only for what it needs."""

from __future__ import annotations

import importlib
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from gm_agent.base.background import Background
from gm_agent.base.errors import Busy, ModelError
from gm_agent.base.progress import OnProgress, Progress, ignore
from gm_agent.base.settings import Settings, load_settings

if TYPE_CHECKING:
    from gm_agent.books.shelf import Shelf
    from gm_agent.content.games import Games
    from gm_agent.content.rules import Rule
    from gm_agent.gm.answers import Answerer
    from gm_agent.gm.check import Check
    from gm_agent.gm.interpreter.agent import Agent
    from gm_agent.gm.notes import Notebook
    from gm_agent.gm.voice import Voice
    from gm_agent.logs.service import Logs
    from gm_agent.models.entailment import Entailment
    from gm_agent.models.model import Model
    from gm_agent.play.broadcast import Broadcast
    from gm_agent.play.keeping import Keeping
    from gm_agent.play.queue import FairQueue
    from gm_agent.play.seating import Seating
    from gm_agent.play.service import Sessions
    from gm_agent.rules.service import Answers
    from gm_agent.search.cache import VectorCache
    from gm_agent.search.embedder import Embedder
    from gm_agent.search.index import RuleIndex
    from gm_agent.search.ingest import Ingester
    from gm_agent.search.vectors import Vectors
    from gm_agent.storage.store import Store

T = TypeVar("T")
_PATIENCE = 1
"""Seconds that closing waits for background work."""


class once(Generic[T]):
    """Like `cached_property`, but made by one thread only, without holding up the others'."""

    def __init__(self, make: Callable[[Runtime], T]) -> None:
        self._make = make

    def __get__(self, runtime: Runtime, _: type | None = None) -> T:
        name, made = self._make.__name__, vars(runtime)
        with made.setdefault(f"_{name}_lock", threading.Lock()):
            if name not in made:
                made[name] = self._make(runtime)
        value: T = made[name]
        return value


class Runtime:
    def __init__(self, settings: Settings | None = None, on_progress: OnProgress = ignore) -> None:
        self.settings = settings or load_settings()
        self.on_progress = on_progress
        self.background = Background()
        self._cleanup = ExitStack()
        self._model_cleanup = ExitStack()
        self._choices = 0

    @once
    def games(self) -> Games:
        from gm_agent.content.games import Games

        return Games(self.settings.home)

    @once
    def model(self) -> Model:
        from gm_agent.models.connect import connect

        choices = self._choices

        def progress(step: Progress) -> None:
            if self._choices != choices:  # So that a download which nobody wants gives up.
                raise ModelError("Another model has been chosen.")
            self._progress(step)

        # openai looks into httpx if any thread has begun to import it, as Chroma does.
        importlib.import_module("httpx")
        return connect(self.settings, self._model_cleanup, progress)

    def forget_model(self) -> None:
        """Close it, so that its next use opens the one that is chosen now."""
        self._choices += 1
        with vars(self).setdefault("_model_lock", threading.Lock()):
            vars(self).pop("model", None)
            self._model_cleanup.close()

    @once
    def embedder(self) -> Embedder:
        from gm_agent.search.embedder import Embedder

        return Embedder(self.settings.threads, self.settings.cache, self._progress)

    @once
    def vectors(self) -> Vectors:
        from gm_agent.search.vectors import Vectors

        vectors = Vectors(self.settings, self.embedder)
        self._cleanup.callback(vectors.close)
        return vectors

    @once
    def books(self) -> Shelf:
        from gm_agent.books.shelf import Shelf

        return Shelf(self.settings.home)

    @once
    def index(self) -> RuleIndex:
        from gm_agent.search.index import RuleIndex

        return RuleIndex(self.settings, self.embedder, self.vectors, self._built_in_rules)

    @once
    def store(self) -> Store:
        from gm_agent.storage.store import Store

        store = Store(self.settings, self.background)
        self._cleanup.callback(store.close)
        return store

    @once
    def agent(self) -> Agent:
        from gm_agent.gm.interpreter.agent import Agent
        from gm_agent.gm.interpreter.lessons import learned
        from gm_agent.gm.interpreter.opinion import Opinion

        embedder = self.embedder
        learn = partial(learned, self.settings.cache, self.written.embed, embedder.in_context)
        return Agent(Opinion(embedder, self.written.embed, learn))

    @once
    def written(self) -> VectorCache:
        from gm_agent.search.cache import VectorCache

        return VectorCache(self.settings.cache, self.embedder)

    @once
    def entailment(self) -> Entailment:
        from gm_agent.gm.check import MODEL
        from gm_agent.models.entailment import Entailment

        return Entailment(MODEL, self.settings.cache, lambda step: self.on_progress(step))

    @once
    def check(self) -> Check:
        from gm_agent.gm.check import Check

        return Check(lambda: self.entailment)

    @once
    def notebook(self) -> Notebook:
        from gm_agent.gm.notes import Notebook

        return Notebook(self.embedder.embed, self.written.embed)

    @once
    def voice(self) -> Voice:
        from gm_agent.gm.voice import Voice

        return Voice(self.notebook, self.check)

    @once
    def answerer(self) -> Answerer:
        from gm_agent.gm.answers import Answerer

        return Answerer(self.notebook, self.check)

    @once
    def sessions(self) -> Sessions:
        from gm_agent.play.parts import Parts
        from gm_agent.play.rulesets import Rulesets
        from gm_agent.play.service import Sessions

        parts = Parts(
            games=self.games,
            rulesets=Rulesets(self.settings.home, self.games),
            store=self.store,
            background=self.background,
            token_cap=self.settings.token_cap,
            model=lambda: self.model,
            agent=lambda: self.agent,
            notebook=lambda: self.notebook,
            voice=lambda: self.voice,
            answerer=lambda: self.answerer,
            check=lambda: self.check,
            answers=lambda: self.answers,
            embedder=lambda: self.embedder,
            index=lambda: self.index,
            vectors=lambda: self.vectors,
        )
        return Sessions(parts)

    @once
    def keeping(self) -> Keeping:
        from gm_agent.play.keeping import Keeping

        return Keeping(self.sessions.parts)

    @once
    def queue(self) -> FairQueue:
        from gm_agent.play.queue import FairQueue

        return FairQueue(self.background, self.settings.concurrency)

    @once
    def seating(self) -> Seating:
        from gm_agent.play.seating import Seating

        return Seating(self.sessions, self.queue)

    @once
    def broadcast(self) -> Broadcast:
        from gm_agent.play.broadcast import Broadcast

        return Broadcast(self.sessions)

    @once
    def answers(self) -> Answers:
        from gm_agent.rules.service import Answers

        return Answers(self.settings, self.games, self.books, self.index, lambda: self.model)

    @once
    def ingester(self) -> Ingester:
        from gm_agent.search.ingest import Ingester

        return Ingester(self.books, self.index, self.games, self._progress)

    @once
    def logs(self) -> Logs:
        from gm_agent.logs.service import Logs

        return Logs(self.games, lambda: self.model, lambda: self.check)

    def _built_in_rules(self, game: str) -> Sequence[Rule]:
        return self.games.rules(game) if game in self.games.ids() else ()

    def _progress(self, step: Progress) -> None:
        if self.background.stopping.is_set():
            raise Busy("gm-agent is stopping.")  # So that a download or an index gives up.
        self.on_progress(step)

    def close(self) -> None:
        self.background.stopping.set()
        self._model_cleanup.close()  # First, which frees any thread that is waiting on the model.
        self.background.close(_PATIENCE, then=self._release)

    def _release(self) -> None:
        self._model_cleanup.close()  # A job may have started it in the meantime.
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
