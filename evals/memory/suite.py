"""Plants a fact on each turn of a long game, and then asks after each in other words."""

import json
from pathlib import Path

from pydantic import JsonValue

from gm_agent.base.progress import Progress
from gm_agent.evals.report import Measure, Report, share
from gm_agent.evals.scratch import scratch
from gm_agent.gm.narrator import narrator, prompt
from gm_agent.journal.opening import NewGame
from gm_agent.play import telling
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


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    lines = Path(__file__).with_name("test.jsonl").read_text("utf-8").splitlines()
    facts = [json.loads(line) for line in lines]
    undone = facts[_UNDONE_EVERY - 1 :: _UNDONE_EVERY]
    cases: list[dict[str, JsonValue]] = []
    with scratch(runtime) as own:
        session = own.sessions.create(NewGame(game=own.games.ids()[0]), _ROAD).session
        for fact in facts:
            own.sessions.act(session, Call(tool="pause"), said=fact["fact"])
            if fact in undone:
                own.sessions.play(session, "/undo")
        for number, fact in enumerate(facts[:limit]):
            runtime.on_progress(Progress("Asking", number, len(facts[:limit])))
            small, capable = (
                fact["fact"] in text for text in _prompts(own, session, fact["asked"])
            )
            cases.append(fact | {"undone": fact in undone, "small": small, "capable": capable})
    kept, struck = ([case for case in cases if case["undone"] is it] for it in (False, True))
    return Report(
        measures=[
            _share("fact reaches a small model's prompt", kept, "small", "at least 95%"),
            _share("fact reaches a capable model's prompt", kept, "capable", "at least 95%"),
            _share("undone fact reaches a small model's prompt", struck, "small", "0%"),
            _share("undone fact reaches a capable model's prompt", struck, "capable", "0%"),
        ],
        notes=[f"Each fact is one of {len(facts) - len(undone)} turns. No chat model is needed."],
        cases=cases,
    )


def _prompts(runtime: Runtime, session: str, asked: str) -> list[str]:
    """What each kind of narrator would be sent for this line, which is then taken back."""
    seq = runtime.sessions.act(session, Call(tool="pause"), said=asked).seq
    journal = runtime.sessions.open(session)
    turn, found = journal.played(seq), []
    for capable in (False, True):
        moment = narrator.Moment(journal.setup.adventure, journal.state, turn.events, asked)
        telling.prepare(runtime.sessions.parts, journal, turn, moment, capable)
        cue = narrator.cue_for(moment, "", capable)
        found.append((prompt.capable(cue, 0) if capable else prompt.small(cue))[-1][1])
    runtime.sessions.play(session, "/undo")
    return [text.replace('\\"', '"') for text in found]


def _share(name: str, cases: list[dict[str, JsonValue]], key: str, target: str) -> Measure:
    return share(name, sum(bool(case[key]) for case in cases), len(cases), target)
