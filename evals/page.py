"""Suites' figures as one web page, with a chart wherever there is a baseline to compare."""

from collections.abc import Mapping
from html import escape

from gm_agent.evals.report import BASELINE, Measure, Report

_STYLE = """:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% } figure { margin: 1rem 0 }
th, td { text-align: left; padding: .2rem .6rem; border-bottom: 1px solid #8884 }
svg { max-width: 40rem; display: block } text { fill: currentColor; font-size: 13px }"""
_LEFT, _WIDTH = 80, 440


def page(title: str, reports: Mapping[str, Report]) -> str:
    parts = [f"<h1>{escape(title)}</h1>"]
    for suite, report in reports.items():
        named = {measure.name: measure for measure in report.measures}
        pairs = [
            (m, named[BASELINE + m.name]) for m in report.measures if BASELINE + m.name in named
        ]
        rows = [Measure.HEADINGS, *(measure.cells for measure in report.measures)]
        table = "".join(
            "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
            for row, tag in zip(rows, ["th", *["td"] * len(report.measures)], strict=True)
        )
        parts += [f"<h2>{escape(suite)}</h2>", *(_chart(*pair) for pair in pairs)]
        parts += [f"<table>{table}</table>", *(f"<p>{escape(note)}</p>" for note in report.notes)]
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><main>{''.join(parts)}</main></html>\n"
    )


def _chart(ours: Measure, theirs: Measure) -> str:
    """Two bars, each with its interval as a line."""
    ends = [end for m in (ours, theirs) for end in (m.value, *(m.interval or ()))]
    scale, shapes = _WIDTH / (100 if ours.unit == "%" else max(ends) or 1), []
    for y, label, colour, m in (
        (4, "gm-agent", "#0072b2", ours),
        (32, "baseline", "#e69f00", theirs),
    ):
        low, high = (_LEFT + scale * end for end in m.interval or (m.value, m.value))
        shapes.append(
            f'<text y="{y + 15}">{label}</text>'
            f'<rect x="{_LEFT}" y="{y}" width="{scale * m.value:.0f}" height="22" fill="{colour}"/>'
            f'<path d="M{low:.0f} {y + 11}H{high:.0f}" stroke="currentColor"/>'
            f'<text x="{high + 8:.0f}" y="{y + 15}">{escape(m.cells[1])}</text>'
        )
    name = escape(ours.name)
    chart = f'<svg viewBox="0 0 620 58" role="img" aria-label="{name}">{"".join(shapes)}</svg>'
    return f"<figure><figcaption>{name}</figcaption>{chart}</figure>"
