"""The service for what a table keeps between games: its heroes and its lore."""

from pathlib import Path

from gm_agent.books.lore import reading
from gm_agent.journal import heroes, lore
from gm_agent.journal.heroes import Hero
from gm_agent.journal.journal import Journal
from gm_agent.journal.lore import Lore
from gm_agent.play.parts import Parts


class Keeping:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._store = parts, parts.store

    def heroes(self) -> list[Hero]:
        return heroes.stored(self._store)

    def keep_heroes(self, session: str) -> list[Hero]:
        journal = Journal.open(self._store, session)
        return heroes.keep(self._store, self._parts.rulesets.game(journal.setup), journal)

    def export_hero(self, id: str) -> str:
        return heroes.get(self._store, id).model_dump_json()

    def import_hero(self, data: bytes) -> Hero:
        hero = heroes.parse(data)
        heroes.require_fit(self._parts.games.get(hero.game), hero.character)
        return heroes.add(self._store, hero)

    def remove_hero(self, id: str) -> None:
        heroes.delete(self._store, id)

    def lore(self) -> list[Lore]:
        return lore.stored(self._store)

    def add_lore(self, filename: str, data: bytes) -> Lore:
        return lore.add(self._store, reading.read(filename, data))

    def add_lore_file(self, path: Path) -> Lore:
        return lore.add(self._store, reading.read_file(path))

    def lore_named(self, given: str | Path) -> Lore:
        """For a caller on this machine: the id of stored lore, or else a file to add."""
        stored = (each for each in self.lore() if each.id == given)
        return next(stored, None) or self.add_lore_file(Path(given))

    def remove_lore(self, id: str) -> None:
        lore.delete(self._store, id)
        self._parts.vectors().delete(lore.collection(id))
