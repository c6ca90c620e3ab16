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


class RealDice(Dice):
    """Dice that someone has already rolled, in the order that they will be asked for."""

    def __init__(self, faces: list[int]) -> None:
        super().__init__("")
        self._faces = faces

    def roll(self, sides: int) -> int:
        self.counter += 1
        return self._faces[self.counter - 1]


def seal(seed: str) -> str:
    """What is published at the start, so that the seed can be checked at the end."""
    return hashlib.sha256(f"seal:{seed}".encode()).hexdigest()
