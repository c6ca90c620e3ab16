"""`gm-agent simulate`."""

from typing import Annotated

import typer

commands = typer.Typer()

Many = list[str] | None


@commands.command()
def simulate(
    game: Annotated[str, typer.Option(help="The game's id.")],
    foes: Annotated[
        Many, typer.Option(help="Kinds of foe, such as orc:2,ogre. Repeat it to compare.")
    ] = None,
    scene: Annotated[
        Many, typer.Option(help="A scene to take foes from. The default is every fight.")
    ] = None,
    adventure: Annotated[str | None, typer.Option(help="The adventure that scenes are in.")] = None,
    party: Annotated[
        Many,
        typer.Option(help="Ready-made characters joined by commas, or each. Repeat it to compare."),
    ] = None,
    switch: Annotated[
        Many, typer.Option(help="NAME=VALUE, or NAME=A,B to put values side by side.")
    ] = None,
    compare: Annotated[Many, typer.Option(help="A switch to try at each of its values.")] = None,
    fights: Annotated[int, typer.Option(min=1, help="Fights for each row.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a row.")] = False,
) -> None:
    """Play thousands of fights with no model, and report how they go."""
    from gm_agent.cli import output
    from gm_agent.cli.progress import progress_bar
    from gm_agent.runtime import Runtime
    from gm_agent.simulation import plan, render, service

    with Runtime() as runtime:
        rules = runtime.games.get(game)
    matches = plan.plan(
        rules,
        adventure=adventure,
        scenes=scene or (),
        foes=foes or (),
        parties=party or (),
        switches=switch or (),
        compare=compare or (),
    )
    rows = []
    with progress_bar() as on_progress:
        for row in service.simulate(rules, matches, fights, seed, on_progress):
            rows.append(row)
            if as_json:
                output.print_json(row)
    if not as_json:
        for part in render.report(rows):
            output.out.print(part)
