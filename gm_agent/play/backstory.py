"""What the table knows beyond this adventure, from its lore and its chronicle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gm_agent.base.text import stem, words
from gm_agent.books.lore.lorebook import Figure, Lorebook
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.notes import Note
from gm_agent.journal import lore
from gm_agent.journal.journal import Journal
from gm_agent.play import safety
from gm_agent.play.parts import Parts
from gm_agent.tools.world.past import Subject

_NOTES = 4
_NEAR = 0.35
_READ = 40
_ASKING = frozenset(
    "who what is are was were s the a an tell me us about of do does i we know you ask exactly "
    "again anything have heard remember recall".split()
)
_LAST_TIME = ("last time", "last adventure", "previous adventure", "last game")
_TITLES = frozenset(
    "the a an of old young big little sir lady lord king queen prince princess captain mother "
    "father sister brother saint master mistress doctor dr mr mrs miss".split()
)


@dataclass
class Backstory:
    parts: Parts
    journal: Journal

    @cached_property
    def _books(self) -> dict[str, Lorebook]:
        return lore.books(self.parts.store, self.journal.setup.lore)

    @property
    def people(self) -> list[Figure]:
        return [who for book in self._books.values() for who in book.people]

    def told(self, asked: str) -> str:
        """What is known of whoever or whatever is named, unless this adventure has its own."""
        here = {who.name for who in self.journal.state.present}
        away = [each for each in (*self._lore, *self._chronicle) if each.name not in here]
        found = self.named(asked, away)
        return self.passage(asked, found) if found else ""

    def common_knowledge(self, asked: str) -> str:
        """The same, from the lore alone: a stranger knows nothing of the party's past."""
        found = self.named(asked, self._lore)
        return self.passage(asked, found) if found else ""

    def named(self, said: str, among: Sequence[Subject]) -> list[Subject]:
        """Those whom `said` names most fully, the latest first."""
        heard = f" {_stems(said)} "

        def fullest(subject: Subject) -> int:
            names = (name for name in _names(subject) if f" {name} " in heard)
            return max((len(name) for name in names if f" {name} " not in self._own), default=0)

        scored = [(fullest(subject), subject) for subject in reversed(among)]
        best = max((score for score, _ in scored), default=0)
        return [subject for score, subject in scored if score == best > 0]

    def passage(self, asked: str, subjects: Sequence[Subject]) -> str:
        """Their first, unless the question has more in it than a name, and another is nearer."""
        texts = safety.allowed(self.journal, [text for each in subjects for text in each.passages])
        own = {stem(word) for each in subjects for word in words(" ".join([each.name, *each.keys]))}
        rest = " ".join(word for word in words(asked) if stem(word) not in own)
        if len(texts) < 2 or not set(rest.split()) - _ASKING:
            return next(iter(texts), "")
        vectors = self.parts.embedder().embed([rest, *texts[:_READ]])
        return texts[int((vectors[1:] @ vectors[0]).argmax())]

    def notes(self, asked: str) -> list[Note]:
        """What may bear on a question that names nothing. It competes with the scene's answers."""
        heard, found = f" {_stems(asked)} ", []
        for id, book in self._books.items():
            pairs = [(text, subject) for subject in book.subjects for text in subject.passages]
            matches = self.parts.vectors().search(lore.collection(id), _texts(book), asked, _NOTES)
            found += [pairs[at] for at, near in matches if near > _NEAR]
        keyed = [
            (subject.passages[0], subject)
            for subject in (*self._lore, *reversed(self._chronicle))
            if any(f" {_stems(key)} " in heard for key in (subject.name, *subject.keys))
        ]
        return [
            Note(says, about=(subject.name, *subject.keys))
            for text, subject in (*found, *keyed[:_NOTES])
            if (says := safety.passage(self.journal, text).strip())
        ]

    def recalled(self, asked: str) -> str:
        """For `/recall`, where nothing competes."""
        return self.told(asked) or next((note.says for note in self.notes(asked)), "")

    def index(self) -> None:
        """Do now what the first question would wait for."""
        for id, book in self._books.items():
            self.parts.vectors().sync(lore.collection(id), _texts(book))

    @property
    def _lore(self) -> list[Subject]:
        return [subject for book in self._books.values() for subject in book.subjects]

    @cached_property
    def _chronicle(self) -> list[Subject]:
        found: list[Subject] = []
        for chapter in (chapters := self.journal.setup.past.chapters):
            found += chapter.subjects
            names = [chapter.title, *(_LAST_TIME if chapter is chapters[-1] else ())]
            found += [Subject(name=name, passages=[chapter.account]) for name in names]
        return found

    @cached_property
    def _own(self) -> str:
        """All the names in this adventure. Its Maud is not the lore's Maud."""
        adventure, state = self.journal.setup.adventure, self.journal.state
        names = [
            *(who.name for who in state.party),
            *(name for who in adventure.people.values() for name in (who.name, *who.aliases)),
            *(place.title for place in adventure.scenes.values()),
            *(prop.name for place in adventure.scenes.values() for prop in place.things.values()),
        ]
        return f" {' | '.join(map(_stems, names))} "


def _names(subject: Subject) -> Iterator[str]:
    """What is surely them: a name, a key that is a name, or a person's first or last name."""
    prose = f" {' '.join(subject.passages)}"
    names = [subject.name]
    for key in subject.keys:
        if f" {key[:1].upper()}{key[1:]}" in prose and f" {key.lower()}" not in prose:
            names.append(key)
    if isinstance(subject, Figure):
        names += [*subject.keys, *subject.name.split()]
    for name in names:
        plain = " ".join(words(name))
        if plain not in _TITLES and plain not in nouns()["beings"]:
            yield _stems(name)


def _stems(text: str) -> str:
    return " ".join(stem(word) for word in words(text) if word not in ("the", "a", "an", "s"))


def _texts(book: Lorebook) -> list[str]:
    return [f"{each.name}: {text}" for each in book.subjects for text in each.passages]
