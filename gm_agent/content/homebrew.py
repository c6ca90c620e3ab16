"""Installs homebrew: a checked copy of its folder, kept under the home folder."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gm_agent.base.errors import BadInput, NotFound, StorageError
from gm_agent.content.check import checked
from gm_agent.content.folder import CORPUS, Folder, built_in
from gm_agent.content.mistakes import Mistakes
from gm_agent.tools.game import Game

EXAMPLE = CORPUS / "examples" / "low-tide"


def installed(home: Path) -> dict[str, Path]:
    folders = sorted((home / "homebrew").glob("[a-z]*"))
    return {folder.name: folder for folder in folders if folder.is_dir()}


def install(source: Path, home: Path) -> Game:
    """Replaces any earlier copy, unless `source` has a mistake."""
    folder = Folder(source)
    game = checked(folder)
    if game.id in built_in():
        advice = f"The id {game.id!r} is a built-in game's. Choose another, and use `extends`."
        raise Mistakes(folder.document(folder.stems["game"]).locate([(("id",), advice)]))
    target = home / "homebrew" / game.id
    with _writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as staging:
            new, old = Path(staging, "new"), Path(staging, "old")
            _copy(folder, new)
            if target.exists():
                target.rename(old)
            try:
                new.rename(target)
            finally:
                if old.exists() and not target.exists():
                    old.rename(target)
    return game


def remove(game_id: str, home: Path) -> None:
    if not (folder := installed(home).get(game_id)):
        known = ", ".join(installed(home)) or "none"
        raise NotFound(f"No homebrew {game_id[:60]!r} is installed. Installed: {known}.")
    with _writing(folder):
        shutil.rmtree(folder)


def start(target: Path) -> None:
    """Write a copy of the example, to edit."""
    with _writing(target):
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise BadInput(f"{target} is in use. Name a new or empty folder.")
        _copy(Folder(EXAMPLE), target)


def _copy(folder: Folder, target: Path) -> None:
    for path in folder.files:
        copy = target / path.relative_to(folder.path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise StorageError(f"Cannot change {path}: {cause}. Check the folder.") from None
