"""Picking or making a character at the prompt."""

import typer

from gm_agent.cli.output import out
from gm_agent.cli.terminal import cards
from gm_agent.journal.opening import OwnCharacter
from gm_agent.play import views
from gm_agent.tools import choices, creation
from gm_agent.tools.game import Build, Game
from gm_agent.tools.names import clean_name
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Choice, Option, Pronoun

_PRONOUNS: tuple[Pronoun, ...] = ("she", "he", "they", "it")


def pick_one(prompt: str, labels: dict[str, str]) -> str:
    options = [Option(id=id, label=label) for id, label in labels.items()]
    return _answer(Choice(kind="", who="", prompt=prompt, options=options))[0]


def pick_character(game: Game) -> str | OwnCharacter:
    ready = {who.id: f"{who.name}. {who.description}" for who in game.spec.characters}
    return pick_one("Who are you?", ready | {"": "Someone new"}) or _make(game)


def _make(game: Game) -> OwnCharacter:
    while True:
        try:
            name = clean_name(typer.prompt("Name"))
            break
        except Refused as refusal:
            out.print(str(refusal), style="yellow")
    pronoun = _PRONOUNS[int(pick_one("Pronoun?", {str(n): p for n, p in enumerate(_PRONOUNS)}))]
    description = typer.prompt("Describe them in a line", "", show_default=False)[:300]
    build: Build = {}
    while question := creation.next_question(game, build):
        build[question.kind] = _answer(question)
    return OwnCharacter(name=name, pronoun=pronoun, description=description, build=build)


def _answer(choice: Choice) -> list[str]:
    out.print(cards.choice(views.asked(choice)))
    while True:
        said = typer.prompt("", "1", prompt_suffix="> ", show_default=False)
        try:
            picks = choices.picks_by_number(choice, "" if said.strip() == "0" else said)
            choices.check_picks(choice, picks)
        except Refused as refusal:
            out.print(cards.plain(str(refusal), "yellow"))
        else:
            out.print()
            return picks
