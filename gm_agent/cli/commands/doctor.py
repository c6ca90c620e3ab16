"""`gm-agent doctor`."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Check the disk, the database, the index and the model, and play a turn."""
    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.doctor import examine
    from gm_agent.runtime import Runtime

    well = True
    with Runtime(on_progress=ProgressLine()) as runtime:
        for check in examine(runtime):
            well &= check.ok
            if as_json:
                print_json(check)
            else:
                line = f"{'ok' if check.ok else 'FAIL':5}{check.name}: {check.detail}"
                out.print(printable(line), style="" if check.ok else "red", soft_wrap=True)
    raise typer.Exit(not well)
