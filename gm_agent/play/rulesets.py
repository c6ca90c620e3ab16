"""Keeps a copy of each version of a homebrew game, so that a reinstall changes no saved game."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from gm_agent.base.errors import StorageError
from gm_agent.content.folder import built_in
from gm_agent.content.games import Games, load_game
from gm_agent.journal.records import Setup
from gm_agent.tools.game import Game


class Rulesets:
    def __init__(self, home: Path, games: Games) -> None:
        self._kept, self._games = home / "homebrew" / ".kept", games
        self._loaded: dict[Path, Game] = {}

    def game(self, setup: Setup) -> Game:
        """The rules that the session began with, or the installed ones if their copy is lost."""
        self._games.folder(setup.game)  # Its rulebook is still the installed game's.
        copy = self._kept / str(setup.homebrew) / setup.game
        if not (setup.homebrew and copy.is_dir()):
            return self._games.get(setup.game)
        if copy not in self._loaded:
            self._loaded[copy] = load_game(copy)
        return self._loaded[copy]

    def keep(self, game: str) -> str | None:
        """The name of a copy of the game as it is installed now. None for a built-in game."""
        if game in built_in():
            return None
        folder = self._games.folder(game)
        try:
            version = self._kept / _digest(folder)
            if not version.exists():
                self._copy(folder, version)
        except OSError as error:
            raise StorageError(
                f"Cannot keep a copy of {game} in {self._kept}: {error.strerror}. Check the folder."
            ) from None
        return version.name

    def _copy(self, folder: Path, version: Path) -> None:
        self._kept.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._kept) as staging:
            shutil.copytree(folder, Path(staging, "new", folder.name))
            try:
                Path(staging, "new").rename(version)
            except OSError:
                if not version.exists():  # Or else another worker has just made the same copy.
                    raise


def _digest(folder: Path) -> str:
    found = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        found.update(f"{path.relative_to(folder.parent).as_posix()}\0".encode() + path.read_bytes())
    return found.hexdigest()[:16]
