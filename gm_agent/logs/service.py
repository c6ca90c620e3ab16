"""Narrating a log: the one entry that the command, the route and the Python API share."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict, Field, field_validator

from gm_agent.base.errors import BadInput
from gm_agent.content.games import Games
from gm_agent.logs import beats, styles
from gm_agent.logs.beats import Length
from gm_agent.logs.events import YOU, Log
from gm_agent.logs.free_notes import FreeNotes
from gm_agent.logs.prose import Prose
from gm_agent.logs.reading import LONGEST_NAME, read_log, rename
from gm_agent.logs.story import Passage, Story
from gm_agent.logs.styles import StyleName
from gm_agent.logs.teller import Teller
from gm_agent.tools.audit import Finding
from gm_agent.tools.game import Game

if TYPE_CHECKING:
    from gm_agent.gm.check import Check
    from gm_agent.models.model import Model


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    style: StyleName = "epic"
    length: Length = "medium"
    pov: str | None = Field(default=None, description='The fighter who tells it, as "I".')
    you: str | None = Field(
        default=None, max_length=LONGEST_NAME, description='The name of a log\'s "You".'
    )
    rename: dict[str, str] = Field(
        default_factory=dict,
        description="New names by old, or each as OLD=NEW. Fighters given one name are merged.",
    )
    fight: int | None = Field(default=None, description="Only this fight, counted from 1.")
    game: str | None = Field(default=None, description="Audit the log against this game's rules.")
    prose: bool = Field(default=True, description="False reads the log and tells no story.")
    model: bool = Field(default=True, description="False tells it in plain prose, at once.")
    free_notes: bool = Field(
        default=False, description="Let the model read lines of notes that were not understood."
    )
    corrections: dict[int, str] = Field(
        default_factory=dict,
        description="Plain notes to read in place of a line, by its number, or each as LINE=NOTES.",
    )
    secrets: bool = Field(default=False, description="Let whispers and hidden HP in.")
    format: str | None = Field(default=None, description="Detected, unless it is given.")
    columns: dict[str, str] = Field(default_factory=dict, description="A sheet's header by role.")

    @field_validator("rename", "columns", "corrections", mode="before")
    @classmethod
    def _from_pairs(cls, value: object) -> object:
        """A command line, a query and a form can only give text."""
        pairs = [value] if isinstance(value, str) else value
        if not isinstance(pairs, list):
            return value
        if not all(isinstance(pair, str) and "=" in pair for pair in pairs):
            raise ValueError("give each as two parts around an equals sign, such as GO1=Grub")
        return {old.strip(): new.strip() for old, _, new in (p.partition("=") for p in pairs)}


class Logs:
    """`model` is called only for a story or for `free_notes`, so reading a log loads none."""

    def __init__(
        self, games: Games, model: "Callable[[], Model]", check: "Callable[[], Check]"
    ) -> None:
        self._games = games
        self._model, self._check = model, check

    def narrate(self, log: bytes | str, options: Options | None = None) -> Story:
        """Read a combat log, and tell it."""
        options = options or Options()
        story = self.begin(log, options)
        for _ in self.tell(story, options):
            pass
        return story

    def begin(self, data: bytes | str, options: Options) -> Story:
        """The reading, and so every refusal. `tell` then adds the passages."""
        game = self._games.get(options.game) if options.game else None
        log = _chosen(data, options, FreeNotes(self._model, self._check))
        _teller(log, options.pov)
        return Story(log, findings=_audit(game, log) if game else None)

    def tell(self, story: Story, options: Options) -> Iterator[Passage]:
        """Each passage as soon as it is checked. It is also added to `story`."""
        if not options.prose:
            return
        log = story.log
        seed = zlib.crc32(log.events[-1].source.encode(errors="replace"))
        prose = Prose(styles.load(options.style), _teller(log, options.pov), seed)
        teller = Teller(prose, self._model if options.model else None, self._check)
        # In notes, a line that was not understood may well be a blow. Elsewhere it is talk.
        whole = log.format != "notes" or 2 * len(log.unread) <= len(log.events)
        for beat in beats.plan(log.fights, options.length, whole=whole):
            for passage in teller.passages(beat):
                story.passages.append(passage)
                story.warning = teller.warning
                yield passage
        if not story.passages:
            story.warning = "The log has rolls but no attack, damage or fall, so there is no story."


def _chosen(data: bytes | str, options: Options, helper: FreeNotes) -> Log:
    """The part of the log that was asked for, under the names that were asked for."""
    log = read_log(
        data,
        format=options.format,
        secrets=options.secrets,
        columns=options.columns,
        corrections=options.corrections,
        helper=helper if options.free_notes else None,
    )
    you = {YOU: options.you} if (options.you or "").strip() and YOU in log.fighters else {}
    rename(log, {old: new or "" for old, new in (you | options.rename).items()})
    if options.fight is not None:
        if not 1 <= options.fight <= len(log.fights):
            raise BadInput(f"The log has no fight {options.fight}. Choose 1 to {len(log.fights)}.")
        log = replace(log, events=log.fights[options.fight - 1])
    return log


def _teller(log: Log, pov: str | None) -> str | None:
    if pov is None:
        return None
    names = log.fighters
    wanted = pov.strip().casefold()
    found = [name for name in names if name.casefold() == wanted] or [
        name for name in names if wanted in name.casefold().split()
    ]
    if len(found) != 1:
        raise BadInput(
            f"No one fighter is called {pov[:LONGEST_NAME]!r}. Try: {', '.join(names[:12])}."
        )
    return found[0]


def _audit(game: Game, log: Log) -> list[Finding]:
    return sorted((f for fight in log.fights for f in game.audit(fight)), key=lambda f: f.event)
