"""The one door to Chroma, embedded or on a server.

Chroma holds only derived data. Every search names the texts that the collection should hold, and
the collection is first made to match. So it cannot go stale, and losing it loses nothing.
"""

import atexit
import hashlib
import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from gm_agent.base.errors import GmError, StorageError
from gm_agent.base.settings import Settings
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Embedder, Matrix
from gm_agent.search.slots import Slot

if TYPE_CHECKING:
    from chromadb import Collection

_T = TypeVar("_T")

_BATCH = 2000
_OPEN_COLLECTIONS = 512
_SERVER_TIMEOUT = 10
_RETRY_AFTER = 15

log = logging.getLogger(__name__)


class Match(NamedTuple):
    position: int
    """Of the text, among those searched. Equal texts match once, as the first."""
    similarity: float


@dataclass(frozen=True)
class _Synced:
    collection: "Collection"
    texts: tuple[str, ...]
    positions: dict[str, int]


class Vectors:
    def __init__(self, settings: Settings, embedder: Embedder) -> None:
        self._url = settings.chroma_url
        self._root = settings.home / "index"
        self._embedder = embedder
        self._lock = threading.RLock()
        self._client: Any = None
        self._slot: Slot | None = None
        self._synced: OrderedDict[str, _Synced] = OrderedDict()
        self._down_until = 0.0

    def search(
        self, name: str, texts: Sequence[str], query: str, k: int, *, embed: Embed | None = None
    ) -> list[Match]:
        """The `k` of `texts` nearest to `query`, best first.

        Only texts that are new to the collection `name` are embedded, by `embed` if it is given.
        While Chroma is out of reach, the search is done in memory.
        """
        if not texts or k < 1:
            return []
        vector = self._embedder.embed([query])
        embed = embed or self._embedder.embed
        if time.monotonic() >= self._down_until:
            try:
                return self._healing(lambda: self._query(name, tuple(texts), vector, k, embed))
            except StorageError as error:
                self._down_until = time.monotonic() + _RETRY_AFTER
                log.warning("%s Searching without it for now.", error)
        first = {text: position for position, text in reversed(list(enumerate(texts)))}
        positions = list(first.values())
        similarities = embed(list(first)) @ vector[0]
        return [Match(positions[i], float(similarities[i])) for i in np.argsort(-similarities)[:k]]

    def sync(self, name: str, texts: Sequence[str], *, embed: Embed | None = None) -> None:
        """Do now the indexing that the next search of these texts would do."""
        self._healing(lambda: self._sync(name, tuple(texts), embed or self._embedder.embed))

    def delete(self, name: str) -> None:
        from chromadb.errors import NotFoundError

        def drop() -> None:
            self._synced.pop(name, None)
            with suppress(NotFoundError):
                self._connect().delete_collection(self._collection_name(name))

        self._healing(drop)

    def check(self) -> str:
        """Where the index is. Raises `StorageError` if it cannot be used."""
        self._healing(lambda: self._connect().count_collections())
        return "a Chroma server" if self._url else f"embedded Chroma in {self._root}"

    def close(self) -> None:
        with self._lock:
            self._disconnect(keep=True)

    def _healing(self, work: Callable[[], _T]) -> _T:
        """Run `work`, and once more on a fresh index if it fails."""
        with self._lock:
            for _ in range(2):
                try:
                    return work()
                except (GmError, KeyboardInterrupt, SystemExit):
                    raise
                except BaseException as error:  # noqa: BLE001  A Rust panic is no Exception.
                    connected, cause = self._client is not None, error
                    self._disconnect(keep=False)
                    if self._url and not connected:
                        break
        reason = type(cause).__name__
        if self._url:
            message = f"The Chroma server is not answering ({reason}). Check GM_CHROMA_URL."
        else:
            message = f"The index in {self._root} cannot be written ({reason}). Check the disk."
        raise StorageError(message) from cause

    def _query(
        self, name: str, texts: tuple[str, ...], vector: Matrix, k: int, embed: Embed
    ) -> list[Match]:
        synced = self._sync(name, texts, embed)
        k = min(k, len(synced.positions))
        found = synced.collection.query(vector, n_results=k, include=["distances"])
        ids, distances = found["ids"][0], (found["distances"] or [[]])[0]
        if not ids:
            raise LookupError("The collection was emptied.")
        # An id that we do not know means another worker changed the collection: sync and retry.
        return [Match(synced.positions[i], 1 - d) for i, d in zip(ids, distances, strict=True)]

    def _sync(self, name: str, texts: tuple[str, ...], embed: Embed) -> _Synced:
        client = self._connect()
        synced = self._synced.get(name)
        if synced and synced.collection.count() != len(synced.positions):
            synced = None  # Another worker changed it.
        if synced and synced.texts == texts:
            self._synced.move_to_end(name)
            return synced
        if synced:
            collection, held = synced.collection, set(synced.positions)
        else:
            collection, held = self._open(client, name)
        positions: dict[str, int] = {}
        for position, text in enumerate(texts):
            positions.setdefault(_digest(text), position)
        self._synced.pop(name, None)
        stale = list(held - positions.keys())
        for start in range(0, len(stale), _BATCH):
            collection.delete(stale[start : start + _BATCH])
        new = [key for key in positions if key not in held]
        if new:
            vectors = embed([texts[positions[key]] for key in new])
            for start in range(0, len(new), _BATCH):
                collection.upsert(new[start : start + _BATCH], vectors[start : start + _BATCH])
        self._synced[name] = synced = _Synced(collection, texts, positions)
        if len(self._synced) > _OPEN_COLLECTIONS:
            self._synced.popitem(last=False)
        return synced

    def _open(self, client: Any, name: str) -> "tuple[Collection, set[str]]":
        """The collection, and the ids that it holds."""
        collection = client.get_or_create_collection(
            self._collection_name(name),
            configuration={"hnsw": {"space": "cosine", "ef_search": 200}},
            embedding_function=None,
        )
        held: set[str] = set()
        for offset in range(0, collection.count(), _BATCH * 5):
            held.update(collection.get(include=[], limit=_BATCH * 5, offset=offset)["ids"])
        return collection, held

    def _collection_name(self, name: str) -> str:
        return f"gm-{_digest(f'{self._embedder.name} {name}')}"

    def _connect(self) -> Any:
        if self._slot and not self._slot.held:
            self._disconnect(keep=False)
        if self._client is None:
            import chromadb
            from chromadb.config import Settings as Options

            options = Options(anonymized_telemetry=False)
            if self._url:
                self._client = _server_client(self._url, options)
            else:
                self._slot = Slot(self._root)
                self._client = chromadb.PersistentClient(self._slot.folder, options)
            atexit.register(self.close)
        return self._client

    def _disconnect(self, *, keep: bool) -> None:
        atexit.unregister(self.close)
        self._synced.clear()
        if self._client is not None:
            with suppress(Exception):
                self._client.close()
        if self._slot:
            self._slot.release(keep=keep)
        self._client = self._slot = None


def _server_client(url: str, options: Any) -> Any:
    import chromadb
    import httpx

    url = (url if "://" in url else f"http://{url}").rstrip("/")
    # Chroma's client has no timeout and no setting for one, so a hung server would hang a turn.
    httpx.get(f"{url}/api/v2/heartbeat", timeout=_SERVER_TIMEOUT).raise_for_status()
    client: Any = chromadb.HttpClient(url, settings=options)
    client._server._session.timeout = _SERVER_TIMEOUT
    return client


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
