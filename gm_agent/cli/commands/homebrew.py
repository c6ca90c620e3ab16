"""`gm-agent homebrew`."""

from pathlib import Path
from typing import Annotated

import typer

from gm_agent.base.errors import GmError

commands = typer.Typer()
group = typer.Typer(help="Write and install your own 2d6 games and moves.", no_args_is_help=True)
commands.add_typer(group, name="homebrew")


def _home() -> Path:
    from gm_agent.base.settings import load_settings

    return load_settings().home


def _keep_rules() -> None:
    from gm_agent.content import homebrew
    from gm_agent.runtime import Runtime

    if homebrew.installed(_home()):
        with Runtime() as runtime:
            runtime.sessions.keep_rules()


def _say(text: str) -> None:
    from gm_agent.cli.output import printable

    print(printable(text))


@group.command()
def new(folder: Annotated[Path, typer.Argument(help="A folder to create.")]) -> None:
    """Start a game from a copy of the example."""
    from gm_agent.content import homebrew

    homebrew.start(folder)
    _say(f"Wrote an example game to {folder}. Edit it, then: gm-agent homebrew install {folder}")


@group.command()
def install(folder: Annotated[Path, typer.Argument(help="The folder with game.yaml.")]) -> None:
    """Check a game and install it, in place of any earlier copy."""
    from gm_agent.cli.commands.check import report
    from gm_agent.content import homebrew
    from gm_agent.content.mistakes import Mistakes

    _keep_rules()
    try:
        game = homebrew.install(folder, _home())
    except Mistakes as mistakes:
        raise report(mistakes.found) from None
    _say(f"Installed {game.title}. To play: gm-agent play --game {game.id}")


@group.command("list")
def list_installed() -> None:
    """List the installed homebrew."""
    from gm_agent.content import homebrew
    from gm_agent.content.folder import Folder

    folders = homebrew.installed(_home())
    for id, folder in folders.items():
        try:
            _say(f"{id}: {Folder(folder).manifest.title}")
        except GmError as error:
            _say(f"{id}: cannot be read. {error}")
    if not folders:
        _say("No homebrew is installed. To start some: gm-agent homebrew new FOLDER")


@group.command()
def remove(game: Annotated[str, typer.Argument(help="The game's id.")]) -> None:
    """Remove an installed game. Its sessions are kept, and open again if it is reinstalled."""
    from gm_agent.content import homebrew

    _keep_rules()
    homebrew.remove(game, _home())
    _say(f"Removed {game}.")
