"""`gm-agent play`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gm_agent.base.errors import BadInput

if TYPE_CHECKING:
    from pydantic import ValidationError

    from gm_agent.runtime import Runtime

commands = typer.Typer()
Text = str | None
Texts = list[str] | None


@commands.command()
def play(
    game: Annotated[Text, typer.Option(help="Which game. `gm-agent games` lists them.")] = None,
    session: Annotated[Text, typer.Option(help="Go on with this saved game.")] = None,
    continues: Annotated[
        Text, typer.Option("--continue", help="Take this saved game's party to its next adventure.")
    ] = None,
    hero: Annotated[Texts, typer.Option(help="A stored hero. Repeatable.")] = None,
    lore: Annotated[Texts, typer.Option(help="A card, lorebook or notes. Repeatable.")] = None,
    seed: Annotated[int | None, typer.Option(help="Make the dice repeatable.")] = None,
    character: Annotated[Texts, typer.Option(help="A ready-made character. Repeatable.")] = None,
    adventure: Annotated[Text, typer.Option(help="An adventure's id, or its YAML file.")] = None,
    premise: Annotated[Text, typer.Option(help="One line to start from instead.")] = None,
    switch: Annotated[Texts, typer.Option(help="A rules switch, as NAME=VALUE.")] = None,
    tone: Annotated[Text, typer.Option(help="Such as 'grim' or 'light and silly'.")] = None,
    length: Annotated[Text, typer.Option(help="Of the narration: short, normal or long.")] = None,
    line: Annotated[Texts, typer.Option(help="A subject that is not in this game.")] = None,
    veil: Annotated[Texts, typer.Option(help="A subject that is never described.")] = None,
    undo: Annotated[bool, typer.Option(help="Allow /undo and /wrong.")] = True,
    referee: Annotated[bool, typer.Option(help="Run the game yourself, with no model.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object for each line.")] = False,
) -> None:
    """Play a game in the terminal."""
    from pydantic import ValidationError

    from gm_agent.cli.output import err, printable
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.cli.terminal import creation, loop
    from gm_agent.content.adventures import load_adventure
    from gm_agent.journal.opening import NewGame
    from gm_agent.play.campaigns import game_of
    from gm_agent.runtime import Runtime

    progress, asks = ProgressLine(), sys.stdin.isatty() and not as_json
    with Runtime(on_progress=progress) as runtime:
        if session:
            made = (continues, hero, lore, character, adventure, premise, switch, referee)
            if any((*made, tone, length, line, veil, not undo)):
                raise BadInput("A saved game keeps its own set-up. Give only --session.")
            first = runtime.sessions.last(session)
            if game not in (None, first.state.game):
                raise BadInput(f"{session} is a game of {first.state.game}. Leave out --game.")
        else:
            game = game or game_of(runtime.sessions.parts, continues, hero or [])
            games = {id: runtime.games.get(id).title for id in runtime.games.ids() if not game}
            if not (game or asks):
                raise BadInput(f"Name a game with --game. Try: {', '.join(games)}.")
            chosen = runtime.games.get(game or creation.pick_one("Which game?", games))
            is_file = bool(adventure and adventure.lower().endswith((".yaml", ".yml")))
            written = load_adventure(Path(adventure), chosen) if adventure and is_file else None
            books = [runtime.keeping.lore_named(each) for each in lore or []]
            for book in books:
                err.print(printable(str(book)))
            rules = {"tone": tone, "length": length, "lines": line, "veils": veil}
            try:
                new = NewGame.model_validate(
                    {
                        "game": chosen.id,
                        "continues": continues,
                        "heroes": hero or [],
                        "lore": [book.id for book in books],
                        "referee": referee,
                        "seed": seed,
                        "adventure": adventure,
                        "premise": premise,
                        "characters": character or [],
                        "switches": _switches(switch or []),
                        "rules": {name: value for name, value in rules.items() if value}
                        | ({} if undo else {"undo": False}),
                    }
                )
            except ValidationError as error:
                raise _wrong_flag(error) from None
            if asks and not (character or continues or hero):
                new.characters = [creation.pick_character(chosen)]
        with progress.spinning("Getting ready"):
            refereed = runtime.sessions.open(session).setup.referee if session else referee
            if not (as_json or refereed):  # Now, to show a download's progress or a failure.
                _fetch_models(runtime)
        if not session:
            with progress.spinning("Writing the adventure" if premise else "Setting the scene"):
                first = runtime.sessions.create(new, written)
        if not as_json:
            loop.play_text(runtime, first, progress, resumed=bool(session and first.turn))
        elif not loop.play_json(runtime, first):
            raise typer.Exit(1)


def _wrong_flag(error: "ValidationError") -> BadInput:
    """Names the flag, where pydantic names a field of `NewGame`."""
    problem = error.errors()[0]
    field = next(part for part in reversed(problem["loc"]) if isinstance(part, str))
    flag = "hero" if field == "heroes" else field.removesuffix("s")
    return BadInput(f"--{flag}: {problem['msg']}.")


def _fetch_models(runtime: "Runtime") -> None:
    from gm_agent.gm.check import MODEL
    from gm_agent.models import connect, entailment

    connect.fetch(runtime.settings, runtime.on_progress)
    runtime.embedder.embed(["ready"])
    entailment.fetch(MODEL, runtime.settings.cache, runtime.on_progress)


def _switches(given: list[str]) -> dict[str, str]:
    pairs = [text.partition("=") for text in given]
    if wrong := [name for name, sign, _ in pairs if not sign]:
        raise BadInput(f"--switch {wrong[0][:40]} has no value. Write it as NAME=VALUE.")
    return {name.strip(): value.strip() for name, _, value in pairs}
