"""Runs many fights, and sums them up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from pydantic import BaseModel

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.base.progress import OnProgress, Progress, ignore
from gm_agent.simulation.fight import Fight, fight
from gm_agent.simulation.plan import Match
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import SwitchValue

MAX_FIGHTS = 1_000_000
"""Over all rows."""


class Turns(BaseModel):
    mean: float
    median: int
    p90: int
    counts: dict[int, int]
    """How many fights took each number of turns."""


class Row(BaseModel):
    """Rates are shares of the fights, from 0 to 1."""

    game: str
    encounter: str
    title: str
    party: list[str]
    switches: dict[str, SwitchValue]
    seed: int
    fights: int
    win_rate: float
    loss_rate: float
    draw_rate: float
    clean_win_rate: float
    """Won with no wound and no death."""
    death_rate: float
    wound_rate: float
    wound_means: str
    health_left: float
    turns: Turns
    averages: dict[str, float]


def simulate(
    game: Game, matches: Sequence[Match], fights: int, seed: int, on_progress: OnProgress = ignore
) -> Iterator[Row]:
    """Every row gets the same dice, so that differences between rows are less often luck."""
    if (total := fights * len(matches)) > MAX_FIGHTS:
        raise TooLarge(f"That is {total:,} fights, and the most is {MAX_FIGHTS:,}. Lower --fights.")
    tactics = game.tactics()
    for row, match in enumerate(matches):
        results = []
        for number in range(fights):
            try:
                results.append(fight(game, tactics, match, f"simulate:{seed}:{number}"))
            except Refused as refusal:
                raise BadInput(str(refusal)) from None
            on_progress(Progress("Fighting", row * fights + number + 1, total))
        yield _summary(game, match, seed, results, tactics.wound)


def _summary(game: Game, match: Match, seed: int, fights: list[Fight], wound: str) -> Row:
    lengths = sorted(f.turns for f in fights)
    return Row(
        game=game.id,
        encounter=match.encounter.id,
        title=match.encounter.title,
        party=[who.id for who in match.party],
        switches=match.blank.switches,
        seed=seed,
        fights=len(fights),
        win_rate=fmean(f.result == "won" for f in fights),
        loss_rate=fmean(f.result == "lost" for f in fights),
        draw_rate=fmean(f.result == "drawn" for f in fights),
        clean_win_rate=fmean(f.result == "won" and not (f.wound or f.death) for f in fights),
        death_rate=fmean(f.death for f in fights),
        wound_rate=fmean(f.wound for f in fights),
        wound_means=wound,
        health_left=round(fmean(f.health for f in fights), 4),
        turns=Turns(
            mean=round(fmean(lengths), 4),
            median=lengths[(len(lengths) - 1) // 2],
            p90=lengths[(len(lengths) * 9 - 1) // 10],
            counts=Counter(lengths),
        ),
        averages={
            name: round(fmean(f.tallies[name] for f in fights), 4) for name in fights[0].tallies
        },
    )
