"""Holds the check's entailment model, and the chat model's own judgement, to labelled sentences."""

import time
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from gm_agent.content.files import read_as
from gm_agent.evals.report import Measure, Report, median, sample, share
from gm_agent.gm.facts import Facts
from gm_agent.models.model import Message, Model
from gm_agent.runtime import Runtime

_JUDGE: list[Message] = [
    (
        "system",
        "You check a story against what really happened. Does the sentence contradict the facts, "
        "or add a wound, a death, a gain or a departure? Answer yes or no.",
    ),
    ("user", "Facts: Ansa misses Rake.\nSentence: Her dagger sinks into Rake's arm."),
    ("assistant", "yes"),
    ("user", "Facts: Ansa misses Rake.\nSentence: Ansa lunges, and Rake sways aside."),
    ("assistant", "no"),
]


class _Turn(BaseModel):
    facts: Facts
    fine: list[str]
    wrong: list[str]


Case = tuple[Facts, str, bool]


def cases() -> list[Case]:
    turns = read_as(list[_Turn], Path(__file__).with_name("cases.yaml"))
    return [(t.facts, line, line in t.wrong) for t in turns for line in (*t.fine, *t.wrong)]


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    chosen = sample(cases(), limit)
    runtime.check.load()
    found = _measures(chosen, lambda facts, line: bool(runtime.check.fault(line, facts)))
    if baseline:
        model = runtime.model
        own = _measures(chosen, lambda facts, line: _objects(model, facts, line))
        found += [measure.of_baseline() for measure in own]
    return Report(measures=found, notes=["The baseline is the chat model, asked yes or no."])


def _measures(chosen: list[Case], stops: Callable[[Facts, str], bool]) -> list[Measure]:
    stopped, seconds = {True: list[bool](), False: list[bool]()}, []
    for facts, line, wrong in chosen:
        start = time.perf_counter()
        stopped[wrong].append(stops(facts, line))
        seconds.append(time.perf_counter() - start)
    return [
        share("false sentences stopped", sum(stopped[True]), len(stopped[True])),
        share("true sentences stopped", sum(stopped[False]), len(stopped[False])),
        median("time for a sentence", seconds, "s"),
    ]


def _objects(model: Model, facts: Facts, line: str) -> bool:
    asked: list[Message] = [*_JUDGE, ("user", f"Facts: {facts.statement}\nSentence: {line}")]
    reply = model.complete(asked, grammar='root ::= "yes" | "no"', max_tokens=1)
    return reply[0].text.strip().lower().startswith("yes")
