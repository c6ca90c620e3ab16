"""`gm-agent eval` and `gm-agent bench`."""

from __future__ import annotations

import importlib
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gm_agent import evals
from gm_agent.base.errors import BadInput, NotFound

if TYPE_CHECKING:
    from gm_agent.evals.report import Report

commands = typer.Typer()
ALL = ("intent", "narration", "memory", "rules", "logs")
_ALWAYS_SAVED = ("all", "bench", "evening")
Limit = Annotated[int | None, typer.Option(min=1, help="Run only this many cases, or turns.")]
Baseline = Annotated[bool, typer.Option(help="Also run the baseline.")]
Out = Annotated[
    Path | None, typer.Option(help="Save every case in this JSON file, and a report beside it.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


@commands.command("eval")
def evaluate(
    suite: Annotated[
        str, typer.Argument(help=f"{', '.join(ALL)}, all of those, books, check, evening or world.")
    ],
    limit: Limit = None,
    baseline: Baseline = True,
    out: Out = None,
    as_json: Json = False,
    graded: Annotated[Path | None, typer.Option(help="Add up a labelled evening.")] = None,
) -> None:
    """Measure the game master on the selected model."""
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.runtime import Runtime

    suites = sorted(path.parent.name for path in Path(evals.__file__).parent.glob("*/suite.py"))
    if suite not in (*suites, "all"):
        raise NotFound(f"There is no suite {suite!r}. Try: all, {', '.join(suites)}.")
    if graded:
        if suite != "evening":
            raise BadInput("--graded is for an evening. Use: gm-agent eval evening --graded FILE")
        from gm_agent.evals.evening import suite as evening

        _show(suite, evening.graded(graded), as_json)
        return
    out = out or (Path(f"gm-agent-{suite}.json") if suite in _ALWAYS_SAVED else None)
    if out and (out.is_dir() or not out.parent.is_dir() or out.suffix == ".html"):
        raise BadInput(f"Cannot write {out}. Name a .json file in a folder that exists.")
    progress, reports = ProgressLine(), {}
    with Runtime(on_progress=progress) as runtime:
        for name in ALL if suite == "all" else [suite]:
            with progress.spinning(f"Running {name}"):
                run = importlib.import_module(f"gm_agent.evals.{name}.suite").run
                reports[name] = run(runtime, limit=limit, baseline=baseline)
            _show(name, reports[name], as_json)
            if out:  # After each suite, so that a later failure loses nothing.
                _save(out, runtime.settings.model or "the default model", reports)


@commands.command()
def bench(
    limit: Limit = None, baseline: Baseline = True, out: Out = None, as_json: Json = False
) -> None:
    """Time turns beside a stock LangChain agent. Run it on an idle machine."""
    evaluate("bench", limit, baseline, out, as_json)


def _show(suite: str, report: Report, as_json: bool) -> None:
    from rich.table import Table

    from gm_agent.cli import output
    from gm_agent.evals.report import Measure

    if as_json:
        output.print_json({"suite": suite} | report.model_dump(mode="json", exclude={"cases"}))
        return
    table = Table(*Measure.HEADINGS, box=None, title=suite, title_justify="left")
    for measure in report.measures:
        table.add_row(*measure.cells)
    output.out.print(table, *report.notes, "", sep="\n")


def _save(out: Path, model: str, reports: dict[str, Report]) -> None:
    from gm_agent.cli import output
    from gm_agent.evals.page import page

    suites = {name: report.model_dump(mode="json") for name, report in reports.items()}
    try:
        out.write_text(json.dumps({"model": model, "suites": suites}, indent=1), "utf-8")
        out.with_suffix(".html").write_text(page(f"gm-agent on {model}", reports), "utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {out}: {error.strerror}. Name another with --out.") from None
    output.err.print(f"Saved {out} and {out.with_suffix('.html')}.", style="dim")
