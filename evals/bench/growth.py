"""What a long game costs, and what starting up does."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from gm_agent.evals.bench.games import Played, timed
from gm_agent.evals.bench.timing import Timed, gigabytes
from gm_agent.evals.report import Measure
from gm_agent.journal import branching
from gm_agent.journal.opening import NewGame
from gm_agent.journal.records import Entry
from gm_agent.models.choice import current
from gm_agent.models.embedded import EmbeddedServer
from gm_agent.models.source import find_gguf
from gm_agent.runtime import Runtime
from gm_agent.tools.tool import Call

_LINES = (
    "I stretch my legs.",
    "I hum a tune to myself.",
    "I check my boots.",
    "I sit down for a moment.",
    "I yawn, and rub my eyes.",
    "I take a deep breath.",
    "I straighten my collar.",
)
_MEMORY_TURNS = 200


def ratio(name: str, top: float, bottom: float, target: str, n: int | None = None) -> Measure:
    return Measure(name=name, value=top / (bottom or 1e-9), unit="x", target=target, n=n)


def _scripted(runtime: Runtime, turns: int) -> str:
    """A session with that many quiet turns, each in different words."""
    sessions = runtime.sessions
    session = sessions.create(NewGame(game=runtime.games.ids()[0], seed=1)).session
    sessions.act(session, Call(tool="pause"))
    journal = sessions.open(session)
    opening, quiet = branching.standing(journal.entries())
    cases = Path(__file__).parent.parent / "memory" / "dev.jsonl"
    facts = [json.loads(line)["fact"] for line in cases.read_text("utf-8").splitlines()]
    log: list[Entry] = [opening]
    for number, fact in enumerate(islice(cycle(facts), turns), 1):
        own = {"seq": number + 1, "number": number, "said": f"On day {number}: {fact}"}
        log.append(quiet.model_copy(update=own))
    return branching.inherit(runtime.store, journal.setup, log).id


def long_game(runtime: Runtime, model: Timed) -> list[Measure]:
    runtime.sessions.warm(runtime.games.ids()[0])
    early, late = (
        [timed(runtime, model, session, Played(said, False)) for said in _LINES][1:]
        for session in (_scripted(runtime, 20), _scripted(runtime, 500))
    )
    measures = []
    for name, key in (("time", "seconds"), ("prompt size", "prompt")):
        top, bottom = (statistics.median(getattr(t, key) for t in each) for each in (late, early))
        name = f"{name} at turn 500, over turn 20"
        measures.append(ratio(name, top, bottom, "at most 1.1", len(late)))
    return measures


def opening(runtime: Runtime) -> Measure:
    """Each quiet turn has at least one event."""
    small, large = _scripted(runtime, 100), _scripted(runtime, 10_000)
    times = [_median(partial(runtime.sessions.last, each), 25) for each in (large, small)]
    return ratio("opening 10,000 turns, over 100", times[0], times[1], "at most 2", 25)


def memory(runtime: Runtime, model: Timed) -> Measure:
    """The chat model speaks on every twentieth turn. Everything else runs on all of them."""
    session, sizes = _scripted(runtime, 1), []
    for number, said in enumerate(islice(cycle(_LINES), _MEMORY_TURNS)):
        model.reads = model.writes = number % 20 == 0
        if runtime.sessions.play(session, f"{said} It is minute {number}.").state.ending:
            runtime.sessions.play(session, "/undo")
        sizes.append(gigabytes())
    model.reads = model.writes = True
    return ratio("memory at turn 200, over turn 20", sizes[-1], sizes[20], "flat", _MEMORY_TURNS)


def start(runtime: Runtime) -> list[Measure]:
    settings = runtime.settings
    if current(settings).provider:
        return []
    path = find_gguf(current(settings).model, settings.cache, runtime.on_progress)
    server = EmbeddedServer(path, settings)
    command = [sys.executable, "-m", "gm_agent", "play", "--game", runtime.games.ids()[0]]
    env = os.environ | {"GM_HOME": str(settings.home), "GM_DATABASE_URL": "", "GM_CHROMA_URL": ""}
    env["GM_MODEL"] = str(path)
    loads, starts = [], []
    for _ in range(3):
        loads.append(_median(server.url, 1))
        server.stop()
        began, pipe = time.perf_counter(), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env) as game:
            shown = b""
            while game.stdout and not shown.endswith(b"\n> ") and (byte := game.stdout.read(1)):
                shown += byte
            starts.append(time.perf_counter() - began)
            game.communicate()
    load, first = statistics.median(loads), statistics.median(starts)
    return [
        Measure(name="warm start to the first prompt", value=first, unit="s", n=3),
        ratio("warm start, over loading the model", first, load, "at most 2", 3),
    ]


def _median(work: Callable[[], object], times: int) -> float:
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)
