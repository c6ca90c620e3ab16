"""What the narrator is reminded of, within a fixed budget. It is all derived from the turns that
stand, so undo and branching take it back with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_agent.base.phrases import clip, each_sentence, mentions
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
_WORD = 0.15
_OWN_WORDS = 0.05
_FIRST_PERSON = frozenset(("i", "we"))
_AS_GOOD = 0.12
_RECALLS = re.compile(r"(?i)\b(?:remember|recall|remind|earlier|ago|promised|th\w+ \w+ I)\b")
_REFERS = re.compile(r"\b(?:the|that|those|my|our|his|her|their) (\w+)")
_OWN = "self eyes head hands feet legs arms back breath throat face hair time way ground floor air"
_SHARED = 0.4


@dataclass(frozen=True)
class Memory:
    recent: list[str]
    remembered: list[str]
    earlier: list[str]
    """The prose of the last turns."""


def collection(session: str) -> str:
    return f"session/{session}"


def forget(vectors: Vectors, session: str) -> None:
    vectors.delete(collection(session))
    vectors.delete(_chronicle(session))


def _chronicle(session: str) -> str:
    return f"chronicle/{session}"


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


def shared_with(vectors: Vectors, journal: Journal, name: str, said: str) -> list[str]:
    """What last passed between the party and someone, after any older matter that `said` raises."""
    past = journal.live()
    theirs = [entry for entry in past[1:] if name in entry[1].partition("\n")[2]]
    last = [" ".join(memo.split()) for _, memo, _ in theirs[-1:]]
    if not theirs[1:]:
        return [*_of_old(journal, name), *last]
    own = {text for _, memo, _ in theirs[:-1] for text in pieces(memo)}
    found = _nearest(vectors, journal.id, past, said)
    return [*[text for text, near in found if text in own and near > _SHARED][:1], *last]


def _of_old(journal: Journal, name: str) -> list[str]:
    """How someone stood with the party when an earlier adventure last had them in it."""
    known = (each for chapter in journal.setup.past.chapters for each in chapter.subjects)
    return [each_sentence(each.passages[0])[0] for each in known if each.name == name][-1:]


def quoted(vectors: Vectors, journal: Journal, asked: str, least: float = 0) -> str:
    """The game's own record of what is nearest to the question, or nothing. It needs no model."""
    earlier = dict(_from_the_chronicle(vectors, journal, asked))
    every = [*_nearest(vectors, journal.id, journal.live(), asked), *earlier.items()]
    found = [(text, near) for text, near in every if near > least]
    # Among memories of one person, the embedding hardly tells which has the word that was asked.
    own = {word for word in words(asked) if len(word) > 3}
    rare = {word for word in own if sum(mentions(text, word) for text, _ in found) == 1}
    # Nor does it know who "I" is.
    asker = not _FIRST_PERSON.isdisjoint(words(asked))
    theirs = tuple(f"{who.name}: " for who in journal.state.party)
    own_words = _OWN_WORDS if asker else -2 * _OWN_WORDS

    def scored(text: str, near: float) -> tuple[float, str]:
        has_rare = any(mentions(text, word) for word in rare)
        return near + _WORD * has_rare + own_words * text.startswith(theirs), text

    best = sorted((scored(*each) for each in found), reverse=True)[:_QUOTED]
    texts = [text for score, text in best if score > best[0][0] - _AS_GOOD]
    head = f"From earlier in this {'game' if earlier.keys().isdisjoint(texts) else 'campaign'}:"
    return "\n".join([head, *(f"- {text}" for text in texts)]) if texts else ""


def _from_the_chronicle(vectors: Vectors, journal: Journal, asked: str) -> list[tuple[str, float]]:
    titles = {
        text: chapter.title
        for chapter in journal.setup.past.chapters
        for text in (*pieces(chapter.account), *chapter.moments)
    }
    texts = list(titles)
    return [
        (f"{texts[at]} ({titles[texts[at]]})", near)
        for at, near in vectors.search(_chronicle(journal.id), texts, asked, _READ)
    ]


def _nearest(
    vectors: Vectors, session: str, past: Sequence[tuple[int, str, str]], said: str
) -> list[tuple[str, float]]:
    texts = list(dict.fromkeys(text for _, memo, _ in past for text in pieces(memo)))
    matches = vectors.search(collection(session), texts, said, _READ)
    close = (match for match in matches if match.similarity > matches[0].similarity - _NEARLY)
    return [(texts[match.position], match.similarity) for match in close]


def pieces(memo: str) -> list[str]:
    """Short pieces, since one long text blurs in an embedding and fills the budget."""
    found = []
    for line in memo.splitlines():
        part = " ".join(line.split())  # As `clip` spaces it, so that the lengths agree.
        while part := part.strip():
            piece = clip(part, _MEMORY) or part[:_MEMORY]
            found.append(piece)
            part = part[len(piece) :]
    return found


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
