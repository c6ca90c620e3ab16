"""What a crowd of listeners costs the server, over HTTP on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import httpx2
import psutil

from gm_agent.evals.bench.growth import ratio
from gm_agent.evals.report import Measure

_CROWD = 30
_POSTS = 40
_TO_START = 600
"""Tenths of a second."""


def measure(game: str) -> Measure:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "gm_agent", "serve", "--port", str(port)]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = {name: value for name, value in os.environ.items() if not name.startswith("GM_")}
        env |= {"GM_HOME": home, "GM_MODEL": "none.gguf"}
        quiet = subprocess.DEVNULL
        with (
            subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as server,
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
        ):
            try:
                _wait_for(http)
                process = psutil.Process(server.pid)
                _, one, crowd = (_cpu(http, process, game, size) for size in (1, 1, _CROWD))
            finally:
                server.kill()
    return ratio(f"CPU for {_CROWD} listeners, over one", crowd, one, "at most 3", _POSTS)


def _wait_for(http: httpx2.Client) -> None:
    for _ in range(_TO_START):
        with suppress(httpx2.TransportError):
            http.get("/healthz")
            return
        time.sleep(0.1)


def _cpu(http: httpx2.Client, server: psutil.Process, game: str, listeners: int) -> float:
    """Seconds for a run of posts, each of which every listener reads."""
    made = http.post("/v1/sessions", json={"game": game}).json()
    path, seat = f"/v1/sessions/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    with ExitStack() as held:
        streams = [
            held.enter_context(http.stream("GET", f"{path}/events", headers=seat)).iter_lines()
            for _ in range(listeners)
        ]
        spent = []
        for number in range(_POSTS + 1):
            mark = f"roll number {number};"
            http.post(f"{path}/turns", json={"text": f"/roll 2d6 for {mark}"}, headers=seat)
            for stream in streams:
                next(line for line in stream if mark in line)
            spent.append(sum(server.cpu_times()[:2]))
    return spent[-1] - spent[0]
