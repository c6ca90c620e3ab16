"""Reads safetensors files. The `safetensors` package cannot give bfloat16 without torch."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_STORED = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


class Weights:
    """Each tensor is read when it is asked for, so that a large file needs little memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(size))
        self._start = 8 + size
        self.names = [name for name in self._header if name != "__metadata__"]

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return _widened(self._mapped(name))

    def rows(self, name: str, numbers: Sequence[int]) -> NDArray[np.float32]:
        """Some rows of a table that is too large to keep in memory."""
        return _widened(self._mapped(name)[list(numbers)])

    def _mapped(self, name: str) -> NDArray[Any]:
        entry = self._header[name]
        offset = self._start + entry["data_offsets"][0]
        return np.memmap(self._path, _STORED[entry["dtype"]], "r", offset, tuple(entry["shape"]))


def _widened(stored: NDArray[Any]) -> NDArray[np.float32]:
    if stored.dtype == _STORED["BF16"]:
        return (np.array(stored, np.uint32) << 16).view(np.float32)
    return np.array(stored, np.float32)
