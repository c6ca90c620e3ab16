"""Speed and size, beside the stock agent. Run it on an idle machine."""

from collections.abc import Iterator
from dataclasses import asdict

from gm_agent.base.progress import Progress
from gm_agent.evals.baseline.stock import CONTEXT, TIMEOUT
from gm_agent.evals.bench import games, growth, listeners
from gm_agent.evals.bench.games import Played
from gm_agent.evals.bench.growth import ratio
from gm_agent.evals.bench.timing import Timed, words_a_second
from gm_agent.evals.logs import speed
from gm_agent.evals.report import Measure, Report, median, share
from gm_agent.evals.scratch import scratch
from gm_agent.runtime import Runtime

Games = list[list[Played]]
_TURNS = {"infinite-city": 20, "nexus-d100": 10}
_GAME = 10
_AROUND_20 = 5


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    """Each side starts its own model, so that only one is in memory at a time."""
    turns = {game: min(count, limit or count) for game, count in _TURNS.items()}

    def played(side: str, game: str, each: Iterator[Played]) -> list[Played]:
        done: list[Played] = []
        for turn in each:
            done.append(turn)
            runtime.on_progress(Progress(f"Playing {game}: {side}", len(done), turns[game]))
        return done

    with scratch(runtime, share=False) as own:
        rest = growth.start(own)
        vars(own)["model"] = model = Timed(own.model)
        pace = words_a_second(model)
        ours = [played("ours", g, games.ours(own, model, g, n)) for g, n in turns.items()]
        runtime.on_progress(Progress("Playing long games"))
        rest += [*growth.long_game(own, model), growth.memory(own, model), growth.opening(own)]
    theirs: Games = []
    if baseline:
        with scratch(runtime, share=False, context=CONTEXT, timeout=TIMEOUT) as own:
            theirs = [played("baseline", g, games.stock(own, g, n)) for g, n in turns.items()]
    runtime.on_progress(Progress("Reading long logs"))
    rest += [] if limit else speed.measure()
    rest.append(listeners.measure(runtime.games.ids()[0]))
    runtime.on_progress(Progress("Judging"))
    cases = [
        {"side": side, "error": turn.error()} | asdict(turn)
        for side, each in (("ours", ours), ("baseline", theirs))
        for game in each
        for turn in game
    ]
    return Report(measures=[*_compared(ours, theirs), *_own(ours, pace), *rest], cases=cases)


def _shared(each: Games) -> list[Measure]:
    turns = [turn for game in each for turn in game]
    first = [turn for game in each for turn in game[:_GAME]]
    # A small model in the stock agent may call tools for a whole game, and never narrate.
    late = ([turn for turn in each[0] if turn.written] or each[0])[-_AROUND_20:]
    return [
        median("time to the result", [t.to_result for t in turns if t.to_result], "s"),
        median("a narrated turn, near turn 20", [turn.seconds for turn in late], "s"),
        median("uncached prompt tokens a turn", [t.uncached for t in turns], target="at most 100"),
        share("turns with no mechanical error", sum(not t.error() for t in first), len(first)),
    ]


def _compared(ours: Games, theirs: Games) -> list[Measure]:
    mine = _shared(ours)
    if not theirs:
        return mine
    stock = _shared(theirs)
    ratios = [
        ratio(f"{mine[n].name}, over the baseline's", mine[n].value, stock[n].value, target)
        for n, target in enumerate(("", "at most 0.25"))
        if stock[n].n
    ]
    return [*mine, *(measure.of_baseline() for measure in stock), *ratios]


def _own(each: Games, pace: float) -> list[Measure]:
    turns = [turn for game in each for turn in game]
    told = [turn for turn in turns if turn.written]
    cards = [turn.to_result / turn.seconds for turn in told if turn.to_result]
    uncached = sorted(turn.uncached for turn in turns)
    strict = [turn.seconds * pace / turn.words for turn in told]
    outside = [100 * (1 - turn.in_model / turn.seconds) for turn in told]
    peak = max(turn.gigabytes for turn in turns)
    return [
        Measure(name="generation alone", value=pace, unit="words/s"),
        median("a narrated turn", [turn.seconds for turn in told], "s"),
        median("…over generating the model's words", strict, "x", "at most 2.2; 1.8 if tuned"),
        median("the wait for the roll card, over the turn", cards, "x", "at most 0.25"),
        Measure(
            name="uncached prompt tokens, 95th percentile",
            value=uncached[int(0.95 * (len(uncached) - 1))],
            n=len(turns),
            target="at most 250",
        ),
        median("time outside the model", outside, "%"),
        Measure(name="peak memory", value=peak, unit="GB", n=len(turns), target="at most 3.5"),
    ]
