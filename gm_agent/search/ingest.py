"""Adding and removing books. The command line and HTTP both come through here."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from gm_agent.base.errors import BadInput, ModelError, NotFound, StorageError
from gm_agent.base.progress import OnProgress, Progress, ignore
from gm_agent.books import readers
from gm_agent.books.blocks import Empty
from gm_agent.books.limits import MAX_BYTES, check_growth, check_size
from gm_agent.books.passages import Passage, cut
from gm_agent.books.shelf import Book, Shelf
from gm_agent.content.games import Games
from gm_agent.search.index import RuleIndex
from gm_agent.search.library import MAX_EMBEDDED

MAX_FILES = 10_000
_BATCH = 32


class Ingested(Book):
    replaced: bool
    house_rules: bool
    """Whether it lies over a game that the engine runs."""
    warnings: list[str]


@dataclass
class _Draft:
    name: str
    passages: list[Passage] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def read(self, file: str, data: bytes, on_progress: OnProgress) -> None:
        file = _printable(file)
        document = readers.read(file, data, on_progress)
        passages: dict[Passage, None] = {}
        characters = 0
        for passage in cut(file, document.blocks):
            passages[passage] = None
            characters += len(passage.text) + len(passage.indexed)
            check_growth(len(data), characters)
        if not passages:
            raise Empty
        self.passages += passages
        self.warnings += [f"{file}: {warning}" for warning in document.warnings]


class Ingester:
    def __init__(
        self, shelf: Shelf, index: RuleIndex, games: Games, on_progress: OnProgress
    ) -> None:
        self._shelf = shelf
        self._index = index
        self._games = games
        self._on_progress = on_progress

    def add_bytes(
        self,
        game: str,
        filename: str,
        data: bytes,
        *,
        on_progress: OnProgress | None = None,
    ) -> Ingested:
        """Make an uploaded file a book of `game`, in place of any that was made of that file."""
        game, on_progress = self._shelf.game_id(game), on_progress or self._on_progress
        path = PureWindowsPath(filename)  # It parts at either kind of slash.
        file = _printable(path.name[-200:]) or "rules"
        draft = _Draft(self._shelf.name_for(game, file, {}))
        with _naming(path.name[:100] or "the file"):
            draft.read(file, data, on_progress)
        return self._shelve(game, [draft], on_progress)[0]

    def add_paths(
        self, game: str, paths: Sequence[Path], *, name: str | None = None
    ) -> list[Ingested]:
        """Make each file or folder a book of `game`, or all of them the one book `name`.

        Every file is read before any book is changed.
        """
        game = self._shelf.game_id(game)
        drafts: dict[Path, _Draft] = {}
        sources: dict[Path, str] = {}
        for path in dict.fromkeys(paths):
            with _naming(path):
                if not path.exists():
                    raise NotFound(f"There is no file or folder {_printable(str(path))}.")
                source = _printable(f"{path.resolve().name}/" if path.is_dir() else path.name)
                title = _printable(name) if name else self._shelf.name_for(game, source, sources)
                sources[self._shelf.path(game, title)] = source
                draft = drafts.setdefault(self._shelf.path(game, title), _Draft(title))
                if not path.is_dir():
                    self._on_progress(Progress(f"Reading {_printable(path.name)}"))
                    draft.read(path.name, _load(path), self._on_progress)
                    continue
            _read_folder(path, draft, self._on_progress)
        return self._shelve(game, list(drafts.values()), self._on_progress)

    def remove(self, game: str, name: str | None = None) -> list[Book]:
        """Remove one book, or all of a game's."""
        removed = self._shelf.remove(game, name)
        with suppress(StorageError):  # The next search would put the index right anyway.
            self._index.refresh(removed[0].game)
        return removed

    def _shelve(self, game: str, drafts: list[_Draft], on_progress: OnProgress) -> list[Ingested]:
        shelf, embedder = self._shelf, self._index.embedder
        vectors: dict[str, bytes] = {}
        for draft in drafts:
            vectors |= shelf.vectors(shelf.path(game, draft.name), embedder.name)
            if len(draft.passages) > MAX_EMBEDDED:
                draft.warnings.append(
                    f"Passages after the first {MAX_EMBEDDED:,} are found by their words alone."
                )
        texts = (passage.indexed for draft in drafts for passage in draft.passages[:MAX_EMBEDDED])
        new = [text for text in dict.fromkeys(texts) if text not in vectors]
        for start in range(0, len(new), _BATCH):
            on_progress(Progress("Indexing", start, len(new)))
            batch = new[start : start + _BATCH]
            vectors.update(
                zip(batch, (row.tobytes() for row in embedder.embed(batch)), strict=True)
            )
        results = []
        for draft in drafts:
            replaced = shelf.path(game, draft.name).exists()
            book = shelf.put(game, draft.name, draft.passages, vectors, embedder.name)
            results.append(
                Ingested(
                    **book.model_dump(),
                    replaced=replaced,
                    house_rules=game in self._games.ids(),
                    warnings=draft.warnings,
                )
            )
        # So that the first question is quick, and needs no network.
        on_progress(Progress("Preparing for questions"))
        try:
            self._index.refresh(game)
            self._index.reranker.fetch()
        except (StorageError, ModelError) as error:
            results[-1].warnings.append(f"The book is stored and can be asked. {error}")
        return results


def _read_folder(folder: Path, draft: _Draft, on_progress: OnProgress) -> None:
    def unreadable(error: OSError) -> None:
        with _naming(error.filename):
            raise error

    files: list[Path] = []
    skipped: list[str] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__MACOSX")))
        # "~$" marks Word's lock on an open document.
        for path in (Path(parent, n) for n in sorted(names) if not n.startswith((".", "~$"))):
            if path.suffix.lower() in readers.SUFFIXES and path.is_file():
                files.append(path)
            else:
                skipped.append(path.name)
        if len(files) > MAX_FILES:
            raise BadInput(f"{folder} has over {MAX_FILES:,} files. Name a smaller folder.")
    before = len(draft.passages)
    for number, path in enumerate(files):
        on_progress(Progress("Reading files", number, len(files)))
        with _naming(path):
            try:
                draft.read(path.relative_to(folder).as_posix(), _load(path), ignore)
            except Empty:
                skipped.append(path.name)
    if len(draft.passages) == before:
        raise BadInput(f"{folder} has no Markdown, text, HTML, PDF or docx with text in it.")
    if skipped:
        listed = ", ".join(map(_printable, skipped[:5])) + (", …" if len(skipped) > 5 else "")
        draft.warnings.append(f"Skipped {len(skipped)} empty or of another kind: {listed}.")


def _load(path: Path) -> bytes:
    check_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)  # A pipe has no size.


@contextmanager
def _naming(file: object) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise type(error)(f"Cannot ingest {_printable(str(file))}. {error}") from None
    except OSError as error:
        cause = error.strerror or error
        raise BadInput(f"Cannot read {_printable(str(file))}: {cause}. Check the file.") from None


def _printable(name: str) -> str:
    return "".join(letter for letter in name if letter.isprintable()).strip()[:200]
