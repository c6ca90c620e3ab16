"""What the narrator is reminded of, within a fixed budget. It is all derived from the turns that
stand, so undo and branching take it back with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.base.phrases import clip
from gm_agent.base.text import words
from gm_agent.journal.journal import Journal
from gm_agent.search.vectors import Vectors
from gm_agent.tools.names import listed
from gm_agent.tools.state import State

RECENT = 3
UNREPEATED = 20
"""No sentence comes back within this many turns."""
_MEMORY = 240
_ROOM = 1600
"""Characters of memory in a prompt."""
_NEARLY = 0.2
"""How far behind the nearest memory another may be."""
_READ = 30
_QUOTED = 3
_RECALLS = re.compile(r"(?i)\b(?:remember|recall|remind|earlier|ago|promised|th\w+ \w+ I)\b")
_REFERS = re.compile(r"\b(?:the|that|those|my|our|his|her|their) (\w+)")
_OWN = "self eyes head hands feet legs arms back breath throat face hair time way ground floor air"
_ASKS = re.compile(
    r"(?i)^\W*(?:(?:wait|hang on|so|ok|gm|um+)\W+)?(?:remind me\b(?! (?:how|what) .*\bworks?\b)"
    r"|(?:what|where|who|which|when|why)\b[^.?]*\b(?:did (?:I|we)|was (?:it|that|the|his|her)"
    r"|again\W*$))"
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
    vectors: Vectors, session: str, past: Sequence[tuple[int, str, str]], about: str
) -> Memory:
    """`past` is the turns before this one, from `Journal.live`. No search is made about nothing."""
    room, remembered = _ROOM, []
    for text, _ in _nearest(vectors, session, past, about) if about else ():
        if len(text) <= room:
            room -= len(text)
            remembered.append(text)
    return Memory(
        recent=[clip(memo, 2 * _MEMORY) for _, memo, _ in past[-RECENT:] if memo.strip()],
        remembered=remembered,
        earlier=[line for *_, prose in past[-UNREPEATED:] for line in prose.splitlines()],
    )


def reaches_back(said: str, state: State, *, answered: bool) -> bool:
    """Whether a line asks after the past, or speaks as of something known that is not here.

    Once the engine has `answered` it, only a plain word for remembering counts.
    """
    if _RECALLS.search(said):
        return True
    if answered:
        return False
    here = [
        *(state.scene.title, state.scene.text, _OWN),
        *(name for thing in state.scene.things for name in (thing.name, *thing.aliases)),
        *(name for who in state.present for name in (who.name, who.description, *who.aliases)),
        *(item.name for who in state.party for item in who.items),
    ]
    return "?" in said or not set(_REFERS.findall(said.lower())) <= set(words(" ".join(here)))


def is_asked(said: str) -> bool:
    """Whether the player is asking the game master what happened, and doing nothing."""
    return bool(_ASKS.search(said))


def quoted(vectors: Vectors, journal: Journal, asked: str, least: float = 0) -> str:
    """The game's own record of what is nearest to the question, or nothing. It needs no model."""
    found = _nearest(vectors, journal.id, journal.live(), asked)[:_QUOTED]
    lines = [f"“{text}”" for text, similarity in found if similarity > least]
    return "\n".join(["From earlier in this game:", *lines]) if lines else ""


def _nearest(
    vectors: Vectors, session: str, past: Sequence[tuple[int, str, str]], said: str
) -> list[tuple[str, float]]:
    texts = list(dict.fromkeys(text for _, memo, _ in past for text in _memories(memo)))
    matches = vectors.search(collection(session), texts, said, _READ)
    close = (match for match in matches if match.similarity > matches[0].similarity - _NEARLY)
    return [(texts[match.position], match.similarity) for match in close]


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
