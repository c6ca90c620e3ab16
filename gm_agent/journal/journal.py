"""One session's log, read and written as typed entries."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from pydantic import ValidationError

from gm_agent.base.errors import Conflict, StorageError
from gm_agent.base.text import digest
from gm_agent.journal.records import (
    ENTRY,
    FORMAT,
    Aside,
    Entry,
    Head,
    Narrated,
    Played,
    Setup,
    advance,
)
from gm_agent.journal.strikes import Strikes
from gm_agent.storage.store import EntryRow, SessionRow, Store
from gm_agent.tools import edition, statement
from gm_agent.tools.engine import CHOOSE
from gm_agent.tools.state import State

_MEMO = 600


class Overtaken(Conflict):
    """The game moved on while this turn was being worked out."""


class Journal:
    """A session as it stood when it was opened, plus what this object has added since."""

    def __init__(self, store: Store, row: SessionRow) -> None:
        self._store = store
        self.id, self.updated = row.id, row.updated
        self.host_acts_for: str | None = None
        """What is added for this character is marked as the host's doing."""
        if row.format > FORMAT:
            raise self._newer()
        with self._intact():
            self.setup = Setup.model_validate_json(row.setup)
            self.head = Head.model_validate_json(row.head)
        if self.head.edition > edition.EDITION:
            raise self._newer()

    @classmethod
    def open(cls, store: Store, session: str) -> "Journal":
        return cls(store, store.session(session))

    @classmethod
    def create(
        cls, store: Store, setup: Setup, log: Sequence[tuple[Entry, State | None]]
    ) -> "Journal":
        """`log` is already numbered, and has the state after each turn."""
        head = Head(rules=setup.rules)
        for entry, _ in log:
            advance(head, entry)
        row = SessionRow(
            secrets.token_hex(6),
            FORMAT,
            time.time(),
            setup.model_dump_json(),
            head.model_dump_json(),
        )
        store.create(row, [_row(entry, state) for entry, state in log])
        return cls(store, row)

    @cached_property
    def state(self) -> State:
        return self.state_at(self.head.tip)

    @cached_property
    def strikes(self) -> Strikes:
        found: list[Entry] = []
        for seq in sorted({row.about or 0 for row in self._store.of_kind(self.id, "struck")}):
            found += [self.entry(seq), *self.about(seq)]
        return Strikes(found)

    def state_at(self, seq: int) -> State:
        with self._intact():
            return State.model_validate_json(self._store.state(self.id, seq) or "")

    def entry(self, seq: int) -> Entry:
        row = self._store.entry(self.id, seq)
        return self._parsed(row.data if row else "")

    def played(self, seq: int) -> Played:
        with self._intact():
            return Played.model_validate(self.entry(seq))

    def entries(self, after: int = 0, limit: int | None = None) -> list[Entry]:
        return [self._parsed(row.data) for row in self._store.entries(self.id, after, limit)]

    def about(self, seq: int) -> list[Entry]:
        return [self._parsed(row.data) for row in self._store.about(self.id, seq)]

    def began(self, turn: Played) -> Played:
        """The action that a run of choices came of, or the turn itself if it is no choice."""
        while turn.parent and turn.calls and turn.calls[-1].tool == CHOOSE:
            turn = self.played(turn.parent)
        return turn

    def keyed(self, key: str) -> Entry | None:
        row = self._store.keyed(self.id, digest(key))
        return self._parsed(row.data) if row else None

    def live(self) -> list[tuple[int, str, str]]:
        """Each turn that stands, in order: its entry, its memo, and the prose written for it."""
        turns: dict[int, str] = {}
        prose: dict[int | None, str] = {}
        for seq, kind, about, memo in self._store.memos(self.id):
            if kind == "played" and seq <= self.head.tip:
                turns[seq] = memo or ""
            elif kind == "told":
                prose[about] = memo or ""
            elif kind == "undone":
                turns.pop(about or 0, None)
            elif kind == "struck" and about in turns:
                turns[about] = prose[about] = ""
        return [(seq, memo, prose.get(seq, "")) for seq, memo in turns.items()]

    def add(
        self,
        *added: Entry,
        state: State | None = None,
        key: str | None = None,
        whatever_happened: bool = False,
    ) -> None:
        """Append in one transaction. `state` and `key` belong to the last entry.

        Unless `whatever_happened`, it is refused if play has moved on since this was opened.
        """
        seen, head = self.head, self.head

        def change(stored: str) -> tuple[str, list[EntryRow]]:
            nonlocal head
            with self._intact():
                head = Head.model_validate_json(stored)
            moved = (head.tip, head.counter, head.closed) != (seen.tip, seen.counter, seen.closed)
            if moved and not whatever_happened:
                raise Overtaken("Another turn came first. Read it, and send yours again.")
            for entry in added:
                entry.seq = head.seq + 1
                if isinstance(entry, Played):
                    entry.edition = edition.EDITION
                if isinstance(entry, Played | Aside) and entry.actor == self.host_acts_for:
                    entry.by_host = True
                advance(head, entry)
            rows = [_row(entry, None) for entry in added[:-1]]
            last = _row(added[-1], state)._replace(key=digest(key) if key else None)
            return head.model_dump_json(), [*rows, last]

        self._store.append(self.id, FORMAT, change)
        self.head = head
        vars(self).pop("strikes", None)
        if state:
            self.state = state
        elif head.tip != seen.tip:
            vars(self).pop("state", None)

    def _newer(self) -> StorageError:
        return StorageError(
            f"The game {self.id} was saved by a newer gm-agent, and is untouched. "
            "Upgrade gm-agent to open it."
        )

    def _parsed(self, data: str) -> Entry:
        with self._intact():
            return ENTRY.validate_json(data)

    @contextmanager
    def _intact(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self._store.session(self.id)  # It raises if the game has only been deleted meanwhile.
            raise StorageError(
                f"The saved game {self.id} is damaged, and has been left as it is. "
                "Restore it from a backup or an export."
            ) from error


def _row(entry: Entry, state: State | None) -> EntryRow:
    memo = None
    if isinstance(entry, Played) and state:
        memo = _memo(entry, state)
    elif isinstance(entry, Narrated):
        memo = "\n".join((*entry.written, *entry.reactions))
    return EntryRow(
        entry.seq,
        entry.kind,
        getattr(entry, "about", None),
        None,
        memo and memo.replace("\x00", ""),
        entry.model_dump_json(),
        state.model_dump_json() if state else None,
    )


def _memo(turn: Played, state: State) -> str:
    """What memory keeps of a turn: the player's words, then on a new line what came of them."""
    actor = state.characters.get(turn.actor)
    in_words = actor and any(letter.isalpha() for letter in turn.said)
    said = f"{actor.name}: {' '.join(turn.said.split())}" if actor and in_words else ""
    return f"{said}\n{' '.join(statement.story(turn.events).split())[:_MEMO]}"
