"""Dice that a test controls."""

from gm_agent.tools.dice import Dice


class LoadedDice(Dice):
    """Shows the given faces in order. Running out, or a face that the die lacks, fails the test."""

    def __init__(self, *faces):
        super().__init__("loaded")
        self.faces = list(faces)

    def load(self, *faces):
        """Replace the faces that have not been rolled yet."""
        self.faces[self.counter :] = faces

    @property
    def left(self):
        return self.faces[self.counter :]

    def roll(self, sides):
        assert self.left, f"an unexpected d{sides} was rolled after {self.faces}"
        face = self.left[0]
        assert 1 <= face <= sides, f"a d{sides} has no {face}"
        self.counter += 1
        return face


def two_d6(total):
    """Two faces that add up to `total`."""
    return total // 2, total - total // 2
