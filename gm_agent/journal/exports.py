"""A session as one JSON document, which imports again and can be verified anywhere."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from gm_agent.base.errors import BadInput, TooLarge, complaint
from gm_agent.base.text import decode
from gm_agent.books.lore.lorebook import MAX_BOOKS, Lorebook
from gm_agent.journal import branching, lore, verify
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import (
    FORMAT,
    Agreed,
    Aside,
    Entry,
    Narrated,
    Played,
    Setup,
    Struck,
    TableRules,
)
from gm_agent.journal.strikes import Strikes
from gm_agent.storage.store import Store
from gm_agent.tools import edition
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.dice import seal
from gm_agent.tools.game import Game
from gm_agent.tools.state import Character, State, SwitchValue
from gm_agent.tools.world.past import Past

MAX_BYTES = 64_000_000
KIND = "gm-agent-session"
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|[\x7f-\x9f]")


class Export(BaseModel):
    kind: Literal["gm-agent-session"] = "gm-agent-session"
    format: int = FORMAT
    game: str
    adventure: Adventure | str
    """Only its id, while its secrets are still kept."""
    switches: dict[str, SwitchValue]
    party: list[Character] = Field(min_length=1)
    rules: TableRules
    seal: str
    seed: str | None
    seed_chosen: bool
    entries: list[Entry] = Field(min_length=1)
    past: Past = Field(default_factory=Past)
    lore: list[Lorebook] = Field(default_factory=list, max_length=MAX_BOOKS)
    referee: bool = False


def export(
    journal: Journal, *, secrets: bool, adventure: bool = False, books: Sequence[Lorebook] = ()
) -> Export:
    """The seed and the `adventure` are left out until the game is over, unless `secrets`."""
    setup, whole = journal.setup, secrets or journal.head.closed
    saved = Export(
        game=setup.game,
        adventure=setup.adventure if whole or adventure else setup.adventure.id,
        switches=setup.switches,
        party=setup.party,
        rules=setup.rules,
        seal=seal(setup.seed),
        seed=setup.seed if whole else None,
        seed_chosen=setup.seed_chosen,
        entries=journal.entries(),
        past=setup.past,
        lore=list(books),
        referee=setup.referee,
    )
    return saved if secrets else _public(saved)


def _public(saved: Export) -> Export:
    """Without what was stopped, private or struck, which may hold a secret or cross a line."""
    strikes = Strikes(saved.entries)
    saved.entries = [strikes.blanked(entry) for entry in saved.entries]
    for entry in saved.entries:
        if isinstance(entry, Aside) and entry.private:
            entry.said = entry.text = ""
        elif isinstance(entry, Narrated):
            entry.stopped = []
    return strikes.marked(saved)


def parse(data: bytes) -> Export:
    if len(data) > MAX_BYTES:
        raise TooLarge(f"An export is at most {MAX_BYTES // 1_000_000} MB. Check the file.")
    found = loaded(data)
    if not isinstance(found, dict) or found.get("kind") != KIND:
        raise BadInput("That is not a whole gm-agent export. Make one with `gm-agent export`.")
    newer = BadInput("That export is from a newer gm-agent. Upgrade gm-agent to open it.")
    if isinstance(found.get("format"), int) and found["format"] > FORMAT:
        raise newer
    try:
        saved = Export.model_validate(found)
    except ValidationError as error:
        where = complaint(error.errors())
        raise BadInput(f"The export is damaged at {where}. Export it again.") from None
    if any(isinstance(e, Played) and e.edition > edition.EDITION for e in saved.entries):
        raise newer
    return saved


def loaded(data: bytes) -> object:
    """A file's JSON, or None if it is not whole."""
    try:
        return json.loads(_ESCAPE.sub(_harmless, decode(data)))
    except (ValueError, RecursionError):
        return None


def _harmless(escape: re.Match[str]) -> str:
    """A control character in a name or a line could drive a terminal, so it becomes a space."""
    character = json.loads(f'"{escape[0]}"')
    return " " if unicodedata.category(character) == "Cc" and character not in "\n\t" else escape[0]


def restore(store: Store, game: Game, saved: Export, homebrew: str | None = None) -> Journal:
    """Import as a new session. Without its seed, play goes on with a new one."""
    setup, entries = _setup(game, saved), saved.entries
    setup.homebrew = homebrew
    log = _fitted(setup, entries)
    _require_sheets(game, [state for _, state in log if state])
    setup.lore = [lore.add(store, book).id for book in saved.lore]
    if saved.seed is not None:
        return Journal.create(store, setup, log)
    for entry in entries:
        if isinstance(entry, Agreed):
            setup.rules = entry.rules
    return branching.inherit(store, setup, entries)


def _fitted(setup: Setup, entries: list[Entry]) -> list[tuple[Entry, State | None]]:
    """Each entry with the state after it."""
    damaged = BadInput("The export's turns do not fit together. Export it again.")
    numbered = [entry.seq for entry in entries] == list(range(1, len(entries) + 1))
    if not (numbered and isinstance(entries[0], Played)):
        raise damaged
    try:
        log = list(branching.with_states(setup, entries))
    except (KeyError, IndexError):
        raise damaged from None
    turns = {entry.seq: state for entry, state in log if state}
    asides = {entry.seq for entry in entries if isinstance(entry, Aside)}
    for entry in entries:
        links = {getattr(entry, "about", 1), getattr(entry, "back_to", 1)}
        if not links <= turns.keys() and not (isinstance(entry, Struck) and entry.about in asides):
            raise damaged
    if not all(state.party for state in turns.values()):
        raise damaged
    standing = branching.standing(entries)
    if not {turn.parent for turn in standing} <= {0, *(turn.seq for turn in standing)}:
        raise damaged
    return log


def _require_sheets(game: Game, states: list[State]) -> None:
    """A sheet that the game cannot read would break every later turn."""
    try:
        for state in states:
            game.status(state)
            for who in state.party:
                game.sheet(state, who)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(
            f"The export is damaged: a sheet does not fit {game.title} as it is installed here "
            f"({str(error)[:60]}). Export it again."
        ) from None


def check(game: Game, saved: Export) -> verify.Verdict:
    if saved.seed is None:
        raise BadInput("The export has no seed yet. The host publishes it by typing /end.")
    verdict = verify.verify(game, _setup(game, saved), saved.entries)
    if seal(saved.seed) != saved.seal:
        verdict.problems.append("The seed does not match the seal that was published.")
        verdict.ok = False
    return verdict


def _setup(game: Game, saved: Export) -> Setup:
    known, named = game.spec.adventures, saved.adventure
    if not (adventure := known.get(named) if isinstance(named, str) else named):
        raise BadInput("The export leaves out its adventure. Ask the host for a full export.")
    return Setup(
        game=saved.game,
        adventure=adventure,
        switches=saved.switches,
        party=saved.party,
        rules=saved.rules,
        seed=saved.seed or "",
        seed_chosen=saved.seed_chosen,
        past=saved.past,
        referee=saved.referee,
    )
