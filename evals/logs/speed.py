"""How the time to read a log grows with its length."""

import time
from itertools import count

from gm_agent.evals.logs import fights
from gm_agent.evals.report import Measure
from gm_agent.logs.reading import read_log

SMALL, LARGE = 10_000, 100_000


def long_log(format: str, lines: int) -> str:
    blows = [blow for seed in range(20) for blow in fights.fight(seed)]
    per_blow = (fights.write(format, blows).count("\n") + 1) / len(blows)
    for seed in count(20):
        if len(blows) * per_blow >= lines:
            break
        blows += fights.fight(seed)
    return fights.write(format, blows)


def _seconds(text: str) -> float:
    start = time.process_time()
    read_log(text)
    return time.process_time() - start


def measure() -> list[Measure]:
    """CPU seconds, so that other work on the machine counts for little."""
    measures = []
    for format in fights.WRITERS:
        short = long_log(format, SMALL)
        small = sorted(_seconds(short) for _ in range(3))[1]
        large = _seconds(long_log(format, LARGE))
        measures += [
            Measure(name=f"read {LARGE:,} lines of {format}", value=large, unit="s"),
            Measure(
                name=f"{format}, over {SMALL:,}", value=large / small, unit="x", target="at most 12"
            ),
        ]
    return measures
