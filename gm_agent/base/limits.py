"""The limit on what a player may type."""

from gm_agent.base.errors import BadInput, TooLarge

MAX_PLAYER_TEXT = 4000


def player_text(text: str) -> str:
    if len(text) > MAX_PLAYER_TEXT:
        raise TooLarge(
            f"That is {len(text):,} characters, and the limit is {MAX_PLAYER_TEXT:,}. Shorten it."
        )
    # A lone surrogate cannot be stored, and control characters could drive a terminal.
    kept = "".join(c if c.isprintable() or c in "\n\u200d" else " " for c in text).strip()
    if not kept:
        raise BadInput("The line is empty. Say what you do, or type /help.")
    return kept
