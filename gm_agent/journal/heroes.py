"""Heroes: characters who are kept between games, each with their own past."""

from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from gm_agent.base.errors import BadInput, NotFound, StorageError, TooLarge, complaint
from gm_agent.journal import chronicle, exports
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import FORMAT
from gm_agent.storage.store import Store
from gm_agent.tools import engine
from gm_agent.tools.creation import make_character
from gm_agent.tools.game import Game
from gm_agent.tools.names import clean_name, free_id
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character
from gm_agent.tools.world.past import Past

MAX_BYTES = 4_000_000
KIND = "gm-agent-hero"


class HeroFile(BaseModel):
    """As a hero is stored, and exported."""

    kind: Literal["gm-agent-hero"] = "gm-agent-hero"
    format: int = FORMAT
    game: str
    character: Character
    past: Past = Field(default_factory=Past)


class Hero(BaseModel):
    id: str
    game: str
    name: str
    adventures: list[str]
    """The titles of those that they have been through."""

    def __str__(self) -> str:
        return f"{self.name}, of {self.game}: {'; '.join(self.adventures) or 'no adventures yet'}"


def keep(store: Store, game: Game, journal: Journal) -> list[Hero]:
    """Store everyone of the party who can go on."""
    veterans = chronicle.veterans(game, journal)
    if not veterans.party:
        raise BadInput(f"Nobody of the party in {journal.id} is left to keep. Name another game.")
    return [
        add(store, HeroFile(game=game.id, character=who, past=veterans.past))
        for who in veterans.party
    ]


def add(store: Store, hero: HeroFile) -> Hero:
    """No hero is replaced: a later Wren is `wren-2`. The same one twice is stored once."""
    data, taken = hero.model_dump_json(), set[str]()
    while True:
        id = free_id(hero.character.name, taken)
        if store.heroes.add(id, data) or store.heroes.get(id) == data:
            return _listed(id, hero)
        taken.add(id)


def get(store: Store, id: str) -> HeroFile:
    if (data := store.heroes.get(id)) is None:
        raise _missing(id)
    try:
        return parse(data.encode())
    except BadInput as error:
        raise StorageError(f"The hero {id} has been left as it is. {error}") from None


def stored(store: Store) -> list[Hero]:
    """The latest first. One that cannot be read is left out, and does not hide the rest."""
    found = []
    for id, data in store.heroes.latest():
        with suppress(ValidationError):
            found.append(_listed(id, HeroFile.model_validate_json(data)))
    return found


def delete(store: Store, id: str) -> None:
    if not store.heroes.delete(id):
        raise _missing(id)


def parse(data: bytes) -> HeroFile:
    if len(data) > MAX_BYTES:
        raise TooLarge(f"A hero's file is at most {MAX_BYTES // 1_000_000} MB. Check the file.")
    found = exports.loaded(data)
    if not isinstance(found, dict) or found.get("kind") != KIND:
        raise BadInput("That is not a whole hero's file. Make one with `gm-agent heroes export`.")
    if isinstance(found.get("format"), int) and found["format"] > FORMAT:
        raise BadInput("That hero is from a newer gm-agent. Upgrade gm-agent to open it.")
    try:
        return HeroFile.model_validate(found)
    except ValidationError as error:
        where = complaint(error.errors())
        raise BadInput(f"The hero is damaged at {where}. Export it again.") from None


def require_fit(game: Game, who: Character) -> None:
    """A file can be edited, and homebrew can change. A sheet that is off would break play."""
    try:
        problem = _misfit(game, who)
    except (Refused, LookupError, TypeError, ValueError, AttributeError) as error:
        problem = str(error)[:60].rstrip(".")
    if problem:
        raise BadInput(
            f"The sheet of {who.name[:40]!r} does not fit {game.title} as it is installed here "
            f"({problem}). Export the hero again, or play another."
        )


def _misfit(game: Game, who: Character) -> str | None:
    clean_name(who.name)
    if not (who.is_player and who.status == "up" and who.place is None):
        return "not a living player's character"
    usual = make_character(game, game.spec.characters[0])
    if odd := (usual.stats.keys() ^ who.stats.keys()) | (usual.tracks.keys() - who.tracks.keys()):
        return f"{min(odd)[:40]} is missing or unknown"
    for stat, value in who.stats.items():
        low, high = game.stat_range(stat)
        if not low - 1 <= value <= high:  # A scar can take a stat one below what a host may set.
            return f"{stat} runs from {low} to {high}"
    for name, track in who.tracks.items():
        if track.max is not None and not 0 <= track.value <= track.max:
            return f"{name[:40]} runs from 0 to {track.max}"
    if any(item.count < 1 for item in who.items):
        return "an item's count is under 1"
    state = engine.new_state(game, {})
    state.characters[who.id] = who
    game.sheet(state, who)
    game.condition(who)
    return None


def _listed(id: str, hero: HeroFile) -> Hero:
    titles = [chapter.title for chapter in hero.past.chapters]
    return Hero(id=id, game=hero.game, name=hero.character.name, adventures=titles)


def _missing(id: str) -> NotFound:
    return NotFound(f"There is no hero {id[:60]!r}. `gm-agent heroes` lists them.")
