"""Finds and loads games."""

import importlib
from pathlib import Path

from gm_agent import corpus
from gm_agent.content.files import read_as, read_yaml
from gm_agent.content.rules import Rule, load_rules
from gm_agent.errors import NotFound
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game, GameSpec, Phrasing, ReadyMade

CORPUS = Path(corpus.__file__).parent


def load_game(folder: Path) -> Game:
    spec = read_as(GameSpec, folder / "game.yaml")
    spec.phrasings = read_as(dict[str, Phrasing], CORPUS / "phrasings.yaml")
    for path in sorted(folder.glob("*.yaml")):
        if path.stem == "phrasings":
            spec.phrasings |= read_as(dict[str, Phrasing], path)
        elif path.stem == "characters":
            spec.characters = read_as(list[ReadyMade], path)
        elif path.stem != "game":
            spec.data[path.stem] = read_yaml(path)
    for path in sorted(folder.glob("adventures/*.yaml")):
        adventure = read_as(Adventure, path)
        spec.adventures[adventure.id] = adventure
    game: Game = importlib.import_module(f"gm_agent.tools.{spec.engine}.game").build(spec)
    return game


class Games:
    """The built-in games, and the homebrew installed under `home`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._loaded: dict[str, Game] = {}
        self._rules: dict[str, list[Rule]] = {}

    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in CORPUS.glob("*/game.yaml"))

    def folder(self, game_id: str) -> Path:
        if game_id not in self.ids():
            raise NotFound(f"There is no game {game_id[:60]!r}. Try: {', '.join(self.ids())}.")
        return CORPUS / game_id

    def get(self, game_id: str) -> Game:
        if game_id not in self._loaded:
            self._loaded[game_id] = load_game(self.folder(game_id))
        return self._loaded[game_id]

    def rules(self, game_id: str) -> list[Rule]:
        if game_id not in self._rules:
            self._rules[game_id] = load_rules(self.folder(game_id), game_id)
        return self._rules[game_id]
