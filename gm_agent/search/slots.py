"""Folders for embedded Chroma, which is not safe across processes: each process gets its own."""

import itertools
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Slot:
    """The first free folder under `root`, held until `release`.

    A folder is reused only if it is exactly as a clean exit left it. Chroma can crash the process
    on a half-written file, and everything in it can be made again.
    """

    def __init__(self, root: Path) -> None:
        root.mkdir(parents=True, exist_ok=True)
        for number in itertools.count():
            self._lock = FileLock(root / f"{number}.lock", thread_local=False)
            with suppress(Timeout):
                self._lock.acquire(blocking=False)
                break
        self.folder = root / str(number)
        self._seal = root / f"{number}.seal"
        self._claim = root / f"{number}.claim"
        self._token = f"{os.getpid()} {uuid.uuid4()}".encode()
        try:
            if _read(self._seal) != self._fingerprint():
                shutil.rmtree(self.folder, ignore_errors=True)
            self._seal.unlink(missing_ok=True)
            self.folder.mkdir(exist_ok=True)
            self._claim.write_bytes(self._token)
        except OSError:
            self._lock.release()
            raise

    @property
    def held(self) -> bool:
        """False once someone deletes the index, after which another process may take the slot."""
        return _read(self._claim) == self._token

    def release(self, *, keep: bool) -> None:
        with suppress(OSError):
            if keep and self.held:
                self._seal.write_bytes(self._fingerprint())
        self._lock.release()

    def _fingerprint(self) -> bytes:
        files = sorted((path, path.stat()) for path in self.folder.rglob("*") if path.is_file())
        listing = [(path.name, stat.st_size, stat.st_mtime_ns) for path, stat in files]
        return repr(listing).encode()


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None
