"""Checks what the game master depends on, and says what to do about each fault."""

import shutil
from collections.abc import Callable, Iterator

from pydantic import BaseModel

from gm_agent.base.errors import GmError, StorageError
from gm_agent.models.endpoint import Endpoint
from gm_agent.models.failures import Unsupported, explained
from gm_agent.runtime import Runtime

_NEEDED = 200_000_000
_PING = {
    "name": "ping",
    "description": "answers",
    "parameters": {"type": "object", "properties": {}},
}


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
    }
    for name, check in checks.items():
        try:
            yield Check(name=name, ok=True, detail=check(runtime))
        except GmError as error:
            yield Check(name=name, ok=False, detail=str(error))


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
    tokens = model.complete([("user", "Is ice cold?")], grammar='root ::= "yes"', max_tokens=1)
    list(model.stream([("user", "Say hello.")], max_tokens=2))
    has = {
        "streaming": True,
        "log-probabilities": bool(tokens[0].rivals),
        "prefill": isinstance(model, Endpoint) and model.continues,
        "native tool calls": model.capable and _calls_tools(runtime),
    }
    listed = ", ".join(f"{feature} {'yes' if works else 'no'}" for feature, works in has.items())
    return f"{model.name} answers. It has: {listed}"


def _calls_tools(runtime: Runtime) -> bool:
    try:
        with explained(runtime.model.name):
            return bool(runtime.model.chat.bind_tools([_PING]).invoke("Call ping.").tool_calls)
    except Unsupported:
        return False
