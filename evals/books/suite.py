"""Does an answer from an outside book cite the right passage, and how long does ingest take?"""

import os
import time
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from gm_agent.base.progress import Progress, ignore
from gm_agent.base.text import words
from gm_agent.content.rules import Citation
from gm_agent.evals.books.sources import find
from gm_agent.evals.report import Measure, Report, median, share
from gm_agent.evals.scratch import scratch
from gm_agent.runtime import Runtime


class Case(NamedTuple):
    book: str
    question: str
    keys: list[str]


def load_cases(name: str) -> list[Case]:
    """A set beside this file, by name, or any such file, by its path.

    The books take turns, so that a limit keeps some of each.
    """
    path = Path(name) if name.endswith(".yaml") else Path(__file__).with_name(f"{name}.yaml")
    books = yaml.safe_load(path.read_text("utf-8"))
    lists = [[Case(book, *pair) for pair in cases.items()] for book, cases in books.items()]
    return [case for turn in zip_longest(*lists) for case in turn if case]


def is_right(cited: Citation, keys: Sequence[str]) -> bool:
    def holds(text: str, phrase: str) -> bool:
        return not words(phrase) or f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "

    parts = (key.rpartition("::") for key in keys)
    return any(holds(cited.title, head) and holds(cited.quote, text) for head, _, text in parts)


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    """It has no baseline. `GM_EVAL_CASES` names other cases."""
    cases = load_cases(os.environ.get("GM_EVAL_CASES", "unseen"))[:limit]
    names = dict.fromkeys(case.book for case in cases)
    books = {name: find(name, runtime.settings.cache) for name in names}
    report = Report(measures=[], notes=["Questions and key phrases are model-labelled."])
    with scratch(runtime) as own:
        own.ingester.add_bytes("warm-up", "warm-up.txt", b"Loads the models before any timing.")
        times = [_ingest(own, game, path) for game, path in books.items()]
        own.answers.answer("is anything unclear", game="warm-up")
        _ask(own, cases, report)
    report.measures += times
    return report


def _ingest(runtime: Runtime, game: str, path: Path) -> Measure:
    data = path.read_bytes()
    runtime.on_progress(Progress(f"Ingesting {game}"))
    start = time.process_time()
    book = runtime.ingester.add_bytes(game, f"book{path.suffix}", data, on_progress=ignore)
    megabytes = len(data) / 1e6
    return Measure(
        name=f"ingest {game}, {megabytes:.2f} MB",
        value=(time.process_time() - start) / megabytes,
        unit="CPU s/MB",
        n=book.passages,
    )


def _ask(runtime: Runtime, cases: list[Case], report: Report) -> None:
    rows: list[dict[str, Any]] = []
    for number, case in enumerate(cases):
        runtime.on_progress(Progress("Asking", number, len(cases)))
        start = time.perf_counter()
        found = runtime.answers.answer(case.question, game=case.book)
        right = (n for n, cited in enumerate(found.citations, 1) if is_right(cited, case.keys))
        rows.append(
            {
                "book": case.book,
                "question": case.question,
                "rank": next(right, None),
                "sure": found.covered,
                "answer": found.answer,
                "searched": found.calls[0].args["query"],
                "found": [cited.title for cited in found.citations],
                "seconds": time.perf_counter() - start,
            }
        )
    hits, n = [row for row in rows if row["rank"]], len(rows)
    books = Counter(row["book"] for row in rows)
    report.measures += [
        share("in the first three", len(hits), n, "at least 85%"),
        *(share(f"  {b}", sum(row["book"] == b for row in hits), books[b]) for b in books),
        share("first", sum(row["rank"] == 1 for row in rows), n),
        # Every question has an answer in its book, so to show no passage is to deny it wrongly.
        share("wrongly denied", sum(not row["found"] for row in rows), n, "at most 3%"),
        share("said to be unsure", sum(not row["sure"] for row in rows), n),
        share("sure, and missed", sum(row["sure"] and not row["rank"] for row in rows), n),
        median("time to answer", [row["seconds"] for row in rows], "s"),
    ]
    report.cases += rows
