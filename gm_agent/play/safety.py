"""Holds the story to the table's lines, veils and X-card, whoever wrote it."""

from collections.abc import Sequence

from gm_agent.base.phrases import mentions, swap_sentences
from gm_agent.journal import strikes
from gm_agent.journal.journal import Journal
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.names import listed
from gm_agent.tools.state import State

MOVES_ON = "The story moves on."


def passage(journal: Journal, text: str) -> str:
    """Without the sentences that were struck, or that touch a line or a veil."""
    topics = [*journal.head.rules.lines, *journal.head.rules.veils]

    def unveiled(sentence: str) -> str:
        return "" if any(mentions(sentence, topic) for topic in topics) else sentence

    text = journal.strikes.without(text)
    return swap_sentences(text, unveiled) if topics else text


def allowed(journal: Journal, texts: Sequence[str]) -> list[str]:
    """What is left of each."""
    return list(filter(None, (passage(journal, text).strip() for text in texts)))


def place(state: State) -> str:
    """Where the party is, in names alone, for when the description cannot be shown."""
    parts = {
        "The place is": [state.scene.title],
        "Here:": [
            *(who.name for who in state.present if not who.is_player and who.status == "up"),
            *(thing.name for thing in state.scene.things),
        ],
        "Ways on:": [way.name for way in state.scene.exits],
    }
    return " ".join(f"{lead} {listed(names)}." for lead, names in parts.items() if names)


def warning(adventure: Adventure, topics: Sequence[str]) -> str | None:
    """Says so if the adventure's written text touches a subject that the table has ruled out."""
    written = " ".join(strikes.texts(adventure.model_dump(mode="json"))) if topics else ""
    if not (touched := [topic for topic in topics if mentions(written, topic)]):
        return None
    return (
        f"This adventure's own text speaks of {listed(touched)}. Those sentences are left out, "
        "so the story may have gaps. Another adventure may suit this table better."
    )
