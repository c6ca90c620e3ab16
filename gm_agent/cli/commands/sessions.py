"""Commands for saved games: `games`, `sessions`, `verify`, `export`, `import` and `delete`."""

import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gm_agent.base.files import read_bounded

commands = typer.Typer()
Id = Annotated[str, typer.Argument(metavar="SESSION", help="A saved game's id.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class Shape(StrEnum):
    json = "json"
    markdown = "markdown"
    html = "html"
    adventure = "adventure"


@commands.command()
def games(as_json: Json = False) -> None:
    """List the games, with their adventures, characters and switches."""
    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        for game in map(runtime.games.get, runtime.games.ids()):
            parts = {
                "adventures": list(game.spec.adventures),
                "characters": [who.id for who in game.spec.characters],
                "switches": [
                    f"{s.name}={'|'.join(map(str, s.values)).lower()}" for s in game.switches
                ],
            }
            if as_json:
                print_json({"id": game.id, "title": game.title, **parts})
                continue
            out.print(printable(f"{game.id}: {game.title}"), style="bold")
            rows = [f"{name}: {', '.join(ids)}" for name, ids in parts.items() if ids]
            out.print(printable("\n".join((game.spec.summary, *rows, ""))))


@commands.command()
def sessions(as_json: Json = False) -> None:
    """List saved games, the latest first."""
    from rich.table import Table

    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        saved = runtime.sessions.saved(1000)
    table = Table("session", "game", "adventure", "party", "turn", "last played", box=None)
    for one in saved:
        if as_json:
            print_json(one)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(one.updated))
        turn = f"{one.turn}, over" if one.closed else str(one.turn)
        table.add_row(
            *map(printable, (one.id, one.game, one.title, ", ".join(one.party), turn, when))
        )
    if not as_json:
        table.columns[0].no_wrap = True
        out.print(table if saved else "There are no saved games. Start one with `gm-agent play`.")


@commands.command()
def verify(
    session: Annotated[str, typer.Argument(help="A saved game's id, or an exported JSON file.")],
    as_json: Json = False,
) -> None:
    """Replay a game from its seed, and confirm every roll and state."""
    from gm_agent.cli.output import out, print_json, printable
    from gm_agent.journal import exports
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        if session.isalnum():
            verdict = runtime.sessions.verify(session)
        else:
            saved = exports.parse(read_bounded(Path(session), exports.MAX_BYTES))
            verdict = exports.check(runtime.games.get(saved.game), saved)
    if as_json:
        print_json(verdict)
    elif verdict.ok:
        notes = {
            f"{verdict.undone} of the turns were undone.": verdict.undone,
            f"{verdict.inherited} earlier turns were rolled in another game.": verdict.inherited,
            f"{verdict.earlier_rules} of the turns were played under earlier rules: their dice "
            "and their state were checked, and they were not replayed.": verdict.earlier_rules,
            f"{verdict.struck} of the turns lost their words to the X-card: their dice and their "
            "state were checked, and they were not replayed.": verdict.struck,
            f"{verdict.physical} more rolls were on real dice that the referee entered, and the "
            "seed cannot vouch for them.": verdict.physical,
            "The seed was chosen, so its rolls could be known ahead.": verdict.seed_chosen,
        }
        done = f"Verified: {verdict.turns} turns and {verdict.rolls} rolls follow from the seed."
        out.print(done, *(note for note, holds in notes.items() if holds))
        out.print(f"The seed's hash is {verdict.seal}", soft_wrap=True)
    else:
        out.print("Not verified.", *map(printable, verdict.problems[:20]), sep="\n")
    raise typer.Exit(not verdict.ok)


@commands.command()
def export(
    session: Id,
    to: Annotated[Path | None, typer.Option("--out", "-o", help="Write to this file.")] = None,
    shape: Annotated[
        Shape | None, typer.Option("--format", help="Default: by the file's ending, or json.")
    ] = None,
    secrets: Annotated[bool, typer.Option(help="In JSON, keep the seed and the adventure.")] = True,
) -> None:
    """Save a game as JSON that imports again, as a story, or its adventure as YAML."""
    from gm_agent.cli.output import save
    from gm_agent.play import premises, transcript
    from gm_agent.runtime import Runtime

    endings = {".md": Shape.markdown, ".html": Shape.html, ".htm": Shape.html}
    endings |= {".yaml": Shape.adventure, ".yml": Shape.adventure}
    shape = shape or endings.get(to.suffix.lower() if to else "", Shape.json)
    with Runtime() as runtime:
        if shape is Shape.json:
            text = runtime.sessions.export(session, secrets=secrets).model_dump_json() + "\n"
        elif shape is Shape.adventure:
            text = premises.as_yaml(runtime.sessions.open(session))
        else:
            render = transcript.page if shape is Shape.html else transcript.markdown
            text = render(runtime.sessions.open(session))
    save(text, to)


@commands.command("import")
def restore(
    file: Annotated[Path, typer.Argument(help="A JSON export.")], as_json: Json = False
) -> None:
    """Add an exported game to the saved games."""
    from gm_agent.cli.output import out, print_json
    from gm_agent.journal.exports import MAX_BYTES
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        turn = runtime.sessions.restore(read_bounded(file, MAX_BYTES))
    if as_json:
        print_json(turn)
    else:
        out.print(f"Imported at turn {turn.turn}. To go on: gm-agent play --session {turn.session}")


@commands.command()
def delete(
    session: Id, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a saved game, and its memory."""
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        runtime.store.session(session)
        if yes or typer.confirm(f"Delete {session} for good?", abort=True):
            runtime.sessions.delete(session)
