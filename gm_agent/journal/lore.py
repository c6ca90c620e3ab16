"""The lore that has been added. A game names its own by id."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from gm_agent.base.errors import NotFound
from gm_agent.books.lore.lorebook import Lorebook
from gm_agent.storage.store import Store
from gm_agent.tools.names import count, listed

_NAMED = 5


class Lore(BaseModel):
    id: str
    title: str
    people: list[str]
    facts: int
    left_out: int
    """How many sentences were game numbers or instructions."""

    def __str__(self) -> str:
        more = len(self.people) - _NAMED
        people = [*self.people[:_NAMED], *([f"{more} more"] if more > 0 else [])]
        parts = (
            people and f"{listed(people)} can be met.",
            self.facts and f"{count(self.facts, 'fact')} can be asked about.",
            self.left_out
            and f"Left out, as game numbers or instructions: {count(self.left_out, 'sentence')}.",
        )
        return " ".join([f"{self.title}:", *(str(part) for part in parts if part)])


def add(store: Store, book: Lorebook) -> Lore:
    store.lore.add(book.id, book.model_dump_json())
    return _listed(book.id, book)


def books(store: Store, ids: Sequence[str]) -> dict[str, Lorebook]:
    """A game does without lore that has been deleted."""
    return _parsed([(id, store.lore.get(id) or "") for id in ids])


def require(store: Store, ids: Sequence[str]) -> None:
    if missing := set(ids) - books(store, ids).keys():
        raise _missing(min(missing))


def stored(store: Store) -> list[Lore]:
    return [_listed(id, book) for id, book in _parsed(store.lore.latest()).items()]


def delete(store: Store, id: str) -> None:
    if not store.lore.delete(id):
        raise _missing(id)


def collection(id: str) -> str:
    return f"lore/{id}"


def _parsed(rows: Sequence[tuple[str, str]]) -> dict[str, Lorebook]:
    found = {}
    for id, data in rows:
        with suppress(ValidationError):
            found[id] = Lorebook.model_validate_json(data)
    return found


def _listed(id: str, book: Lorebook) -> Lore:
    people = [who.name for who in book.people]
    return Lore(
        id=id, title=book.title, people=people, facts=len(book.facts), left_out=book.left_out
    )


def _missing(id: str) -> NotFound:
    return NotFound(f"There is no lore {id[:60]!r}. `gm-agent lore` lists it.")
