"""`gm-agent check`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gm_agent.base.errors import BadInput, GmError, NotFound

if TYPE_CHECKING:
    from gm_agent.content.mistakes import Mistake

commands = typer.Typer()

_PARTS = ("game", "sheet", "moves", "characters", "phrasings")


@commands.command()
def check(
    path: Annotated[Path, typer.Argument(help="A homebrew folder, or an adventure's YAML file.")],
    game: Annotated[str | None, typer.Option(help="The game that an adventure is for.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each mistake as JSON.")] = False,
) -> None:
    """Report each mistake in a homebrew game or an adventure, with its file and line."""
    from gm_agent.cli import output
    from gm_agent.content.mistakes import Mistakes

    try:
        verdict = _check(path, game)
    except Mistakes as mistakes:
        raise report(mistakes.found, as_json=as_json) from None
    if not as_json:
        print(output.printable(f"No mistakes. {verdict}"))


def report(found: Sequence[Mistake], *, as_json: bool = False) -> GmError:
    """Print the mistakes, and return the error to exit with."""
    from gm_agent.cli import output

    for each in found:
        if as_json:
            output.print_json({"file": str(each.file), "line": each.line, "message": each.message})
        else:
            print(output.printable(str(each)), flush=True)
    them = "1 mistake. Fix it" if len(found) == 1 else f"{len(found)} mistakes. Fix them"
    return BadInput(f"Found {them}, and try again.")


def _check(path: Path, game_id: str | None) -> str:
    from gm_agent.base.settings import load_settings
    from gm_agent.content.adventures import load_adventure
    from gm_agent.content.check import best_fit, checked
    from gm_agent.content.folder import Folder
    from gm_agent.content.games import Games

    if not path.exists():
        raise NotFound(f"There is nothing at {path}. Name a game's folder or an adventure's file.")
    whole = path if path.is_dir() else path.parent if path.stem in _PARTS else None
    if whole:
        folder = Folder(whole)
        game = checked(folder)
        moves, rules = len(folder.moves), len(folder.rules())
        stories = len(folder.adventure_files)
        return f"{game.title}: moves {moves}, adventures {stories}, rules {rules}."
    games, around = Games(load_settings().home), path.absolute().parent.parent
    if game_id:
        game = games.get(game_id)
    elif path.absolute().parent.name == "adventures" and any(around.glob("game.y*ml")):
        game = checked(Folder(around))
    else:
        game = best_fit(path, [games.get(id) for id in games.ids()])
    adventure = load_adventure(path, game)
    scenes, endings = len(adventure.scenes), len(adventure.endings)
    return f"{adventure.title}, for {game.id}: scenes {scenes}, endings {endings}."
