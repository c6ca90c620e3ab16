"""Reads safetensors files. The `safetensors` package cannot give bfloat16 without torch."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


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
        entry = self._header[name]
        start, end = entry["data_offsets"]
        raw = np.fromfile(self._path, np.uint8, end - start, offset=self._start + start)
        if entry["dtype"] == "BF16":
            values = (raw.view("<u2").astype(np.uint32) << 16).view(np.float32)
        else:
            stored = {"F16": "<f2", "F32": "<f4"}[entry["dtype"]]
            values = raw.view(stored).astype(np.float32, copy=False)
        return values.reshape(entry["shape"])
