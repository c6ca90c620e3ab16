"""Plants a fact on each turn of a long game, and then asks after each in other words."""

import json
from pathlib import Path

from pydantic import JsonValue

from gm_agent.base.progress import Progress
from gm_agent.evals.bench.timing import Timed
from gm_agent.evals.report import Measure, Report, share
from gm_agent.evals.scratch import scratch
from gm_agent.journal.opening import NewGame
from gm_agent.runtime import Runtime
from gm_agent.tools.adventure import Adventure, Place
from gm_agent.tools.tool import Call

_UNDONE_EVERY = 11
_ROAD = Adventure(
    id="road",
    title="The road",
    start="road",
    scenes={"road": Place(title="The road", text="A long road runs between fields.")},
)


def run(
    runtime: Runtime, *, limit: int | None = None, baseline: bool = True, split: str = "test"
) -> Report:
    lines = Path(__file__).with_name(f"{split}.jsonl").read_text("utf-8").splitlines()
    facts = [json.loads(line) for line in lines]
    undone = facts[_UNDONE_EVERY - 1 :: _UNDONE_EVERY]
    cases: list[dict[str, JsonValue]] = []
    model = Timed(runtime.model)
    model.writes = False
    with scratch(runtime) as own:
        vars(own)["model"] = model
        session = own.sessions.create(NewGame(game="infinite-city"), _ROAD).session
        for fact in facts:
            own.sessions.act(session, Call(tool="pause"), said=fact["fact"])
            if fact in undone:
                own.sessions.play(session, "/undo")
        for number, fact in enumerate(facts[:limit]):
            runtime.on_progress(Progress("Asking", number, len(facts[:limit])))
            model.prompts.clear()
            turn = own.sessions.play(session, fact["asked"])
            if turn.kind == "played":
                own.sessions.play(session, "/undo")
            found = fact["fact"] in " ".join((turn.narration, *model.prompts))
            cases.append(fact | {"undone": fact in undone, "found": found, "reply": turn.narration})
    kept, struck = ([case for case in cases if case["undone"] is it] for it in (False, True))
    return Report(
        measures=[
            _share("fact reaches the player, or the model that replies", kept, "at least 95%"),
            _share("undone fact does", struck, "0%"),
        ],
        notes=[f"Each fact is one of {len(facts) - len(undone)} turns."],
        cases=cases,
    )


def _share(name: str, cases: list[dict[str, JsonValue]], target: str) -> Measure:
    return share(name, sum(bool(case["found"]) for case in cases), len(cases), target)
