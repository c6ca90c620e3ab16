"""The Python API. The names in `__all__` are kept from release to release, and no others."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from gm_agent.base.errors import BadInput, GmError, complaint
from gm_agent.base.files import read_bounded
from gm_agent.base.settings import load_settings
from gm_agent.journal.heroes import Hero
from gm_agent.journal.opening import NewGame
from gm_agent.logs import service as logs
from gm_agent.logs.beats import Length
from gm_agent.logs.reading import MAX_BYTES as MAX_LOG_BYTES
from gm_agent.logs.story import StoryJson as Story
from gm_agent.logs.styles import StyleName
from gm_agent.play.exchange import Watcher
from gm_agent.play.views import Turn
from gm_agent.rules.answer import Answer
from gm_agent.runtime import Runtime

__all__ = ["Answer", "GameMaster", "GmError", "Hero", "Session", "Story", "Turn"]


class Session:
    """A saved game. Get one from `GameMaster.new_game` or `GameMaster.resume`."""

    def __init__(self, runtime: Runtime, id: str) -> None:
        self._sessions, self._keeping = runtime.sessions, runtime.keeping
        self.id = id

    @property
    def last(self) -> Turn:
        """The latest turn, which is at first the opening."""
        return self._sessions.last(self.id)

    def play(self, text: str, *, on_text: Callable[[str], None] | None = None) -> Turn:
        """Play an action, a choice, a rules question or a slash command."""
        watcher = Watcher(on_text=on_text) if on_text else None
        return self._sessions.play(self.id, text, watcher=watcher)

    def keep_heroes(self) -> list[Hero]:
        """Store the party as it stands, for `new_game(heroes=...)`."""
        return self._keeping.keep_heroes(self.id)

    def export(self) -> str:
        """JSON that `gm-agent import` reads, with the seed in it."""
        return self._sessions.export(self.id, secrets=True).model_dump_json()


class GameMaster:
    """Use it in a `with` block, which stops the embedded model. Failures raise `GmError`."""

    def __init__(self, *, home: str | Path | None = None, model: str | None = None) -> None:
        """These two stand in for `GM_HOME` and `GM_MODEL`."""
        settings = load_settings()
        settings.home = Path(home).expanduser() if home else settings.home
        settings.model = model or settings.model
        self._runtime = Runtime(settings)

    def games(self) -> list[str]:
        return self._runtime.games.ids()

    def new_game(
        self,
        game: str = "",
        *,
        seed: int | None = None,
        characters: Sequence[str] = (),
        adventure: str | None = None,
        premise: str | None = None,
        switches: Mapping[str, bool | int | str] | None = None,
        continues: str | None = None,
        heroes: Sequence[str] = (),
        lore: Sequence[str | Path] = (),
        referee: bool = False,
    ) -> Session:
        """`continues` is a saved game's id, `heroes` are stored ones' ids, and `lore` is files."""
        try:
            new = NewGame(
                game=game,
                seed=seed,
                characters=list(characters),
                adventure=adventure,
                premise=premise,
                switches=dict(switches or {}),
                continues=continues,
                heroes=list(heroes),
                lore=[self._runtime.keeping.lore_named(each).id for each in lore],
                referee=referee,
            )
        except ValidationError as error:
            raise _explained(error) from None
        return Session(self._runtime, self._runtime.sessions.create(new).session)

    def resume(self, session: str) -> Session:
        return Session(self._runtime, self._runtime.sessions.open(session).id)

    def heroes(self) -> list[Hero]:
        return self._runtime.keeping.heroes()

    def export_hero(self, hero: str) -> str:
        """JSON that `import_hero` reads."""
        return self._runtime.keeping.export_hero(hero)

    def import_hero(self, exported: str | bytes) -> Hero:
        data = exported.encode(errors="replace") if isinstance(exported, str) else exported
        return self._runtime.keeping.import_hero(data)

    def ask(self, question: str, *, game: str | None = None, earlier: Sequence[str] = ()) -> Answer:
        return self._runtime.answers.answer(question, game=game, earlier=earlier)

    def ingest(self, *paths: str | Path, game: str) -> None:
        """Make each file or folder a rulebook that `ask` can cite."""
        if paths:
            self._runtime.ingester.add_paths(game, [Path(path) for path in paths])

    def narrate(
        self,
        log: str | bytes | Path,
        *,
        style: StyleName = "epic",
        length: Length = "medium",
        pov: str | None = None,
        game: str | None = None,
        prose: bool = True,
        rename: Mapping[str, str] | None = None,
        free_notes: bool = False,
    ) -> Story:
        """`log` is the log's text or bytes, or a `Path` to it. `rename` maps old names to new."""
        try:
            options = logs.Options(
                style=style,
                length=length,
                pov=pov,
                game=game,
                prose=prose,
                rename=dict(rename or {}),
                free_notes=free_notes,
            )
        except ValidationError as error:
            raise _explained(error) from None
        if isinstance(log, Path):
            log = read_bounded(log, MAX_LOG_BYTES)
        return Story.model_validate(self._runtime.logs.narrate(log, options).to_json())

    def close(self) -> None:
        self._runtime.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _explained(error: ValidationError) -> BadInput:
    return BadInput(f"{complaint(error.errors())}.")
