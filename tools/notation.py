"""Dice notation: `2d6+1`, `d%`, `1d6 + -1`, `2d12kh1+5`, `1d10-1d6`."""

import re
from dataclasses import dataclass

from gm_agent.tools.dice import Dice
from gm_agent.tools.refusal import Refused

MAX_DICE = 100
MAX_SIDES = 1000
MAX_LENGTH = 100

_TERM = re.compile(
    r"(?P<signs>[-+\s]*)"
    r"(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?:k(?P<end>[hl]?)(?P<keep>[0-9]+))?"
    r"|(?P<flat>[0-9]+))\s*"
)


@dataclass(frozen=True)
class Pool:
    count: int
    sides: int
    keep: int
    highest: bool = True
    sign: int = 1


@dataclass(frozen=True)
class Throw:
    dice: list[int]
    sides: list[int]
    total: int
    counted: list[int]
    """For each die, 1 if it is added, -1 if it is taken off, and 0 if it is dropped."""


@dataclass(frozen=True)
class Formula:
    pools: tuple[Pool, ...]
    modifier: int

    def throw(self, dice: Dice) -> Throw:
        faces: list[int] = []
        sides: list[int] = []
        counted: list[int] = []
        for pool in self.pools:
            rolled = [dice.roll(pool.sides) for _ in range(pool.count)]
            ranked = sorted(range(pool.count), key=rolled.__getitem__, reverse=pool.highest)
            counted += [pool.sign * (n in ranked[: pool.keep]) for n in range(pool.count)]
            faces += rolled
            sides += [pool.sides] * pool.count
        total = self.modifier + sum(face * n for face, n in zip(faces, counted, strict=True))
        return Throw(faces, sides, total, counted)


def parse(notation: str) -> Formula:
    text = notation.strip().lower().replace("−", "-")
    if len(text) > MAX_LENGTH:
        raise Refused(f"Dice notation may be at most {MAX_LENGTH} characters long.")
    pools: list[Pool] = []
    modifier = at = 0
    while at < len(text) or not at:
        term = _TERM.match(text, at)
        if not term or (at and not term["signs"].strip()):
            raise Refused(f"{notation!r} is not dice notation. Write it like 2d6+1.")
        sign = -1 if term["signs"].count("-") % 2 else 1
        if term["flat"]:
            modifier += sign * int(term["flat"])
        else:
            pools.append(_pool(term, sign))
        at = term.end()
    if sum(pool.count for pool in pools) > MAX_DICE:
        raise Refused(f"Roll at most {MAX_DICE} dice at once.")
    return Formula(tuple(pools), modifier)


def _pool(term: re.Match[str], sign: int) -> Pool:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = int(term["keep"] or count)
    if not 1 <= sides <= MAX_SIDES:
        raise Refused(f"A die has from 1 to {MAX_SIDES} sides.")
    if not 1 <= keep <= count:
        raise Refused("Roll at least one die, and keep no more than you roll.")
    return Pool(count, sides, keep, term["end"] != "l", sign)
