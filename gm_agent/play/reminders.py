"""Reminders for players, read off the state with no model: the recap and the sheet."""

from collections.abc import Sequence

from gm_agent.base.phrases import clip
from gm_agent.journal.journal import Journal
from gm_agent.play import safety
from gm_agent.tools.game import Section
from gm_agent.tools.names import listed


def recap(journal: Journal) -> str:
    state = journal.state
    happened = [memo.partition("\n")[2] for _, memo, _ in journal.live()[1:][-3:]]
    others = [
        f"{who.name} ({who.attitude or who.side if who.status == 'up' else who.status})"
        for who in state.present
        if not who.is_player
    ]
    before = [chapter.account for chapter in journal.setup.past.chapters[-2:]]
    parts = {
        "Before this": " ".join(safety.allowed(journal, before)),
        "Where you have been": listed([place.title for place in state.places.values()]),
        "What you know": " ".join(safety.allowed(journal, state.clues)),
        "Left hanging": " ".join(safety.allowed(journal, [each.text for each in state.threads])),
        "Time running out": ", ".join(
            f"{c.title} {c.filled}/{c.size}" for c in state.clocks.values()
        ),
        "Lately": " ".join(clip(text, 240) for text in safety.allowed(journal, happened)),
        "Now": state.scene.title + (f", with {listed(others)}." if others else "."),
    }
    lines = [f"{title}: {text}" for title, text in parts.items() if text.strip()]
    return "\n".join([*safety.allowed(journal, [journal.setup.adventure.summary]), *lines])


def sheet(sections: Sequence[Section]) -> str:
    return "\n".join(
        f"{section.title}: " + ", ".join(" ".join(filter(None, row)) for row in section.rows)
        for section in sections
    )
