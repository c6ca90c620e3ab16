"""Checks what the game master depends on, and says what to do about each fault."""

import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from gm_agent.base.errors import GmError, ModelError, StorageError
from gm_agent.base.progress import Progress
from gm_agent.content.folder import built_in
from gm_agent.journal.opening import NewGame
from gm_agent.journal.records import Narrated
from gm_agent.models.endpoint import Endpoint
from gm_agent.runtime import Runtime

_NEEDED = 200_000_000


class Check(BaseModel):
    name: str
    ok: bool
    detail: str


def examine(runtime: Runtime) -> Iterator[Check]:
    checks: dict[str, Callable[[Runtime], str]] = {
        "disk": _disk,
        "database": lambda runtime: runtime.store.database.check(),
        "index": _index,
        "model": _model,
        "turn": _turn,
    }
    for name, check in checks.items():
        try:
            yield Check(name=name, ok=True, detail=check(runtime))
        except GmError as error:
            yield Check(name=name, ok=False, detail=str(error))
            if check is _model:
                return  # A turn would only wait for the same failure.


def _disk(runtime: Runtime) -> str:
    found = []
    for folder in (runtime.settings.home, runtime.settings.cache):
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if (free := shutil.disk_usage(existing).free) < _NEEDED:
            raise StorageError(f"Only {free / 1e6:.0f} MB is free for {folder}. Free some space.")
        found.append(f"{free / 1e9:.1f} GB free for {folder}")
    return ", and ".join(found)


def _index(runtime: Runtime) -> str:
    where, games = runtime.vectors.check(), runtime.answers.games()
    for game in games:
        runtime.index.refresh(game)
    return f"{sum(len(runtime.index.rules(game)) for game in games):,} rules, in {where}"


def _model(runtime: Runtime) -> str:
    model = runtime.model
    if not "".join(model.stream([("user", "Say hello.")], max_tokens=8)).strip():
        raise ModelError(f"The model {model.name} answers with no words. Choose another.")
    if not isinstance(model, Endpoint):
        return f"{model.name} answers"
    served, dialect = model.chat.served, model.chat.dialect
    notes = [
        f"It is taken for a {'capable' if model.capable else 'small'} model.",
        f"Its context is {served.context:,} tokens." if served.context else "",
        *(f"It refuses {name}={value}." for name, value in dialect.refused),
    ]
    return " ".join(filter(None, [f"{model.name} answers, on {served.provider.title}.", *notes]))


def _beside(runtime: Runtime, home: str) -> Runtime:
    own = {"home": Path(home), "database_url": None, "chroma_url": None, "token_cap": None}
    made = Runtime(runtime.settings.model_copy(update=own), runtime.on_progress)
    vars(made).update(model=runtime.model, embedder=runtime.embedder)
    return made


def _threatening(runtime: Runtime) -> str:
    """A game in which a threat is one roll, with no choice before its story."""
    return next(id for id in built_in() if "bully" in runtime.games.get(id).tools)


def _turn(runtime: Runtime) -> str:
    """In a home of its own, so that it leaves no saved game."""
    runtime.on_progress(Progress("Playing a turn, which on a CPU takes minutes the first time"))
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, _beside(runtime, home) as own:
        session = own.sessions.create(NewGame(game=_threatening(own), seed=1)).session
        foe = own.sessions.open(session).state.standing("foe")[0]
        line = f"I threaten {foe.name} with a beating"
        began = time.perf_counter()
        turn = own.sessions.play(session, line)
        seconds = time.perf_counter() - began
        told = [e for e in own.sessions.open(session).entries() if isinstance(e, Narrated)]
    if turn.warning:
        raise ModelError(turn.warning.removesuffix(" The turn stands, and /retell tries again."))
    if not (turn.calls and told):
        raise ModelError(f"{line!r} was not played: {turn.narration} Try another model.")
    written, stopped = told[-1].written, told[-1].stopped
    if not (written or stopped):
        raise ModelError(f"The model {runtime.model.name} wrote no narration. Choose another.")
    how = "native tool calls" if runtime.model.capable else "the short syntax"
    return (
        f"{line!r} was read as {', '.join(call.tool for call in turn.calls)}, by {how}, in a turn "
        f"of {seconds:.1f} s and {turn.tokens:,} tokens. The check passed {len(written)} of "
        f"{len(written) + len(stopped)} sentences. {' '.join(written)}"
    ).strip()
