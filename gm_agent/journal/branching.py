"""Copies a session's past into a new one, which has its own seed."""

from collections.abc import Iterable, Sequence

from gm_agent.base.errors import BadInput
from gm_agent.journal.journal import Journal
from gm_agent.journal.opening import fresh_seed
from gm_agent.journal.records import Entry, Narrated, Played, Setup, Struck, Undone
from gm_agent.storage.store import Store
from gm_agent.tools.state import State


def branch(store: Store, journal: Journal, turn: int | None) -> Journal:
    last = journal.head.turn if turn is None else turn
    if not 0 <= last <= journal.head.turn:
        raise BadInput(f"There is no turn {last}. Name one from 0 to {journal.head.turn}.")
    return branch_of(store, journal, journal.entries(), last)


def branch_of(
    store: Store, journal: Journal, entries: Sequence[Entry], last: int | None = None
) -> Journal:
    """From some of the journal's entries, under the table's rules as they are now."""
    changed = {"rules": journal.head.rules, "branched_from": journal.id}
    return inherit(store, journal.setup.model_copy(update=changed), entries, last)


def inherit(
    store: Store, setup: Setup, entries: Sequence[Entry], last: int | None = None
) -> Journal:
    """A session that starts from the turns that stand in `entries`, up to turn `last`."""
    turns = [turn for turn in standing(entries) if last is None or turn.number <= last]
    later: dict[int, list[Narrated | Struck]] = {}
    for entry in entries:
        if isinstance(entry, Narrated | Struck):
            later.setdefault(entry.about, []).append(entry)
    log: list[Entry] = []
    parent = 0
    for turn in turns:
        seq = len(log) + 1
        fresh = {"seq": seq, "parent": parent, "inherited": True, "corrects": False, "tokens": 0}
        log.append(turn.model_copy(update=fresh))
        for note in later.get(turn.seq, ()):
            log.append(note.model_copy(update={"seq": len(log) + 1, "about": seq, "tokens": 0}))
        parent = seq
    setup = setup.model_copy(update={"seed": fresh_seed(), "seed_chosen": False})
    return Journal.create(store, setup, list(with_states(setup, log)))


def standing(entries: Sequence[Entry]) -> list[Played]:
    undone = {entry.about for entry in entries if isinstance(entry, Undone)}
    return [entry for entry in entries if isinstance(entry, Played) and entry.seq not in undone]


def with_states(setup: Setup, entries: Sequence[Entry]) -> Iterable[tuple[Entry, State | None]]:
    """Each entry, and for a turn the state that its events lead to."""
    states = {0: State(game=setup.game, switches=setup.switches)}
    for entry in entries:
        if not isinstance(entry, Played):
            yield entry, None
            continue
        states[entry.seq] = state = states[entry.parent].model_copy(deep=True)
        for event in entry.events:
            event.apply(state)
        yield entry, state
