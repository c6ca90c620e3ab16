"""Rules answers, beside stock RAG: the three nearest chunks, and the model's own answer."""

import os
import re
import time
from typing import Any

from gm_agent.base.progress import Progress
from gm_agent.evals.report import Measure, Report, median, sample, share
from gm_agent.evals.rules.cases import Case, load
from gm_agent.evals.scratch import scratch
from gm_agent.runtime import Runtime

Row = dict[str, Any]
_BASELINE_CASES = 30
_CHUNKS = 3
_STOCK = (
    "Answer the question in one or two sentences, using only the rules below. If they do not cover "
    "it, say that you don't know.\n\nRules:\n{rules}\n\nQuestion: {question}"
)
_DECLINES = re.compile(
    r"(?i)don.t know|do not know|not (?:cover|mention|specif|provid)|no (?:info|mention|rule)"
)


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    """`GM_EVAL_CASES` names other cases."""
    cases = sample(load(os.environ.get("GM_EVAL_CASES", "unseen")), limit)
    rows: dict[Case, Row] = {}
    with scratch(runtime) as own:
        for game in {case.game for case in cases}:  # So that loading is not timed.
            own.answers.answer("what are the rules", game=game)
        for number, case in enumerate(cases):
            runtime.on_progress(Progress("Asking", number, len(cases)))
            rows[case] = {"question": case.question, "kind": case.kind, "ours": ours(own, case)}
        few = sample(cases, _BASELINE_CASES) if baseline else []
        for number, case in enumerate(few):
            runtime.on_progress(Progress("Asking stock RAG", number, len(few)))
            rows[case]["baseline"] = _stock(own, case)
    measures = _measures(list(rows.values()), "ours")
    seconds = measures[-1].value
    for kind in dict.fromkeys(case.kind for case in cases if case.kind != "uncovered"):
        marks = [row["ours"]["mark"] for row in rows.values() if row["kind"] == kind]
        measures.append(share(f"right: {kind}", marks.count("right"), len(marks)))
    if few:
        paired = [rows[case] for case in few]
        measures += [measure.of_baseline() for measure in _measures(paired, "baseline")]
        mine, ratio = _measures(paired, "ours"), seconds / measures[-1].value
        measures += [
            mine[0].model_copy(update={"name": "right, on the baseline's questions"}),
            Measure(name="time over the baseline's", value=ratio, unit="x", target="at most 1"),
        ]
    notes = ["Questions and answer patterns are model-labelled."]
    return Report(measures=measures, cases=list(rows.values()), notes=notes)


def ours(runtime: Runtime, case: Case) -> Row:
    start = time.perf_counter()
    found = runtime.answers.answer(case.question, game=case.game, earlier=case.earlier)
    cited = [citation.id for citation in found.citations]
    mark = case.mark(found.answer, covered=found.covered, cited=cited)
    return {"answer": found.answer, "mark": mark, "seconds": time.perf_counter() - start}


def _stock(runtime: Runtime, case: Case) -> Row:
    chunks = [f"{rule.title}: {rule.text}" for rule in runtime.games.rules(case.game)]
    model, question = runtime.model, " ".join([*case.earlier, case.question])
    runtime.vectors.sync(f"stock/{case.game}", chunks)
    start = time.perf_counter()
    near = runtime.vectors.search(f"stock/{case.game}", chunks, question, _CHUNKS)
    rules = "\n".join(chunks[match.position] for match in near)
    asked = _STOCK.format(rules=rules, question=question)
    messages: Any = [("system", "You explain a game's rules."), ("user", asked)]
    text = "".join(model.stream(messages, max_tokens=100, temperature=0))
    mark = case.mark(text, covered=not _DECLINES.search(text))
    return {"answer": text, "mark": mark, "seconds": time.perf_counter() - start}


def _measures(rows: list[Row], side: str) -> list[Measure]:
    marks = [row[side]["mark"] for row in rows]
    uncovered = [row[side]["mark"] for row in rows if row["kind"] == "uncovered"]
    return [
        share("right", marks.count("right"), len(marks), "at least 90%"),
        share("confidently wrong", marks.count("wrong"), len(marks), "at most 3%"),
        share("uncovered and declined", uncovered.count("right"), len(uncovered), "at least 90%"),
        median("time to answer", [row[side]["seconds"] for row in rows], "s"),
    ]
