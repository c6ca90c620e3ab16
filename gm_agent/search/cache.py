"""Vectors of the built-in texts, kept by content so that a new home embeds nothing."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from gm_agent.search.embedder import Embedder, Matrix

_IN_MEMORY = 12
"""Lists of texts, such as all that one person can be asked."""


class VectorCache:
    """`Embedder.embed`, remembered on disk. A damaged or unwritable cache only costs time."""

    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self._path = folder / "vectors-1.sqlite"
        self._embedder = embedder
        self._lately = lru_cache(maxsize=_IN_MEMORY)(self._embed)

    def embed(self, texts: Sequence[str]) -> Matrix:
        """Not to be changed in place, since the next caller may be given the same."""
        return self._lately(tuple(texts))

    def _embed(self, texts: Sequence[str]) -> Matrix:
        keys = [self._key(text) for text in texts]
        known = self._read(keys)
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        if missing:
            rows = self._embedder.embed(list(missing.values()))
            new = {key: row.tobytes() for key, row in zip(missing, rows, strict=True)}
            with suppress(OSError, sqlite3.Error), closing(self._connect()) as db, db:
                db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
            known |= new
        joined = bytearray().join(known[key] for key in keys)
        return np.frombuffer(joined, np.float32).reshape(-1, self._embedder.dimensions)

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self._embedder.name}\n{text}".encode(errors="replace")).digest()

    def _read(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        query = "SELECT key, vector FROM vectors WHERE key = ? AND length(vector) = ?"
        size = 4 * self._embedder.dimensions
        try:
            with closing(self._connect()) as db:
                return dict(row for key in keys for row in db.execute(query, (key, size)))
        except (OSError, sqlite3.OperationalError):
            return {}
        except sqlite3.DatabaseError:
            with suppress(OSError):
                self._path.unlink()
            return {}

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self._path)
        try:
            db.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        except sqlite3.Error:
            db.close()
            raise
        return db
