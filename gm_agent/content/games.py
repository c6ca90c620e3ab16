"""Finds and loads games."""

from functools import cache
from pathlib import Path

from gm_agent.base.errors import NotFound
from gm_agent.content import homebrew
from gm_agent.content.check import checked
from gm_agent.content.folder import CORPUS, Folder, built_in
from gm_agent.content.rules import Rule, load_rules
from gm_agent.tools.game import Game

__all__ = ["CORPUS", "Games", "load_game"]

_Copy = tuple[Path, int]


def load_game(folder: Path) -> Game:
    """The built-in games are checked by the tests, and any other on each load."""
    return _ours(folder) if folder.parent == CORPUS else checked(Folder(folder))


@cache
def _ours(folder: Path) -> Game:
    return Folder(folder).game()


class Games:
    """The built-in games, and the homebrew installed under `home`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._loaded: dict[_Copy, Game] = {}
        self._rules: dict[_Copy, list[Rule]] = {}

    def ids(self) -> list[str]:
        return list(dict.fromkeys([*built_in(), *homebrew.installed(self._home)]))

    def folder(self, game_id: str) -> Path:
        if game_id in built_in():
            return CORPUS / game_id
        if folder := homebrew.installed(self._home).get(game_id):
            return folder
        raise NotFound(f"There is no game {game_id[:60]!r}. Try: {', '.join(self.ids())}.")

    def get(self, game_id: str) -> Game:
        if (copy := self._copy(game_id)) not in self._loaded:
            self._loaded[copy] = load_game(copy[0])
        return self._loaded[copy]

    def rules(self, game_id: str) -> list[Rule]:
        if (copy := self._copy(game_id)) not in self._rules:
            folder = copy[0]
            ours = folder.parent == CORPUS
            self._rules[copy] = load_rules(folder, game_id) if ours else Folder(folder).rules()
        return self._rules[copy]

    def _copy(self, game_id: str) -> _Copy:
        """It changes when homebrew is installed again, so a running server takes that up."""
        folder = self.folder(game_id)
        return folder, 0 if folder.parent == CORPUS else folder.stat().st_mtime_ns
