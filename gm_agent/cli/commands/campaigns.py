"""`gm-agent heroes` and `gm-agent lore`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gm_agent.base.files import read_bounded

if TYPE_CHECKING:
    from gm_agent.journal.heroes import Hero
    from gm_agent.journal.lore import Lore

commands = typer.Typer()
_heroes = typer.Typer(help="List, keep, export and import the characters who outlast a game.")
_lore = typer.Typer(help="List, add or remove character cards, lorebooks and notes.")
commands.add_typer(_heroes, name="heroes")
commands.add_typer(_lore, name="lore")

Id = Annotated[str, typer.Argument(metavar="ID", help="As the list shows it.")]
Json = Annotated[bool, typer.Option("--json", help="Print each as JSON.")]


@_heroes.callback(invoke_without_command=True)
def list_heroes(context: typer.Context, as_json: Json = False) -> None:
    from gm_agent.runtime import Runtime

    if context.invoked_subcommand is None:
        with Runtime() as runtime:
            none = "No heroes yet. Keep a party with: gm-agent heroes keep SESSION"
            _show(runtime.keeping.heroes(), as_json, none)


@_heroes.command()
def keep(
    session: Annotated[str, typer.Argument(help="A saved game's id.")], as_json: Json = False
) -> None:
    """Store a saved game's party, for `play --hero`."""
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        _show(runtime.keeping.keep_heroes(session), as_json)


@_heroes.command()
def export(
    hero: Id,
    to: Annotated[Path | None, typer.Option("--out", "-o", help="Write to this file.")] = None,
) -> None:
    """Save a hero as JSON, with their chronicle."""
    from gm_agent.cli.output import save
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        save(runtime.keeping.export_hero(hero) + "\n", to)


@_heroes.command("import")
def restore(
    file: Annotated[Path, typer.Argument(help="An exported hero.")], as_json: Json = False
) -> None:
    """Store a hero from a file."""
    from gm_agent.journal.heroes import MAX_BYTES
    from gm_agent.runtime import Runtime

    data = read_bounded(file, MAX_BYTES)
    with Runtime() as runtime:
        _show([runtime.keeping.import_hero(data)], as_json)


@_heroes.command("remove")
def remove_hero(hero: Id) -> None:
    """Remove a hero. The games that they are in are not touched."""
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        runtime.keeping.remove_hero(hero)


@_lore.callback(invoke_without_command=True)
def list_lore(context: typer.Context, as_json: Json = False) -> None:
    from gm_agent.runtime import Runtime

    if context.invoked_subcommand is None:
        with Runtime() as runtime:
            none = "No lore yet. Bring some with: gm-agent play --lore FILE"
            _show(runtime.keeping.lore(), as_json, none)


@_lore.command()
def add(
    file: Annotated[Path, typer.Argument(help="JSON, PNG or Markdown.")], as_json: Json = False
) -> None:
    """Store a file's people and facts, for `play --lore ID`, the browser or an assistant."""
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        _show([runtime.keeping.add_lore_file(file)], as_json)


@_lore.command("remove")
def remove_lore(lore: Id) -> None:
    """Remove lore, also from the games that have it. Your own file is not touched."""
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        runtime.keeping.remove_lore(lore)


def _show(kept: Sequence[Hero | Lore], as_json: bool, none: str = "") -> None:
    from gm_agent.cli.output import out, print_json, printable

    for each in kept:
        if as_json:
            print_json(each)
        else:
            out.print(printable(f"{each.id}  {each}"))
    if not (kept or as_json):
        out.print(none)
