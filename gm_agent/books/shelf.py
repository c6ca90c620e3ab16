"""Where books are kept: one SQLite file each, replaced in a single step."""

import hashlib
import json
import re
import sqlite3
import unicodedata
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePath

from pydantic import BaseModel

from gm_agent.base.errors import BadInput, NotFound, StorageError
from gm_agent.books.passages import Passage

FORMAT = 1
MAX_GAME_NAME = 40

_SAME_NAMES = 20
_SUFFIX = ".book"
_SCHEMA = f"""
PRAGMA journal_mode = OFF;
PRAGMA user_version = {FORMAT};
CREATE TABLE book (about TEXT NOT NULL, embedder TEXT NOT NULL);
CREATE TABLE passages (file TEXT, headings TEXT, page TEXT, text TEXT, gist TEXT, vector BLOB);
"""


class Book(BaseModel):
    game: str
    name: str
    files: list[str] = []
    passages: int = 0
    ingested: datetime | None = None
    problem: str | None = None
    """Why the stored book cannot be read, if it cannot."""


class Shelf:
    def __init__(self, home: Path) -> None:
        self._folder = home / "books"

    @staticmethod
    def game_id(name: str) -> str:
        """`Blades in the Dark` is `blades-in-the-dark`."""
        game = _slug(name)
        if not game or len(game) > MAX_GAME_NAME:
            raise BadInput(
                f"A game's name needs 1 to {MAX_GAME_NAME} letters and digits. Try 'my-game'."
            )
        return game

    def games(self) -> list[str]:
        """Every game that has a book."""
        return sorted({path.name.partition("--")[0] for path in self.paths()})

    def books(self, game: str | None = None) -> list[Book]:
        return [self.about(path) for path in self.paths(game)]

    def paths(self, game: str | None = None) -> list[Path]:
        prefix = "" if game is None else f"{_slug(game)}--"
        found = self._folder.glob(f"*--*{_SUFFIX}")
        return sorted(path for path in found if path.name.startswith(prefix))

    def path(self, game: str, name: str) -> Path:
        key = _slug(name)
        if not key or len(key.encode()) > 60:
            digest = hashlib.sha256((key or name).encode(errors="replace")).hexdigest()
            key = f"{key[:12]}{digest[:12]}"
        return self._folder / f"{self.game_id(game)}--{key}{_SUFFIX}"

    def name_for(self, game: str, source: str, taken: Mapping[Path, str]) -> str:
        """What to call the book made of a file, or of a folder if `source` ends in a slash.

        It replaces only a book of the same source, so `salt.docx` leaves `salt.md` alone.
        `taken` has the sources of books that are not stored yet.
        """
        whole = source.removesuffix("/")
        first = whole if source.endswith("/") else PurePath(source).stem
        names = [first, whole, *(f"{whole} {number}" for number in range(2, _SAME_NAMES))]
        free = []
        for name in names:
            path = self.path(game, name)
            if path in taken:
                if taken[path] == source:
                    return name
            elif not path.exists():
                free.append(name)
            elif _is_made_of(self.about(path), source):
                return name
        if not free:
            raise BadInput(f"{game} has too many books called {first[:60]!r}. Rename the file.")
        return free[0]

    def about(self, path: Path) -> Book:
        try:
            with _reading(path) as db:
                return Book.model_validate_json(db.execute("SELECT about FROM book").fetchone()[0])
        except StorageError as error:
            game, _, name = path.stem.partition("--")
            return Book(game=game, name=name, problem=str(error))

    def passages(self, path: Path) -> list[Passage]:
        query = "SELECT file, headings, page, text, gist FROM passages ORDER BY rowid"
        with _reading(path) as db:
            return [_passage(*row) for row in db.execute(query)]

    def vectors(self, path: Path, embedder: str) -> dict[str, bytes]:
        """By each passage's indexed text. They can be made again, so trouble gives none."""
        query = """SELECT file, headings, page, text, gist, vector FROM passages, book
            WHERE embedder = ? AND vector IS NOT NULL"""
        with suppress(StorageError), _reading(path) as db:
            return {_passage(*row[:-1]).indexed: row[-1] for row in db.execute(query, (embedder,))}
        return {}

    def put(
        self,
        game: str,
        name: str,
        passages: Sequence[Passage],
        vectors: Mapping[str, bytes],
        embedder: str,
    ) -> Book:
        book = Book(
            game=self.game_id(game),
            name=name,
            files=list(dict.fromkeys(passage.file for passage in passages)),
            passages=len(passages),
            ingested=datetime.now(UTC),
        )
        rows = (
            (p.file, json.dumps(p.headings), p.page, p.text, p.gist, vectors.get(p.indexed))
            for p in passages
        )
        draft = self._folder / f"{uuid.uuid4().hex}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(draft)) as db, db:
                db.executescript(_SCHEMA)
                db.execute("INSERT INTO book VALUES (?, ?)", (book.model_dump_json(), embedder))
                db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?)", rows)
            draft.replace(self.path(game, name))
        except (OSError, sqlite3.Error) as error:
            raise self._unwritable(error) from error
        finally:
            with suppress(OSError):
                draft.unlink()
        return book

    def remove(self, game: str, name: str | None = None) -> list[Book]:
        """One book, by its name or its file's, or all of a game's."""
        paths = self.paths(game)
        if not paths:
            raise NotFound(f"{game[:60]!r} has no books. See them all with `gm-agent books`.")
        if name is not None:
            by_name = [path for path in paths if path == self.path(game, name)]
            paths = by_name or [path for path in paths if self.about(path).files == [name]][:1]
            if not paths:
                names = ", ".join(book.name for book in self.books(game))
                raise NotFound(f"{game} has no book {name[:60]!r}. Try: {names}.")
        removed = [self.about(path) for path in paths]
        try:
            for path in paths:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise self._unwritable(error) from error
        return removed

    def _unwritable(self, error: Exception) -> StorageError:
        cause = getattr(error, "strerror", None) or error
        return StorageError(f"Cannot write in {self._folder}: {cause}. Check the disk, or GM_HOME.")


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    game, _, name = path.stem.partition("--")
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise StorageError(
                    f"The book {name} of {game} was stored by a newer gm-agent. Upgrade to read it."
                )
            yield db
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise StorageError(
            f"The stored book {name} of {game} is damaged. Ingest it again, or remove it."
        ) from error


def _is_made_of(book: Book, source: str) -> bool:
    """A damaged book may be of any source, so that ingesting again mends it."""
    if book.problem:
        return True
    files = [file.casefold() for file in book.files]
    of_a_file = len(files) == 1 and book.name.casefold().startswith(PurePath(files[0]).stem)
    return not of_a_file if source.endswith("/") else files == [source.casefold()]


def _passage(file: str, headings: str, page: str, text: str, gist: str) -> Passage:
    return Passage(file, tuple(json.loads(headings)), page, text, gist)


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))
