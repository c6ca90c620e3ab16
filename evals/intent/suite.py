"""Holds `interpret` against model-labelled lines that are in no prompt and no index."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from gm_agent.base.progress import Progress
from gm_agent.base.text import words
from gm_agent.evals.baseline.stock import Stock
from gm_agent.evals.report import Measure, Report, sample, share
from gm_agent.gm.interpreter import interpret
from gm_agent.models.model import Model
from gm_agent.play import grounding
from gm_agent.runtime import Runtime

Case = dict[str, Any]
_BASELINE_CASES = 24
_UNROLLED = ("none", "question", "rest", "equip", "unequip", "respawn")


def load(split: str) -> list[Case]:
    return [
        json.loads(line) | {"game": path.name.partition(".")[0]}
        for path in sorted(Path(__file__).with_name("cases").glob(f"*.{split}.jsonl"))
        for line in path.read_text("utf-8").splitlines()
    ]


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    cases = sample(load("test"), limit)
    _read(runtime, cases, "ours", partial(_ours, runtime.model))
    _read(runtime, cases, "classifier", partial(_ours, None))
    found = measures(runtime, cases, "ours")
    for measure in measures(runtime, cases, "classifier")[:2]:
        found.append(
            measure.model_copy(update={"name": f"classifier alone: {measure.name}", "target": ""})
        )
    for game in dict.fromkeys(case["game"] for case in cases):
        own = [case for case in cases if case["game"] == game]
        found.append(_right_moves(f"right move, {game}", own, "ours"))
    if baseline:
        few = sample(cases, _BASELINE_CASES)
        _read(runtime, few, "baseline", _stock)
        for measure in measures(runtime, few, "baseline")[:3]:
            found.append(measure.of_baseline())
    return Report(measures=found, cases=cases)


def measures(runtime: Runtime, cases: list[Case], side: str) -> list[Measure]:
    def rolls(case: Case, move: str) -> bool:
        tool = runtime.games.get(case["game"]).tools.get(move)
        return move not in _UNROLLED and (tool is None or tool.rolls)

    def unrolled(name: str, among: list[Case]) -> Measure:
        missed = sum(not rolls(case, case[side]["move"]) for case in among)
        return share(name, missed, len(among), "at most 2%")

    def right(name: str, slot: str, among: list[Case], target: str = "at least 85%") -> Measure:
        among = [c for c in among if c.get(slot) and c["move"] == c[side]["move"]]
        hits = sum(_same(case[slot], case[side][slot]) for case in among)
        return share(name, hits, len(among), target)

    rolled = [case for case in cases if rolls(case, case["move"])]
    return [
        _right_moves("right move", cases, side),
        right("right target", "target", cases, "at least 92%"),
        unrolled("needed a roll and got none", rolled),
        unrolled("…when the player claims a result", [c for c in rolled if c.get("claims")]),
        right("right weapon", "weapon", cases),
        right("right stat for combat", "stat", [c for c in cases if c["move"] == "combat"]),
        right(
            "right stat to defy danger", "stat", [c for c in cases if c["move"] == "defy_danger"]
        ),
    ]


def _right_moves(name: str, cases: list[Case], side: str) -> Measure:
    hits = sum(case["move"] == case[side]["move"] for case in cases)
    return share(name, hits, len(cases), "at least 93%")


def _same(wanted: str, got: str | None) -> bool:
    return set(words(wanted)) <= set(words(got or ""))


def _read(
    runtime: Runtime, cases: list[Case], side: str, reader: Callable[..., interpret.Reading]
) -> None:
    for number, case in enumerate(cases):
        runtime.on_progress(Progress(f"Reading lines: {side}", number, len(cases)))
        given = (case["game"], case["scene"], case["say"], case.get("control"))
        case[side] = reader(runtime, *given).model_dump()


def _ours(
    model: Model | None, runtime: Runtime, game: str, scene: str, say: str, control: bool | None
) -> interpret.Reading:
    draft = interpret.rehearsal(
        runtime.games.get(game), runtime.embedder.embed, scene, say, control
    )
    draft.rules = grounding.bearing(runtime.index, draft.table.game, say)
    return interpret.interpret(draft, runtime.agent, model)


def _stock(
    runtime: Runtime, game: str, scene: str, say: str, control: bool | None
) -> interpret.Reading:
    table = interpret.rehearsal(
        runtime.games.get(game), runtime.embedder.embed, scene, say, control
    ).table
    draft = Stock(runtime, table).play(say, guessing=True).draft
    return interpret.reading(draft)
