"""Roll cards, choices and sheets, drawn for a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from gm_agent.cli.output import printable
from gm_agent.content.rules import Citation
from gm_agent.play.views import Pending, Roll, Turn
from gm_agent.tools.events import Modifier

_COLOURS = {
    "strong": "green",
    "critical": "green",
    "hit": "green",
    "success": "green",
    "weak": "yellow",
    "miss": "red",
    "fumble": "red",
    "failure": "red",
}
_BANDS = {"strong": "strong hit", "weak": "weak hit"}
_DETAILED = 3


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def card(turn: Turn) -> RenderableType | None:
    """The dice and what they changed. A long run of rolls gets a line each."""
    detailed = len(turn.rolls) <= _DETAILED
    lines = [_roll(roll, detailed) for roll in turn.rolls]
    if turn.changes:
        lines.append(plain(" ".join(turn.changes), "cyan"))
    if not turn.pending:
        lines += [plain(who.fate, "yellow") for who in turn.state.characters.values() if who.fate]
    if not turn.rolls:
        return Group(*lines) if lines else None
    colour = _COLOURS.get(turn.rolls[0].outcome or "", "white")
    return Panel(Group(*lines), border_style=colour, expand=False)


def _roll(roll: Roll, detailed: bool) -> Text:
    line = plain(f"{roll.actor}: {roll.move}", "bold")
    line.append_text(plain(f" against {roll.against}" if roll.against else "", "not bold"))
    dice = " ".join(f"[{face}]" for face in roll.dice)
    sums = f"  {roll.sum}" if roll.sum else ""
    needed = "" if roll.target is None else f", needing {roll.target} or less"
    line.append_text(plain(("\n" if detailed else "  ") + dice + sums + needed, "not bold"))
    line.append(" (real dice)" if roll.physical else "", "not bold")
    if roll.outcome:
        band = _BANDS.get(roll.outcome, roll.outcome).upper()
        line.append(f"  {band}", _COLOURS.get(roll.outcome, ""))
    if detailed and roll.target_parts:
        line.append_text(plain(f"\ntarget:{_parts(roll.target_parts)}", "not bold dim"))
    if detailed and roll.odds:
        odds = ", ".join(f"{band} {chance:.0%}" for band, chance in roll.odds.items())
        line.append(f"\nodds: {odds}", "not bold dim")
    return line


def _parts(parts: list[Modifier]) -> str:
    return "".join(f" {part.amount:+} {part.source}" for part in parts)


def choice(pending: Pending) -> RenderableType:
    grid = Table.grid(padding=(0, 1))
    for number, (label, limit) in enumerate(zip(pending.options, pending.limits, strict=True), 1):
        grid.add_row(Text(f"{number:>3}", "bold"), plain(label, "" if limit else "dim strike"))
    how = ""
    if pending.max > 1 or not pending.min:
        span = pending.max if pending.min == pending.max else f"up to {pending.max}"
        again = ", the same one more than once if you like" if max(pending.limits) > 1 else ""
        how = f"Pick {span}{again}" + (", or 0 for none." if not pending.min else ".")
    return Group(plain(pending.prompt, "bold yellow"), grid, *([Text(how, "dim")] if how else []))


def sheet(turn: Turn) -> RenderableType:
    who = turn.state.characters[turn.actor]
    grid = Table.grid(padding=(0, 2))
    for section in (*who.sheet, *turn.state.status):
        for number, (name, value) in enumerate(section.rows):
            grid.add_row(
                plain("" if number else section.title, "dim"), plain(name), plain(value, "bold")
            )
    return Panel(grid, title=plain(who.name, "bold"), expand=False)


def answer(text: str, working: str, citations: Sequence[Citation]) -> Text:
    quotes = (plain(f"{cited.title} ({cited.origin}): {cited.quote}", "dim") for cited in citations)
    return Text("\n").join(filter(None, (plain(text), plain(working, "cyan"), *quotes)))
