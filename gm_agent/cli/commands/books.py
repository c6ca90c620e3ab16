"""`gm-agent books`."""

from typing import Annotated

import typer

commands = typer.Typer()
_books = typer.Typer(help="List or remove the rulebooks that you ingested.")
commands.add_typer(_books, name="books")

_Game = Annotated[str | None, typer.Option(help="Only this game's books.")]
_Json = Annotated[bool, typer.Option("--json", help="Print each book as JSON.")]


@_books.callback(invoke_without_command=True)
def default(context: typer.Context, game: _Game = None, as_json: _Json = False) -> None:
    if context.invoked_subcommand is None:
        list_books(game, as_json)


@_books.command("list")
def list_books(game: _Game = None, as_json: _Json = False) -> None:
    """List your books."""
    from rich.table import Table

    from gm_agent.cli import output
    from gm_agent.runtime import Runtime

    books = Runtime().books.books(game)
    if as_json:
        for book in books:
            output.print_json(book)
        return
    if not books:
        output.out.print("No books yet. Add one with: gm-agent ingest FILE --game NAME")
        return
    table = Table("game", "book", "files", "passages", "ingested", box=None)
    for book in books:
        when = f"{book.ingested.astimezone():%Y-%m-%d %H:%M}" if book.ingested else book.problem
        table.add_row(book.game, book.name, str(len(book.files)), f"{book.passages:,}", when)
    output.out.print(table)


@_books.command()
def remove(
    game: Annotated[str, typer.Argument(help="The game.")],
    book: Annotated[str | None, typer.Argument(help="The book. By default, all of them.")] = None,
    as_json: _Json = False,
) -> None:
    """Remove a book, or all of a game's. Your own files are not touched."""
    from gm_agent.cli import output
    from gm_agent.runtime import Runtime

    with Runtime() as runtime:
        for removed in runtime.ingester.remove(game, book):
            if as_json:
                output.print_json(removed)
            else:
                output.out.print(f"Removed {removed.name} from {removed.game}.")
