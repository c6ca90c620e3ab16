"""What the narrator is reminded of, within a fixed budget. It is all derived from the turns that
stand, so undo and branching take it back with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.narration.prompt import clip
from gm_agent.runtime import Runtime
from gm_agent.tools.names import listed
from gm_agent.tools.state import State

RECENT = 3
UNREPEATED = 20
"""No sentence comes back within this many turns."""
_MEMORY = 240
_WIDE = 900
_NARROW = 200
"""Characters of memory: wide when the player reaches back or the model is capable."""
_RELEVANT = 0.35
_READ = 24
_REACHES_BACK = re.compile(
    r"(?i)\?|\b(?:remember|recall|remind|earlier|before|again|back|ago|what|where|who|which|"
    r"promised?|hid|left|told|gave|said|met|that \w+ I|the \w+ I)\b"
)


@dataclass(frozen=True)
class Memory:
    recent: list[str]
    remembered: list[str]
    earlier: list[str]
    """The prose of the last turns."""


def collection(session: str) -> str:
    return f"session/{session}"


def recall(
    runtime: Runtime,
    session: str,
    past: Sequence[tuple[int, str, str]],
    said: str,
    capable: bool,
    rolled: bool,
) -> Memory:
    """`past` is the turns before this one, from `Journal.live`."""
    texts = list(dict.fromkeys(text for _, memo, _ in past for text in _memories(memo)))
    wide = capable or bool(_REACHES_BACK.search(said))
    room, remembered = _WIDE if wide else _NARROW, []
    # A small model would tell an old roll in place of this one.
    wanted = said and (wide or not rolled)
    matches = runtime.vectors.search(collection(session), texts, said, _READ) if wanted else []
    for match in matches:
        text = texts[match.position]
        if len(text) <= room and (wide or match.similarity > _RELEVANT):
            room -= len(text)
            remembered.append(text)
    return Memory(
        recent=[clip(memo, 2 * _MEMORY) for _, memo, _ in past[-RECENT:] if memo.strip()],
        remembered=remembered,
        earlier=[line for *_, prose in past[-UNREPEATED:] for line in prose.splitlines()],
    )


def _memories(memo: str) -> list[str]:
    """Short pieces, since one long text blurs in an embedding and fills the budget."""
    pieces = []
    for part in memo.splitlines():
        while part := part.strip():
            piece = clip(part, _MEMORY) or part[:_MEMORY]
            pieces.append(piece)
            part = part[len(piece) :]
    return pieces


def summary(state: State) -> str:
    """The story so far, newest first. It is read off the state, so it cannot drift or go stale."""
    dead = [who.name for who in state.characters.values() if who.status == "dead"]
    been = [place.title for place in state.places.values() if place.id != state.scene.id]
    parts = [
        *reversed(state.clues[-6:]),
        *(thread.text for thread in reversed(state.threads[-4:])),
        f"Dead: {listed(dead[-8:])}." if dead else "",
        f"The party has been to {listed(been[-8:])}." if been else "",
    ]
    return " ".join(filter(None, parts))
