"""`gm-agent narrate`."""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gm_agent.base.errors import BadInput
from gm_agent.base.files import read_bounded

if TYPE_CHECKING:
    from gm_agent.logs.story import Story

commands = typer.Typer()

_FORMS = {".html": "html", ".htm": "html", ".md": "markdown", ".json": "json"}


@commands.command()
def narrate(
    file: Annotated[
        Path | None, typer.Argument(help="The log. Without it, standard input.")
    ] = None,
    style: Annotated[
        Literal["epic", "noir", "sports", "plain"], typer.Option(help="The story's voice.")
    ] = "epic",
    length: Annotated[
        Literal["short", "medium", "long"], typer.Option(help="Up to 3, 6 or 12 passages a fight.")
    ] = "medium",
    pov: Annotated[str | None, typer.Option(help='The fighter who tells it, as "I".')] = None,
    you: Annotated[str | None, typer.Option(help='The name of a log\'s "You".')] = None,
    rename: Annotated[
        list[str] | None,
        typer.Option(metavar="OLD=NEW", help="Rename a fighter, or merge two. Repeat it for more."),
    ] = None,
    fight: Annotated[int | None, typer.Option(help="Only this fight, counted from 1.")] = None,
    game: Annotated[str | None, typer.Option(help="Audit it against this game's rules.")] = None,
    prose: Annotated[bool, typer.Option(help="Tell the story, or only read the log.")] = True,
    model: Annotated[bool, typer.Option(help="Use the model, or tell it plainly at once.")] = True,
    free_notes: Annotated[
        bool, typer.Option("--free-notes", help="Let the model read notes not understood.")
    ] = False,
    correct: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE=NOTES", help="Read these notes in place of that line."),
    ] = None,
    secrets: Annotated[
        bool, typer.Option("--secrets", help="Let in whispers and hidden HP.")
    ] = False,
    unread: Annotated[bool, typer.Option("--unread", help="List lines not understood.")] = False,
    format: Annotated[str | None, typer.Option(help="The log's format, if misdetected.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="ROLE=HEADER", help="Name a sheet's column.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Also save it as .html, .md or .json.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    html: Annotated[bool, typer.Option("--html", help="Print one web page.")] = False,
    chat: Annotated[bool, typer.Option("--chat", help="Print it to paste in a chat.")] = False,
) -> None:
    """Turn a combat log into a story that is true to it."""
    from gm_agent.base.progress import Progress
    from gm_agent.cli import output
    from gm_agent.cli.progress import ProgressLine
    from gm_agent.logs import service
    from gm_agent.logs.reading import LONGEST_NAME
    from gm_agent.runtime import Runtime

    asked = {"json": as_json, "markdown": markdown, "html": html, "chat": chat}
    forms = [form for form, on in asked.items() if on]
    if len(forms) > 1:
        raise BadInput(
            "Choose one of --json, --markdown, --html and --chat. Save another with --out."
        )
    if out:
        _check_destination(out, file)
    if any("=" not in pair for pair in column or ()):
        raise BadInput("Give each --column as ROLE=HEADER, such as --column actor=Who.")
    if any("=" not in pair for pair in rename or ()):
        raise BadInput("Give each --rename as OLD=NEW, such as --rename GO1=Grub.")
    if not all(re.match(r" *[0-9]{1,9} *=", pair) for pair in correct or ()):
        raise BadInput('Give each --correct as LINE=NOTES, such as --correct "4=Juno misses Orc".')
    if len(you or "") > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters. Shorten --you.")
    options = service.Options(
        style=style,
        length=length,
        pov=pov,
        you=you,
        rename=_pairs(rename),
        fight=fight,
        game=game,
        prose=prose,
        model=model,
        free_notes=free_notes,
        corrections={int(line): notes for line, notes in _pairs(correct).items()},
        secrets=secrets,
        format=format,
        columns={role.lower(): header for role, header in _pairs(column).items()},
    )
    data = _load(file)
    progress = ProgressLine()
    with Runtime(on_progress=progress) as runtime:
        with progress.spinning("Reading the log"):
            story = runtime.logs.begin(data, options)
        passages, heading = runtime.logs.tell(story, options), None
        several = len(story.log.fights) > 1
        while True:
            with progress.spinning("Telling the story"):
                passage = next(passages, None)
            if passage is None:
                break
            if forms:
                progress(Progress(f"Told passage {len(story.passages)}"))
                continue
            if several and passage.fight != heading:
                heading = passage.fight
                output.out.print(f"Fight {heading}\n", style="bold")
            output.out.print(output.printable(passage.text))
            output.out.print(f"({story.lines(passage)})\n", style="dim")
    if story.warning:
        output.err.print(output.printable(story.warning))
    if forms:
        print(_render(story, forms[0], unread), end="", flush=True)
    else:
        _show_totals(story, unread)
    if out:
        try:
            out.write_text(_render(story, _FORMS[out.suffix.lower()], unread), "utf-8", "replace")
        except OSError as error:
            raise BadInput(f"Cannot write {out}: {error.strerror}. Choose another place.") from None


def _pairs(given: list[str] | None) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in given or ())
    return {left.strip(): right.strip() for left, _, right in pairs}


def _check_destination(out: Path, file: Path | None) -> None:
    if out.suffix.lower() not in _FORMS:
        raise BadInput("--out takes a name that ends in .html, .md or .json.")
    if out.is_dir() or not out.parent.is_dir():
        raise BadInput(f"Cannot write {out}. Name a file in a folder that exists.")
    if file and out.exists() and file.exists() and out.samefile(file):
        raise BadInput("--out would overwrite the log itself. Choose another name.")


def _load(file: Path | None) -> bytes:
    from gm_agent.logs.reading import MAX_BYTES

    if file and str(file) != "-":
        return read_bounded(file, MAX_BYTES)
    if sys.stdin.isatty():
        print("Paste the log, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _render(story: Story, form: str, unread: bool) -> str:
    from gm_agent.logs.render import chat, markdown, page

    if form == "json":
        return json.dumps(story.to_json()) + "\n"
    if form == "chat":
        return chat.render(story)
    render = page.render if form == "html" else markdown.render
    return render(story, unread=unread)


def _show_totals(story: Story, unread: bool) -> None:
    from rich.table import Column, Table

    from gm_agent.cli.output import out, printable
    from gm_agent.logs.scoreboard import HEADINGS, scoreboard

    numbers = (Column(heading, justify="right") for heading in HEADINGS[1:])
    table = Table(Column(HEADINGS[0], overflow="fold"), *numbers, box=None, padding=(0, 1, 0, 0))
    for score in scoreboard(story.log.events):
        table.add_row(*map(printable, score.cells))
    out.print(table, "")
    if story.findings is not None:
        out.print("Audit", style="bold")
        found = [f"Line {f.line}: {f.text} ({f.rule})" for f in story.findings]
        out.print(printable("\n".join([*found, story.audited()])), end="\n\n")
    for number, reading in story.readings():
        print(printable(f"Line {number}: {reading}"))
    if unread:
        for line in story.log.unread:
            print(printable(f"Line {line.number}: {line.text}"))
    hint = "\n--unread lists the lines not understood." if story.log.unread and not unread else ""
    if hint and story.log.format == "notes" and not story.log.readings:
        hint += " --free-notes has the model try them."
    out.print(printable(story.footnote()) + hint, style="dim")
