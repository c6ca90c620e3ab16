"""The embedded server keeps one prompt cached in each slot: the move picker's, the narrator's…"""

import threading

SLOTS = 4


class Slots:
    """Left to itself, the server sends a retry to a free slot, which reads the prompt anew."""

    def __init__(self) -> None:
        self._by_prefix: dict[str, int] = {}
        self._lock = threading.Lock()

    def of(self, prefix: str) -> int:
        """The prefix's own slot, which is at first the one unused for longest."""
        with self._lock:
            used = self._by_prefix
            if prefix not in used:
                used[prefix] = len(used) if len(used) < SLOTS else used.pop(next(iter(used)))
            used[prefix] = used.pop(prefix)
            return used[prefix]
