"""A story as one web page, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from gm_agent.logs.events import Event
from gm_agent.logs.render.chart import chart
from gm_agent.logs.scoreboard import HEADINGS, scoreboard
from gm_agent.logs.story import Passage, Story

MAX_LISTED = 200
"""Events shown under one passage. The JSON has them all."""

_STYLE = """
:root { color-scheme: light dark;
  --ink: #26221c; --paper: #faf6ee; --soft: #6b6355; --rule: #ddd3c0 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #ece5d8; --paper: #1b1916; --soft: #a89f8e; --rule: #413b31 }
}
body { margin: 0 auto; padding: 2rem 1rem; max-width: 44rem; color: var(--ink);
  background: var(--paper); font: 1.1rem/1.6 Georgia, serif; overflow-wrap: anywhere }
h1, h2 { line-height: 1.2 }
p { margin: 1.2rem 0 .2rem }
details, table, figure, footer { font: .85rem/1.5 system-ui, sans-serif }
details, figcaption, footer { color: var(--soft) }
summary { cursor: pointer }
details li { white-space: pre-wrap }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--rule); text-align: right }
th:first-child { text-align: left }
@media (max-width: 40rem) {
  table { font-size: .7rem }
  th, td { padding: .3rem .12rem }
  th:first-child { overflow-wrap: anywhere }
}
figure, footer { margin: 2rem 0 }
svg text { fill: var(--soft); font-size: 12px }
.grid { stroke: var(--rule) }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; padding: 0; list-style: none }
"""


def render(story: Story, *, unread: bool = False) -> str:
    log = story.log
    several = len(log.fights) > 1
    title = "The fights" if several else "The fight"
    body, fight = [f"<h1>{title}</h1>"], None
    for passage in story.passages:
        if several and passage.fight != fight:
            fight = passage.fight
            body.append(f"<h2>Fight {fight}</h2>")
        body.append(_passage(story, passage))
    body += ["<h2>Scoreboard</h2>", _table(log.events), chart(log.events)]
    if story.findings is not None:
        found = _list((f.line, f"{f.text} ({f.rule})") for f in story.findings)
        body += ["<h2>Audit</h2>", found, f"<p>{story.audited()}</p>"]
    if log.readings:
        body += ["<h2>Free notes</h2>", _list(story.readings())]
    if unread and log.unread:
        body += ["<h2>Not understood</h2>", _list(log.unread)]
    main = "\n".join(body)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>{title}</title><style>{_STYLE}</style></head>\n"
        f"<body><main>{main}</main>\n<footer>{escape(story.footnote())}</footer></body></html>\n"
    )


def _list(lines: Iterable[tuple[int, str]]) -> str:
    items = "".join(f"<li>Line {number}: {escape(text)}</li>" for number, text in lines)
    return items and f"<ul>{items}</ul>"


def _passage(story: Story, passage: Passage) -> str:
    if passage.beat == "title":
        return f"<p><strong>{escape(passage.text)}</strong></p>"
    events = [story.log.events[id - story.log.events[0].id] for id in passage.events[-MAX_LISTED:]]
    sources = _list(dict.fromkeys((event.line, event.source) for event in events))
    cut = f", the last {MAX_LISTED} events" if len(passage.events) > MAX_LISTED else ""
    return (
        f"<p>{escape(passage.text)}</p>"
        f"<details><summary>From {story.lines(passage)}{cut}</summary>{sources}</details>"
    )


def _table(events: list[Event]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)
    rows = "".join(
        f'<tr><th scope="row">{escape(score.name)}</th>'
        f"{''.join(f'<td>{cell}</td>' for cell in score.cells[1:])}</tr>"
        for score in scoreboard(events)
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    return f'<div class="wide">{table}</div>'
