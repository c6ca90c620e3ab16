"""`gm-agent eval`."""

import importlib
from pathlib import Path
from typing import Annotated

import typer

from gm_agent import evals
from gm_agent.errors import BadInput, NotFound

commands = typer.Typer()


@commands.command("eval")
def evaluate(
    suite: Annotated[str, typer.Argument(help="The suite's name, such as intent or rules.")],
    limit: Annotated[int | None, typer.Option(min=1, help="Run only this many cases.")] = None,
    baseline: Annotated[bool, typer.Option(help="Also run the suite's baseline.")] = True,
    out: Annotated[Path | None, typer.Option(help="Save every case to this JSON file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure the game master on the selected model."""
    from rich.table import Table

    from gm_agent.cli import output
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.evals.report import Report
    from gm_agent.runtime import Runtime

    suites = sorted(path.parent.name for path in Path(evals.__file__).parent.glob("*/suite.py"))
    if suite not in suites:
        raise NotFound(f"There is no suite {suite!r}. Try: {', '.join(suites)}.")
    if out and (out.is_dir() or not out.parent.is_dir()):
        raise BadInput(f"Cannot write {out}. Name a file in a folder that exists.")
    progress = ProgressLine()
    with Runtime(on_progress=progress) as runtime, progress.spinning(f"Running {suite}"):
        run = importlib.import_module(f"gm_agent.evals.{suite}.suite").run
        report: Report = run(runtime, limit=limit, baseline=baseline)
    if out:
        out.write_text(report.model_dump_json(indent=1), "utf-8")
    if as_json:
        output.print_json({"suite": suite} | report.model_dump(mode="json", exclude={"cases"}))
        return
    table = Table("measure", "value", "n", "95% interval", "target", box=None)
    for m in report.measures:
        interval = f"{m.interval[0]:.0f} to {m.interval[1]:.0f}" if m.interval else ""
        table.add_row(m.name, f"{m.value:.4g} {m.unit}", str(m.n or ""), interval, m.target)
    output.out.print(table, *report.notes, sep="\n")
