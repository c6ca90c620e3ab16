from collections import Counter
from itertools import product

import pytest
from icepool import d

from gm_agent.tools import notation
from gm_agent.tools.dice import Dice
from gm_agent.tools.pbta import roll
from gm_agent.tools.refusal import Refused
from tests.support.dice import LoadedDice


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("2d6+1", (3, 4), 8),
        ("1d6 + -1", (4,), 3),
        ("1d6-6", (2,), -4),
        ("1d6 - -1", (2,), 3),
        ("+1", (), 1),
        ("-1", (), -1),
        (" D20 − 2 ", (20,), 18),
        ("d%", (100,), 100),
        ("2d12kh1+5", (3, 9), 14),
        ("2d12kl1", (3, 9), 3),
        ("1d10-1d6", (2, 6), -4),
    ],
)
def test_notation(formula, faces, total):
    throw = notation.parse(formula).throw(LoadedDice(*faces))
    assert (throw.dice, throw.total) == (list(faces), total)


@pytest.mark.parametrize(
    "formula",
    ["", "d", "2d", "2d6+", "2d6 3", "0d6", "1d0", "1d1001", "101d6", "60d6+60d6", "2d6k3",
     "2d6k0", "1d6*2", "٢d٦", "1.5d6", "1+" * 60 + "1"],
)  # fmt: skip
def test_bad_notation_is_refused(formula):
    with pytest.raises(Refused):
        notation.parse(formula)


@pytest.mark.parametrize(
    ("formula", "sides", "oracle"),
    [
        ("2d6+1", (6, 6), 2 @ d(6) + 1),
        ("3d4kh2", (4, 4, 4), d(4).highest(3, 2)),
        ("2d8kl1", (8, 8), d(8).lowest(2, 1)),
        ("1d10-1d6", (10, 6), d(10) - d(6)),
    ],
)
def test_every_throw_matches_icepool(formula, sides, oracle):
    throws = product(*(range(1, count + 1) for count in sides))
    totals = Counter(notation.parse(formula).throw(LoadedDice(*faces)).total for faces in throws)
    assert totals == dict(oracle.items())


@pytest.mark.parametrize("modifier", range(-6, 9))
def test_odds_match_icepool(modifier):
    bands = (2 @ d(6) + modifier).map(lambda t: "strong" if t > 9 else "weak" if t > 6 else "miss")
    exact = {band: float(bands.probability(band)) for band in ("strong", "weak", "miss")}
    assert roll.odds(modifier) == pytest.approx(exact)


def test_seeded_dice_are_fair():
    dice, throws = Dice("fair"), 18_000
    seen = Counter(dice.roll(6) + dice.roll(6) for _ in range(throws))
    expected = {total: ways * throws / 36 for total, ways in (2 @ d(6)).items()}
    chi_square = sum((seen[total] - count) ** 2 / count for total, count in expected.items())
    assert set(seen) == set(expected)
    assert chi_square < 29.6  # p = 0.001, with 10 degrees of freedom


def test_a_seed_gives_the_same_dice_in_every_release():
    dice = Dice("7")
    faces = [dice.roll(100) for _ in range(5)]
    assert faces == [28, 42, 79, 57, 60]
    assert Dice("7", counter=3).roll(100) == faces[3]
