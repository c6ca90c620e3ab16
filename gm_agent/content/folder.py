"""A game's folder: reading it, on top of whatever it is built on, and building the game."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field, JsonValue

from gm_agent import corpus, tools
from gm_agent.base.errors import NotFound, TooLarge
from gm_agent.content import rulebook
from gm_agent.content.files import YAML_SUFFIXES, Document, files_in, read_as, read_text
from gm_agent.content.mistakes import Mistake, Mistakes, unknown
from gm_agent.content.rules import Origin, Rule, load_rules
from gm_agent.tools.adventure import Adventure, Place, Stunt
from gm_agent.tools.creation import next_question
from gm_agent.tools.game import Build, Game, GameSpec, Phrasing, ReadyMade, Slang
from gm_agent.tools.names import free_id
from gm_agent.tools.pbta.spec import MoveSpec
from gm_agent.tools.state import Record
from gm_agent.tools.stock import Plot, Stock

T = TypeVar("T")

CORPUS = Path(corpus.__file__).parent
TWO_D6 = "pbta"
MAX_FILES = 200
_COME_WITH_MOVES = ("help", "hold")


class Manifest(Record):
    """`game.yaml`."""

    format: Literal[1] = 1
    id: str = Field(pattern=r"^[a-z][a-z0-9-]{0,39}$")
    title: str = Field(min_length=1, max_length=80)
    summary: str = ""
    credits: str = ""
    extends: str | None = None
    engine: str = TWO_D6


@cache
def built_in() -> list[str]:
    return sorted(path.parent.name for path in CORPUS.glob("*/game.yaml"))


@cache
def _outline(plot: str) -> Adventure:
    return read_as(Adventure, CORPUS / "stock" / "plots" / f"{plot}.yaml")


@cache
def _stock(engine: str) -> Stock:
    """What every game gets, and what its engine adds."""
    stock = read_as(Stock, CORPUS / "stock" / "common.yaml")
    stock.plots = read_as(dict[str, Plot], CORPUS / "stock" / "plots.yaml")
    stock.outline = _outline
    stock.stunts = read_as(list[Stunt], CORPUS / "stock" / "stunts.yaml")
    if (path := CORPUS / "stock" / f"{engine}.yaml").exists():
        own = read_as(Stock, path)
        stock.synonyms += own.synonyms
        stock.terms |= own.terms
        stock.kinds, stock.lore = own.kinds, own.lore
        stock.setting = own.setting or stock.setting
    return stock


class Folder:
    """Each file is read once, when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.top = files_in(path, *YAML_SUFFIXES)
        self.adventure_files = files_in(path / "adventures", *YAML_SUFFIXES)
        self.rule_files = files_in(path / "rules", *YAML_SUFFIXES)
        notes = [file for file in files_in(path, ".md") if file.stem.lower() != "readme"]
        self.markdown = [*notes, *files_in(path / "rules", ".md")]
        self.files = [*self.top, *self.adventure_files, *self.rule_files, *self.markdown]
        self.stems = {file.stem.lower(): file for file in self.top}
        self._read: dict[Path, Document] = {}
        if misnamed := list(_saved_as_text(path)):
            raise Mistakes(misnamed)
        if "game" not in self.stems:
            raise NotFound(f"{path} has no game.yaml. `gm-agent homebrew new FOLDER` starts one.")
        if len(self.files) > MAX_FILES:
            raise TooLarge(f"{path} has over {MAX_FILES} YAML and Markdown files. Remove some.")

    def document(self, path: Path) -> Document:
        if path not in self._read:
            self._read[path] = Document(path)
        return self._read[path]

    def part(self, stem: str, kind: type[T], empty: T) -> T:
        document = self.document(self.stems[stem]) if stem in self.stems else None
        return document.parse(kind) if document and document.data is not None else empty

    @cached_property
    def manifest(self) -> Manifest:
        document = self.document(self.stems["game"])
        manifest = document.parse(Manifest)
        engines = [path.parent.name for path in Path(tools.__file__).parent.glob("*/game.py")]
        if manifest.extends not in (None, *built_in()):
            wrong = unknown("built-in game", manifest.extends, built_in())
            raise Mistakes(document.locate([(("extends",), wrong)]))
        if manifest.engine not in engines:
            wrong = unknown("engine", manifest.engine, engines)
            raise Mistakes(document.locate([(("engine",), wrong)]))
        return manifest

    @cached_property
    def base(self) -> "Folder | None":
        return Folder(CORPUS / self.manifest.extends) if self.manifest.extends else None

    @property
    def engine(self) -> str:
        return self.base.engine if self.base else self.manifest.engine

    @cached_property
    def moves(self) -> list[MoveSpec]:
        return self.part("moves", list[MoveSpec], [])

    def game(self, *, moves: bool = True, adventures: bool = True) -> Game:
        """The game, less its own moves or adventures if asked. Only their shapes are checked."""
        spec = self._spec(moves=moves, adventures=adventures)
        game: Game = importlib.import_module(f"gm_agent.tools.{spec.engine}.game").build(spec)
        # So that a folder of stats and moves alone can be played.
        spec.characters = spec.characters or [anyone(game)]
        spec.adventures = spec.adventures or {"open-table": _open_table(game)}
        return game

    def _spec(self, *, moves: bool, adventures: bool) -> GameSpec:
        manifest = self.manifest
        spec = self.base._spec(moves=True, adventures=True) if self.base else self._blank()
        spec.id, spec.title = manifest.id, manifest.title
        spec.summary = manifest.summary or spec.summary
        spec.credits = f"{manifest.credits} {spec.credits}".strip()
        for stem in self.stems.keys() - {"game", "phrasings", "characters", "moves", "slang"}:
            spec.data[stem] = self.document(self.stems[stem]).data
        if moves and self.moves:
            every = {
                move.id: move for move in (*(self.base.moves if self.base else ()), *self.moves)
            }
            written: list[JsonValue] = [move.model_dump(mode="json") for move in every.values()]
            spec.data["moves"] = written
            for move in self.moves:
                if move.examples:
                    spec.phrasings.pop(move.id, None)
        spec.phrasings |= self.part("phrasings", dict[str, Phrasing], {})
        for word, said in self.part("slang", Slang, {}).items():
            spec.slang[word] = [*spec.slang.pop(word, ()), *said]
        own = self.part("characters", list[ReadyMade], [])
        ids = {recipe.id for recipe in own}
        spec.characters = [*own, *(recipe for recipe in spec.characters if recipe.id not in ids)]
        if adventures:
            stories = [self.document(path).parse(Adventure) for path in self.adventure_files]
            stories.sort(key=lambda story: story.follows is not None)  # The first is the default.
            mine = {story.id: story for story in stories}
            spec.adventures = mine | spec.adventures | mine  # Its own come first, and win.
        return spec

    def _blank(self) -> GameSpec:
        spec = GameSpec(id="", title="", engine=self.engine)
        spec.phrasings = read_as(dict[str, Phrasing], CORPUS / "phrasings.yaml")
        spec.slang = read_as(Slang, CORPUS / "slang.yaml")
        spec.stock = _stock(self.engine)
        if self.engine == TWO_D6:
            spec.phrasings |= read_as(dict[str, Phrasing], CORPUS / TWO_D6 / "phrasings.yaml")
        return spec

    def rules(self) -> list[Rule]:
        """What it is built on, then its moves in words, then its own rules. Later ones win."""
        id = self.manifest.id
        origin: Origin = "house" if self.base else "core"
        under = self.base.path if self.base else CORPUS / self.engine
        named = {rule.id.partition("/")[2]: rule for rule in load_rules(under, id)}
        if self.base and self.moves:
            for rule in load_rules(CORPUS / TWO_D6, id):
                if (name := rule.id.partition("/")[2]) in _COME_WITH_MOVES:
                    named.setdefault(name, rule)
        named |= {rule.id: rule for move in self.moves for rule in rulebook.from_move(move, origin)}
        for path in self.rule_files:
            named |= {rule.id: rule for rule in self.rules_in(path)}
        for path in self.markdown:
            for rule in rulebook.from_markdown(read_text(path), self.manifest.title, origin):
                named[free_id(rule.id, named)] = rule
        return [rule.of(id, name) for name, rule in named.items()]

    def rules_in(self, path: Path) -> list[Rule]:
        document = self.document(path)
        return [] if document.data is None else document.parse(list[Rule])


def _saved_as_text(folder: Path) -> Iterator[Mistake]:
    """Notepad adds .txt, and Windows then hides it."""
    for inner in (folder, folder / "adventures", folder / "rules"):
        for path in files_in(inner, ".txt"):
            meant = path.with_suffix("")
            if meant.suffix.lower() in (*YAML_SUFFIXES, ".md") and not meant.exists():
                yield Mistake(path, 1, f"A .txt file is not read. Rename it to {meant.name}.")


@contextmanager
def collecting(found: list[Mistake]) -> Iterator[None]:
    """Note a file's mistakes, and carry on to the next."""
    try:
        yield
    except Mistakes as mistakes:
        found += mistakes.found


def anyone(game: Game) -> ReadyMade:
    build: Build = {}
    while question := next_question(game, build):
        open_to = [option.id for option in question.options if not option.refusal]
        build[question.kind] = open_to[: max(1, question.min)]
    return ReadyMade(id="wanderer", name="Wanderer", build=build)


def _open_table(game: Game) -> Adventure:
    scene = Place(title=game.title, text=game.spec.summary or "The story begins.")
    return Adventure(id="open-table", title=game.title, start="start", scenes={"start": scene})
