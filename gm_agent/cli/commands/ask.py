"""`gm-agent ask`."""

import sys
from typing import Annotated

import typer

from gm_agent.base.errors import BadInput

commands = typer.Typer()


@commands.command()
def ask(
    question: Annotated[
        list[str] | None, typer.Argument(help="Without it, one question a line is read.")
    ] = None,
    game: Annotated[str | None, typer.Option(help="A game, or the name of your own books.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object for each.")] = False,
) -> None:
    """Ask how a rule works, and get the answer with the rule quoted."""
    from gm_agent.cli.output import err, out, print_json
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.cli.terminal import cards
    from gm_agent.rules.answer import Answer
    from gm_agent.runtime import Runtime

    progress, earlier, well = ProgressLine(), list[str](), True
    with Runtime(on_progress=progress) as runtime:
        game = game and runtime.answers.known(game)
        if not question and sys.stdin.isatty():
            err.print("Ask one question a line. Ctrl-D leaves.", style="dim")
        for line in [" ".join(question)] if question else sys.stdin:
            if not ((asked := line.strip().lstrip("\ufeff")) or question):
                continue
            try:
                with progress.spinning("Looking it up"):
                    found = runtime.answers.answer(asked, game=game, earlier=earlier)
                earlier.append(asked)
            except BadInput as error:
                if question:
                    raise
                # Still one answer for each line, so that they stay in step.
                found, well = Answer(answer=str(error), covered=False), False
                err.print(f"gm-agent: {error}", soft_wrap=True)
            if as_json:
                print_json(found)
                continue
            which = f"In {found.game}: " if found.game and not game else ""
            out.print(cards.answer(which + found.answer, found.working, found.citations), "")
    raise typer.Exit(not well)
