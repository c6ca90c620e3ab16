"""A session written out to keep, in Markdown or as one HTML page."""

import html
from collections.abc import Iterator

from gm_agent.base.markdown import escaped
from gm_agent.journal import branching
from gm_agent.journal.journal import Journal
from gm_agent.play import views
from gm_agent.tools import events as ev

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark }}
body {{ font: 1.1rem/1.6 Georgia, serif; max-width: 38rem; margin: 3rem auto; padding: 0 1rem }}
.said {{ border-left: 3px solid #b8862f; padding-left: 1rem; font-style: italic }}
.roll {{ font: 0.85rem system-ui, sans-serif; opacity: 0.75 }}
</style>
<main><h1>{title}</h1>
{body}
</main></html>
"""


def markdown(journal: Journal) -> str:
    shapes = {"scene": "## {}", "said": "> {}", "roll": "*{}*", "prose": "{}"}
    parts = [shapes[kind].format(escaped(text)) for kind, text in _parts(journal)]
    return "\n\n".join([f"# {escaped(journal.setup.adventure.title)}", *parts]) + "\n"


def page(journal: Journal) -> str:
    body = "\n".join(
        ("<h2>{1}</h2>" if kind == "scene" else '<p class="{0}">{1}</p>').format(
            kind, html.escape(text)
        )
        for kind, text in _parts(journal)
    )
    return _PAGE.format(title=html.escape(journal.setup.adventure.title), body=body)


def _parts(journal: Journal) -> Iterator[tuple[str, str]]:
    scene = None
    for turn in branching.standing(journal.entries()):
        state = journal.state_at(turn.seq)
        post = views.narrated(journal, turn, state)
        if post.actor and post.said:
            name = state.characters[post.actor].name
            name += " (played by the host)" if post.by_host else ""
            yield "said", f"{name}: {'; '.join(post.picked) or post.said}"
        if state.scene.id != scene:
            scene = state.scene.id
            yield "scene", state.scene.title
        rolls = [event.text for event in turn.events if isinstance(event, ev.Rolled)]
        if card := " ".join((*rolls, *post.changes)):
            yield "roll", card
        yield from (("prose", part) for part in post.narration.split("\n\n") if part)
