"""Keeps what the embedded model has read of each fixed prompt on disk, for the next start."""

import json
import secrets
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import httpx2

from gm_agent.base.text import digest
from gm_agent.models.embedded import EmbeddedServer
from gm_agent.models.model import Message

KEPT = 16
"""Files of 20 to 140 MB each, on the default model."""
_IN_MEMORY = 4
"""As many as the server surely still holds. Any other is read back from disk, which is quick."""


class Prefixes:
    """A file holds its own tokens, so a wrong one costs time and never changes a reply."""

    def __init__(self, server: EmbeddedServer) -> None:
        self._server = server
        self._loaded: deque[Sequence[Message]] = deque(maxlen=_IN_MEMORY)
        self._lock = threading.Lock()

    def load(self, messages: Sequence[Message], read: Callable[[], int]) -> None:
        """`read` has the model read the messages, and says how many tokens they are."""
        with self._lock:
            if messages in self._loaded:
                self._loaded.remove(messages)
            else:
                self._load(messages, read)
            self._loaded.append(messages)

    def _load(self, messages: Sequence[Message], read: Callable[[], int]) -> None:
        model = self._server.path
        identity = [model.name, model.stat().st_mtime_ns, version("xllamacpp"), messages]
        name = digest(json.dumps(identity))[:32]
        file = self._server.folder / f"{name}.kv"
        restored = file.exists() and self._restore(file)
        tokens = read()
        with suppress(OSError):  # A full or read-only disk only slows the next start.
            if restored:
                file.touch()
            else:
                self._save(file, tokens)

    def _restore(self, file: Path) -> bool:
        # An unrelated prompt makes the server set aside the one that restoring would overwrite.
        self._post("completion", prompt=".", n_predict=1)
        return bool(self._post("slots/0?action=restore", filename=file.name))

    def _save(self, file: Path, tokens: int) -> None:
        draft = file.with_name(f"{secrets.token_hex(8)}.kv")
        saved = self._post("slots/0?action=save", filename=draft.name).get("n_saved")
        # If a turn got in first, the slot holds a player's words, which are not ours to keep.
        if saved == tokens:
            draft.replace(file)
        draft.unlink(missing_ok=True)
        for old in sorted(file.parent.glob("*.kv"), key=lambda f: -f.stat().st_mtime)[KEPT:]:
            old.unlink()

    def _post(self, route: str, **body: object) -> dict[str, object]:
        """Empty if it fails."""
        url = f"{self._server.url().removesuffix('v1')}{route}"
        headers = {"Authorization": f"Bearer {self._server.key}"}
        try:
            reply = httpx2.post(url, json=body, headers=headers, timeout=120, trust_env=False)
        except httpx2.HTTPError:
            return {}
        return dict(reply.json()) if reply.is_success else {}
