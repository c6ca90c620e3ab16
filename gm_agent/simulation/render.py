"""A report for the terminal: for each encounter, a table of rates and a chart."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil, sqrt

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from gm_agent.simulation.service import Row

BAR = 30
BINS = 16
_HEIGHTS = " ▁▂▃▄▅▆▇█"
# Each has its own glyph as well as a colour, so that the chart reads in a pipe too.
_OUTCOMES = (
    ("won unhurt", "█", "green"),
    ("won at a cost", "▒", "yellow"),
    ("drawn", "·", "dim"),
    ("lost", "x", "red"),
)


def report(rows: Sequence[Row]) -> Iterator[RenderableType]:
    varied = [name for name in rows[0].switches if len({r.switches[name] for r in rows}) > 1]
    for title, grouped in groupby(rows, key=lambda row: row.title):
        group = list(grouped)
        yield Text(title[:1].upper() + title[1:], "bold")
        yield _rates(group, varied)
        yield _chart(group, varied)
        yield ""
    yield _legend(rows[0], varied)


def _label(row: Row, varied: list[str]) -> Text:
    values = (str(row.switches[name]).lower() for name in varied)
    return Text(" / ".join([", ".join(row.party), *values]))


def _rates(rows: list[Row], varied: list[str]) -> Table:
    names = ["won", "death", "wound", "health left", "turns", *rows[0].averages]
    columns = (Column(name.replace(" ", "\n"), justify="right", no_wrap=True) for name in names)
    table = Table(Column(overflow="fold"), *columns, box=None, header_style="dim")
    for row in rows:
        rates = (row.win_rate, row.death_rate, row.wound_rate)
        table.add_row(
            _label(row, varied),
            *(f"{rate:.1%}" for rate in rates),
            f"{row.health_left:.0%}",
            f"{row.turns.mean:.1f}",
            *(f"{value:.{1 if value >= 1 else 2}f}" for value in row.averages.values()),
        )
    return table


def _chart(rows: list[Row], varied: list[str]) -> Table:
    longest = max(max(row.turns.counts) for row in rows)
    step = max(1, ceil(longest / BINS))
    bins = max(1, ceil(longest / step))
    table = Table(
        Column(overflow="fold"),
        Column("outcomes", no_wrap=True),
        Column(f"turns, 1 to {bins * step}", no_wrap=True),
        box=None,
        header_style="dim",
    )
    for row in rows:
        table.add_row(_label(row, varied), _bar(row), Text(_histogram(row, step, bins), "cyan"))
    return table


def _bar(row: Row) -> Text:
    shares = (row.clean_win_rate, row.win_rate - row.clean_win_rate, row.draw_rate, row.loss_rate)
    bar = Text()
    for reached, (_, glyph, style) in zip(accumulate(shares), _OUTCOMES, strict=True):
        bar.append(glyph * (round(reached * BAR) - len(bar)), style)
    return bar


def _histogram(row: Row, step: int, bins: int) -> str:
    counts = [0] * bins
    for turns, fights in row.turns.counts.items():
        counts[max(0, turns - 1) // step] += fights
    return "".join(_HEIGHTS[ceil(count * (len(_HEIGHTS) - 1) / max(counts))] for count in counts)


def _legend(row: Row, varied: list[str]) -> Text:
    legend = Text("  ").join(Text(f"{glyph} {name}", style) for name, glyph, style in _OUTCOMES)
    fixed = [f"{name}={str(v).lower()}" for name, v in row.switches.items() if name not in varied]
    notes = [
        f"Rows are {' / '.join(['party', *varied])}." * bool(varied),
        f"Switches: {', '.join(fixed)}." * bool(fixed),
        f"Death: a player's character died. Wound: one was {row.wound_means}.",
        f"{row.fights:,} fights a row, from seed {row.seed}:"
        f" rates are good to ±{98 / sqrt(row.fights):.1f} points, at 95%.",
    ]
    return legend.append("".join(f"\n{note}" for note in notes if note), "dim")
