"""Character creation, for any game: walks its questions and checks each answer."""

from gm_agent.tools.choices import check_picks
from gm_agent.tools.game import Build, Game, ReadyMade
from gm_agent.tools.names import clean_name
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice


def next_question(game: Game, build: Build) -> Choice | None:
    """The first question that `build` leaves open, after checking the answers before it."""
    checked: Build = {}
    while question := game.next_question(checked):
        if question.kind not in build:
            return question
        check_picks(question, build[question.kind])
        checked[question.kind] = build[question.kind]
    if extra := sorted(set(build) - set(checked)):
        raise Refused(f"Character creation has no step {extra[0][:40]!r}.")
    return None


def make_character(game: Game, recipe: ReadyMade) -> Character:
    if question := next_question(game, recipe.build):
        raise Refused(f"The character is not finished. {question.prompt}")
    character = game.create(recipe.id, clean_name(recipe.name), recipe.build)
    character.pronoun, character.description = recipe.pronoun, recipe.description
    return character
