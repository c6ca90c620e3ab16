"""`gm-agent ingest`."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def ingest(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            readable=False,
            help="Markdown, text, HTML, PDF or docx files of up to 200 MB, or folders of them.",
        ),
    ],
    game: Annotated[
        str, typer.Option(help="Your game's name, or a built-in game to lay house rules over.")
    ],
    name: Annotated[
        str | None, typer.Option(help="The book's name. By default, the file's or folder's.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each book as JSON.")] = False,
) -> None:
    """Make your own rulebook askable. Ingesting a file again replaces its book."""
    from gm_agent.cli import output
    from gm_agent.cli.progress import progress_bar
    from gm_agent.runtime import Runtime

    with progress_bar() as progress, Runtime(on_progress=progress) as runtime:
        books = runtime.ingester.add_paths(game, paths, name=name)
        game = books[0].game
        others = {book.name for book in runtime.books.books(game)} - {b.name for b in books}
    for book in books:
        for warning in book.warnings:
            output.err.print(warning, style="yellow", soft_wrap=True)
        if as_json:
            output.print_json(book)
        else:
            verb = "Replaced" if book.replaced else "Added"
            count = f"{book.passages:,} passage{'s' * (book.passages != 1)}"
            output.out.print(f"{verb} {book.name} in {game}: {count}.", soft_wrap=True)
    if as_json:
        return
    if others:
        output.out.print(f"Also in {game}: {', '.join(sorted(others))}.", soft_wrap=True)
    if books[0].house_rules:
        output.out.print("These house rules are cited first. They do not change the engine.")
    output.out.print(f'Ask with: gm-agent ask --game {game} "your question"', soft_wrap=True)
