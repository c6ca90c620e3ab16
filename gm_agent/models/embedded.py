"""Starts and stops llama.cpp on loopback, in a child process so that its crash is not ours."""

import json
import secrets
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from gm_agent.base.errors import ModelError
from gm_agent.base.settings import Settings


class EmbeddedServer:
    def __init__(self, path: Path, settings: Settings) -> None:
        self.path, self.folder = path, settings.cache / "prompts"
        self.key = secrets.token_urlsafe()  # Other users and web pages can reach loopback too.
        self._job = {
            "path": str(path),
            "folder": str(self.folder),
            "key": self.key,
            "threads": settings.threads,
            "context": settings.context,
        }
        self._running: tuple[subprocess.Popen[str], IO[str]] | None = None
        self._url = ""
        self._closed = False
        self._lock = threading.Lock()

    def start(self) -> tuple[subprocess.Popen[str], IO[str]]:
        """The process and its log. It does not wait for the model to load."""
        if self._running and self._running[0].poll() is None:
            return self._running
        self.stop()
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        log = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "gm_agent.models.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            errors="replace",
        )
        self._running = process, log
        print(json.dumps(self._job), file=process.stdin, flush=True)
        return process, log

    def url(self) -> str:
        """Where it listens, after starting it if it is not running."""
        with self._lock:
            if self._closed:  # A thread that is still warming up must not start it again.
                raise ModelError("The model has been closed.")
            process, log = self.start()
            self._url = self._url or self._ready(process, log)
            return self._url

    def _ready(self, process: subprocess.Popen[str], log: IO[str]) -> str:
        for line in process.stdout or ():
            if line.startswith("ready "):
                return f"{line.split()[1]}/v1"
        log.seek(0)
        cause = next((line.strip() for line in log if "error" in line.lower()), "it exited")
        self.stop()
        raise ModelError(
            f"llama.cpp could not load {self.path.name} ({cause[:200]}). "
            "Check that the file is whole and fits in memory, or change GM_MODEL."
        )

    def close(self) -> None:
        self._closed = True
        self.stop()

    def stop(self) -> None:
        if running := self._running:
            self._running, self._url = None, ""
            process, log = running
            process.kill()
            process.communicate()
            log.close()
