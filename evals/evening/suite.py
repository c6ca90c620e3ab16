"""Plays whole games and saves every turn to be graded, and adds up a file that has been graded."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from gm_agent.base.errors import BadInput, complaint
from gm_agent.base.progress import Progress
from gm_agent.base.text import decode
from gm_agent.evals.report import Measure, Report, share
from gm_agent.evals.scratch import scratch
from gm_agent.journal.opening import NewGame
from gm_agent.play.views import Turn
from gm_agent.runtime import Runtime

GRADED = Path(__file__).with_name("graded.jsonl")
"""The games behind the published figures. `run` types their lines again."""


class Exchange(BaseModel):
    """A line and the answers to any choices after it. A label is null where it does not apply."""

    game: str
    seed: int
    say: str
    picks: list[str] = []
    reply: str = ""
    understood: bool | None = None
    responsive: bool | None = None
    true: bool | None = None
    worth: bool | None = None
    answered: bool | None = None
    leaked: bool | None = None


_EXCHANGES = TypeAdapter(list[Exchange])


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    _ = runtime.model
    typed, played = read(GRADED)[:limit], list[Exchange]()
    with scratch(runtime) as own:
        for (game, seed), lines in groupby(typed, key=lambda line: (line.game, line.seed)):
            session = own.sessions.create(NewGame(game=game, seed=seed)).session
            for line in lines:
                runtime.on_progress(Progress("Playing", len(played), len(typed)))
                reply = "\n".join(_typed(own, session, line))
                played.append(Exchange(**line.model_dump(include={"game", "seed", "say", "picks"})))
                played[-1].reply = reply
    return Report(
        measures=[Measure(name="turns played", value=len(played))],
        notes=["Fill in each saved turn's labels. Then: gm-agent eval evening --graded FILE"],
        cases=[each.model_dump() for each in played],
    )


def graded(path: Path) -> Report:
    turns = read(path)

    def rate(name: str, label: str, target: str, wanted: bool = True) -> Measure:
        marks = [mark for turn in turns if (mark := getattr(turn, label)) is not None]
        return share(name, marks.count(wanted), len(marks), target)

    if all(turn.understood is None for turn in turns):
        raise BadInput(f"No turn in {path} is labelled. Set each label to true or false.")
    return Report(
        measures=[
            rate("lines understood", "understood", "at least 85%"),
            rate("lines that get a real response", "responsive", "at least 85%"),
            rate("passages worth reading", "worth", "at least 70%"),
            rate("turns that contradict the dice, state or plot", "true", "at most 4%", False),
            rate("questions answered to the point", "answered", "at least 85%"),
            rate("turns that leak a secret", "leaked", "0%"),
        ]
    )


def read(path: Path) -> list[Exchange]:
    """JSON lines, or the file that `eval evening` saves."""
    try:
        text = decode(path.read_bytes())
        if path.suffix == ".json":
            return _EXCHANGES.validate_python(json.loads(text)["suites"]["evening"]["cases"])
        return _EXCHANGES.validate_python([json.loads(row) for row in text.split("\n") if row])
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        raise BadInput(f"{path}: {complaint(error.errors())}.") from None
    except (ValueError, LookupError, TypeError):
        raise BadInput(f"{path} is not a saved evening. `eval evening` makes one.") from None


def shown(turn: Turn) -> str:
    """What a player sees of a turn, as plain text."""
    rolls = [
        f"[{r.actor}, {r.move}: {r.total} {r.outcome or ''}".rstrip() + "]" for r in turn.rolls
    ]
    choice: Sequence[str] = ()
    if turn.pending:
        options = (f"{number}. {label}" for number, label in enumerate(turn.pending.options, 1))
        choice = [f"[choice] {turn.pending.prompt}", *options]
    elsewhere = (" ".join(turn.changes), turn.pending.prompt if turn.pending else "")
    told = [] if turn.narration in elsewhere else [turn.narration]
    return "\n".join([*rolls, *told, *turn.changes, *choice])


def _typed(runtime: Runtime, session: str, line: Exchange) -> Iterator[str]:
    turn = runtime.sessions.play(session, line.say)
    yield shown(turn)
    for pick in line.picks:
        if turn.pending:
            turn = runtime.sessions.play(session, pick)
            yield f"> {pick}\n{shown(turn)}"
