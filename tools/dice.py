"""Seeded dice. Each die is fixed by the seed and its place in line, so any game can be replayed."""

import hashlib


class Dice:
    def __init__(self, seed: str, counter: int = 0) -> None:
        self._seed = seed
        self.counter = counter

    def roll(self, sides: int) -> int:
        # A hash, unlike `random`, is the same on every Python and tells nothing of the next die.
        digest = hashlib.sha256(f"{self._seed}:{self.counter}".encode()).digest()
        self.counter += 1
        return int.from_bytes(digest) % sides + 1


def seal(seed: str) -> str:
    """What is published at the start, so that the seed can be checked at the end."""
    return hashlib.sha256(f"seal:{seed}".encode()).hexdigest()
