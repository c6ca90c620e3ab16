"""Gathers the party, the past and the table's agreements for a game that goes on from others."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import ValidationError

from gm_agent.base.errors import BadInput, complaint
from gm_agent.journal import chronicle, heroes, lore
from gm_agent.journal.journal import Journal
from gm_agent.journal.opening import NewGame
from gm_agent.play.parts import Parts
from gm_agent.tools.game import Game
from gm_agent.tools.world.host import MAX_PARTY
from gm_agent.tools.world.past import Past, Veterans

T = TypeVar("T")
_PREMISES = (
    "Find out who has put a price on our heads.",
    "Rescue an old friend who has been taken.",
    "Steal back what was stolen from us.",
    "Hold a small town against those who are coming for it.",
)
"""For a party that has played every written adventure."""


def game_of(parts: Parts, continues: str | None, hero_ids: Sequence[str]) -> str | None:
    if continues is not None:
        return Journal.open(parts.store, continues).setup.game
    return heroes.get(parts.store, hero_ids[0]).game if hero_ids else None


def gathered(parts: Parts, new: NewGame) -> tuple[NewGame, Veterans]:
    """`new`, with all that it leaves to the campaign filled in, and who comes with it."""
    if not (id := new.game or game_of(parts, new.continues, new.heroes)):
        raise BadInput(f"Name a game, or one to continue. Try: {', '.join(parts.games.ids())}.")
    game, groups = parts.games.get(id), []
    lore.require(parts.store, new.lore)
    new = new.model_copy(update={"game": game.id, "lore": _distinct(new.lore)})
    if new.continues is not None:
        journal = Journal.open(parts.store, new.continues)
        _require_game(game, journal.setup.game, journal.id)
        groups.append(chronicle.veterans(parts.rulesets.game(journal.setup), journal))
        new = _agreed(new, journal, game)
    for hero_id in new.heroes:
        hero = heroes.get(parts.store, hero_id)
        _require_game(game, hero.game, hero_id)
        groups.append(Veterans([hero.character], hero.past))
    if not groups:
        return new, Veterans()
    veterans = _together(groups)
    _require_party(game, new, veterans)
    if not (new.adventure or new.premise or new.referee):
        new = new.model_copy(update=_next_adventure(game, veterans.past))
    return new, veterans


def _require_game(game: Game, theirs: str, whose: str) -> None:
    if theirs != game.id:
        raise BadInput(f"{whose} is of {theirs}, and cannot go on in {game.id}. Keep to one game.")


def _agreed(new: NewGame, earlier: Journal, game: Game) -> NewGame:
    """What is not given stays as it was. A line or a veil is never lifted by a new adventure."""
    before, given = earlier.head.rules, new.rules
    rules = before.model_dump() | given.model_dump(exclude_unset=True)
    rules["lines"] = _distinct([*before.lines, *given.lines])
    rules["veils"] = _distinct([*before.veils, *given.veils])
    known = {switch.name for switch in game.switches}
    switches = {name: value for name, value in earlier.state.switches.items() if name in known}
    books = _distinct([*earlier.setup.lore, *new.lore])
    agreed = {"rules": rules, "switches": switches | new.switches, "lore": books}
    try:
        return NewGame(**dict(new) | agreed)
    except ValidationError as error:
        raise BadInput(f"With the last game's, {complaint(error.errors())}.") from None


def _together(groups: Sequence[Veterans]) -> Veterans:
    # Old comrades bring the same chapters, though one may remember more of each.
    chapters = {(c.title, c.account): c for group in groups for c in group.past.chapters}
    grudges = {grudge.thread.text: grudge for group in groups for grudge in group.past.grudges}
    past = chronicle.bounded(list(chapters.values()), list(grudges.values()))
    return Veterans([who for group in groups for who in group.party], past)


def _require_party(game: Game, new: NewGame, veterans: Veterans) -> None:
    names = [who.name for who in veterans.party]
    if not (names or new.characters):
        raise BadInput("Nobody of that party is left. Name a new character to take up the story.")
    if len(names) + len(new.characters) > MAX_PARTY:
        raise BadInput(f"A party has at most {MAX_PARTY} characters. Leave someone out.")
    for who in veterans.party:
        if new.heroes and names.count(who.name) > 1:
            raise BadInput(f"{who.name} would be in the party twice. Leave one out.")
        heroes.require_fit(game, who)


def _next_adventure(game: Game, past: Past) -> dict[str, str]:
    """The sequel to the latest chapter that has one, or else any fresh start, or a premise."""
    played = [chapter.adventure for chapter in past.chapters]
    fresh = [each for each in game.spec.adventures.values() if each.id not in played]
    for before in (*reversed(played), None):
        if found := next((each for each in fresh if each.follows == before), None):
            return {"adventure": found.id}
    return {"premise": _PREMISES[len(played) % len(_PREMISES)]}


def _distinct(values: Sequence[T]) -> list[T]:
    return list(dict.fromkeys(values))
