"""Is the right passage of an outside book among the first three, and how does ingest scale?"""

import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from gm_agent.base.progress import Progress, ignore
from gm_agent.base.text import words
from gm_agent.content.rules import Rule
from gm_agent.evals.books.sources import SOURCES, fetch
from gm_agent.evals.report import Measure, Report, share
from gm_agent.runtime import Runtime

_CITED = 3
_FRACTIONS = (8, 4, 2)


class Case(NamedTuple):
    book: str
    question: str
    keys: list[str]


def load_cases(name: str) -> list[Case]:
    """The books take turns, so that a limit keeps some of each."""
    books = yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_text("utf-8"))
    lists = [[Case(book, *pair) for pair in cases.items()] for book, cases in books.items()]
    return [case for turn in zip(*lists, strict=True) for case in turn]


def is_right(rule: Rule, keys: Sequence[str]) -> bool:
    def holds(text: str, phrase: str) -> bool:
        return not phrase or f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "

    parts = (key.rpartition("::") for key in keys)
    return any(holds(rule.title, head) and holds(rule.text, phrase) for head, _, phrase in parts)


def run(runtime: Runtime, *, limit: int | None = None, baseline: bool = True) -> Report:
    """The baseline is search without the reranker, and ingest of parts of the larger book."""
    cases = load_cases("test")[:limit]
    books = {game: fetch(src, runtime.settings.cache).read_bytes() for game, src in SOURCES.items()}
    if baseline:
        whole = books["fifth"]
        books |= {f"1/{n} of fifth": whole[: len(whole) // n] for n in _FRACTIONS}
    report = Report(measures=[], notes=["Questions and key phrases are model-labelled."])
    with tempfile.TemporaryDirectory() as home:
        settings = runtime.settings.model_copy(update={"home": Path(home), "chroma_url": None})
        with Runtime(settings, runtime.on_progress) as fresh:
            fresh.ingester.add_bytes(
                "warm-up", "warm-up.txt", b"Loads the models before any timing."
            )
            times = [_ingest(fresh, game, data) for game, data in books.items()]
            for rerank in (True, False) if baseline else (True,):
                _ask(fresh, cases, report, rerank=rerank)
    report.measures += times
    return report


def _ingest(runtime: Runtime, game: str, data: bytes) -> Measure:
    runtime.on_progress(Progress(f"Ingesting {game}"))
    start = time.process_time()
    book = runtime.ingester.add_bytes(game, "book.md", data, on_progress=ignore)
    megabytes = len(data) / 1e6
    return Measure(
        name=f"ingest {game}, {megabytes:.2f} MB",
        value=(time.process_time() - start) / megabytes,
        unit="CPU s/MB",
        n=book.passages,
    )


def _ask(runtime: Runtime, cases: list[Case], report: Report, *, rerank: bool) -> None:
    ranks: dict[str, list[int | None]] = {}
    seconds = []
    for number, case in enumerate(cases):
        runtime.on_progress(Progress("Asking", number, len(cases)))
        start = time.process_time()
        hits = runtime.index.search(case.book, case.question, _CITED, rerank=rerank)
        seconds.append(time.process_time() - start)
        right = (n for n, hit in enumerate(hits, start=1) if is_right(hit.rule, case.keys))
        rank = next(right, None)
        ranks.setdefault(case.book, []).append(rank)
        titles = [hit.rule.title for hit in hits]
        report.cases.append(
            {"question": case.question, "reranked": rerank, "rank": rank, "found": [*titles]}
        )
    every = [rank for each in ranks.values() for rank in each]
    label, target = ("", "at least 85%") if rerank else ("no reranker: ", "")
    report.measures += [
        share(f"{label}in the first three", sum(map(bool, every)), len(every), target),
        *(share(f"  {book}", sum(map(bool, each)), len(each)) for book, each in ranks.items()),
        share(f"{label}first", every.count(1), len(every)),
        Measure(name=f"{label}median search", value=statistics.median(seconds), unit="CPU s"),
    ]
