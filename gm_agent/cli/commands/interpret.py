"""`gm-agent interpret`."""

import sys
from typing import Annotated

import typer

from gm_agent.base.errors import BadInput, complaint

commands = typer.Typer()


@commands.command()
def interpret(
    game: Annotated[str, typer.Option(help="Which game.")],
    _: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Read JSON lines {scene, say, control?}, and print the move that each would be."""
    from pydantic import BaseModel, ValidationError

    from gm_agent.cli.output import err, print_json
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.gm.interpreter.interpret import Reading, interpret, rehearsal
    from gm_agent.play.grounding import bearing
    from gm_agent.runtime import Runtime

    class Case(BaseModel):
        scene: str = ""
        say: str
        control: bool | None = None

    well = True
    with Runtime(on_progress=ProgressLine()) as runtime:
        chosen = runtime.games.get(game)
        for number, line in enumerate(sys.stdin, 1):
            if not (line := line.strip().lstrip("\ufeff")):
                continue
            try:
                case = Case.model_validate_json(line)
                embed = runtime.embedder.embed
                draft = rehearsal(chosen, embed, case.scene, case.say, case.control)
                draft.rules = bearing(runtime.index, draft.table.game, case.say)
                print_json(interpret(draft, runtime.agent, runtime.model))
            except (ValidationError, BadInput) as error:
                cause = str(error)
                if isinstance(error, ValidationError):
                    shape = '{"scene": "…", "say": "…"}'
                    cause = f"{complaint(error.errors())}. Write each line as {shape}."
                # Still one object for each line, so that the answers stay in step.
                print_json(dict.fromkeys(Reading.model_fields) | {"error": cause})
                err.print(f"gm-agent: line {number}: {cause}", soft_wrap=True)
                well = False
    if not well:
        raise typer.Exit(1)
