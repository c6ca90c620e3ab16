"""Starts and stops llama.cpp on loopback, in a child process so that its crash is not ours."""

import json
import secrets
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from gm_agent.errors import ModelError


class EmbeddedServer:
    def __init__(self, path: Path, threads: int | None, context: int) -> None:
        self.path = path
        self.key = secrets.token_urlsafe()  # Other users and web pages can reach loopback too.
        self._job = {"path": str(path), "key": self.key, "threads": threads, "context": context}
        self._process: subprocess.Popen[str] | None = None
        self._url = ""
        self._lock = threading.Lock()

    def url(self) -> str:
        """Where it listens, after starting it if it is not running."""
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._start()
            return self._url

    def _start(self) -> None:
        self.stop()
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-m", "gm_agent.llm.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                errors="replace",
            )
            assert process.stdin and process.stdout
            print(json.dumps(self._job), file=process.stdin, flush=True)
            for line in process.stdout:
                if line.startswith("ready "):
                    self._url = f"{line.split()[1]}/v1"
                    return
            self.stop()
            log.seek(0)
            cause = next((line.strip() for line in log if "error" in line.lower()), "it exited")
        raise ModelError(
            f"llama.cpp could not load {self.path.name} ({cause[:200]}). "
            "Check that the file is whole and fits in memory, or change GM_MODEL."
        )

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()
