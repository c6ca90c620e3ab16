"""Makes a new session."""

import secrets
from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from gm_agent.base.errors import BadInput, NotFound
from gm_agent.books.lore.lorebook import MAX_BOOKS
from gm_agent.journal.journal import Journal
from gm_agent.journal.records import Played, Setup, TableRules
from gm_agent.storage.store import Store
from gm_agent.tools import edition, engine
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.creation import make_character
from gm_agent.tools.dice import Dice
from gm_agent.tools.game import Build, Game, ReadyMade
from gm_agent.tools.names import free_id
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Pronoun, SwitchValue
from gm_agent.tools.table import Table
from gm_agent.tools.world import referee
from gm_agent.tools.world.host import MAX_PARTY
from gm_agent.tools.world.past import Veterans, carry_in


class OwnCharacter(BaseModel):
    """A character made by answering the game's creation questions."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=80)
    pronoun: Pronoun = "they"
    description: str = Field(default="", max_length=300)
    build: Build


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = ""
    """It may be left out with `continues` or `heroes`."""
    seed: int | None = None
    """Makes the dice repeatable, and the session says that it was chosen."""
    adventure: str | None = None
    """The id of one of the game's own. The first is the default."""
    premise: str | None = Field(default=None, max_length=300)
    """One line to start from, in place of an adventure."""
    characters: list[str | OwnCharacter] = Field(default_factory=list, max_length=MAX_PARTY)
    """Ready-made characters by id, or new ones. The game's first is the default."""
    switches: dict[str, SwitchValue] = Field(default_factory=dict)
    rules: TableRules = Field(default_factory=TableRules)
    continues: str | None = None
    """A saved game, whose party goes on to this adventure. `characters` join them."""
    heroes: list[str] = Field(default_factory=list, max_length=MAX_PARTY)
    """The ids of stored heroes who join the party."""
    lore: list[str] = Field(default_factory=list, max_length=MAX_BOOKS)
    """The ids of lore that has been added."""
    referee: bool = False
    """The host runs the game, from a blank scene unless an adventure or a premise is named."""


def create(
    store: Store,
    game: Game,
    new: NewGame,
    adventure: Adventure | None = None,
    homebrew: str | None = None,
    veterans: Veterans | None = None,
) -> Journal:
    adventure = adventure or _adventure(game, new)
    party, past = (veterans or Veterans()).fitted(game, adventure)
    try:
        for choice in new.characters or ([] if party else [game.spec.characters[0].id]):
            party.append(character(game, choice, [*adventure.people, *(who.id for who in party)]))
        setup = Setup(
            game=game.id,
            adventure=adventure,
            switches=engine.new_state(game, new.switches).switches,
            party=party,
            rules=new.rules,
            seed=fresh_seed() if new.seed is None else str(new.seed),
            seed_chosen=new.seed is not None,
            homebrew=homebrew,
            past=past,
            lore=new.lore,
            referee=new.referee,
        )
        table = begin(game, setup)
    except Refused as refusal:
        raise BadInput(str(refusal)) from None
    opening = Played(
        seq=1,
        number=0,
        parent=0,
        events=table.events,
        dice_from=0,
        dice_to=table.dice.counter,
        edition=edition.EDITION,
    )
    return Journal.create(store, setup, [(opening, table.state)])


def fresh_seed() -> str:
    return secrets.token_hex(16)


def begin(game: Game, setup: Setup) -> Table:
    state = engine.new_state(game, setup.switches)
    before = Table(game, setup.adventure, state, Dice(setup.seed))
    carry_in(before, setup.past)
    if setup.referee:
        referee.take_seat(before)
    table = engine.begin(game, setup.adventure, before.state, setup.party, before.dice)
    table.events[:0] = before.events
    return table


def character(game: Game, choice: str | OwnCharacter, taken: Sequence[str]) -> Character:
    """Raises `Refused` if the build is not legal."""
    if isinstance(choice, OwnCharacter):
        return make_character(game, ReadyMade(id=free_id(choice.name, taken), **dict(choice)))
    for ready in game.spec.characters:
        if choice.casefold() in (ready.id, ready.name.casefold()):
            if ready.id in taken:
                raise BadInput(f"{ready.name} is already in this game. Pick someone else.")
            return make_character(game, ready)
    known = ", ".join(ready.id for ready in game.spec.characters)
    raise NotFound(f"{game.title} has no character {choice[:60]!r}. Try: {known}.")


def _adventure(game: Game, new: NewGame) -> Adventure:
    adventures = game.spec.adventures
    if new.premise and new.adventure:
        raise BadInput("A game starts from an adventure or from a premise. Give only one.")
    if new.adventure is None and new.referee:
        return referee.blank()
    if new.adventure is None:
        return next(iter(adventures.values()))
    if new.adventure not in adventures:
        known = ", ".join(adventures)
        raise NotFound(f"{game.title} has no adventure {new.adventure[:60]!r}. Try: {known}.")
    return adventures[new.adventure]
