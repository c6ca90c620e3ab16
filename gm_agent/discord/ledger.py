"""What the bot must know after a restart. All of it is kept as links, and goes with its session."""

from dataclasses import dataclass

from gm_agent.storage.links import Link
from gm_agent.storage.seats import Seat
from gm_agent.storage.store import Store

_THREAD, _SEAT, _POST, _PROMPT = (
    f"discord {kind} " for kind in ("thread", "seat", "post", "prompt")
)


@dataclass(frozen=True)
class Thread:
    server: int
    id: int
    session: str


@dataclass(frozen=True, order=True)
class Sent:
    """One of the bot's messages, and the entry of the log that it is for."""

    seq: int
    message: int


class Ledger:
    def __init__(self, store: Store) -> None:
        self._links, self._seats = store.links, store.seats

    def thread(self, server: int, id: int) -> Thread | None:
        found = self._links.get(f"{_THREAD}{server} {id}")
        return Thread(server, id, found[0]) if found else None

    def behind(self) -> list[Thread]:
        """The threads whose game has entries that are not posted yet."""
        found = ((_ids(link), link.session) for link in self._links.behind(_THREAD))
        return [Thread(int(server), int(id), session) for (server, id), session in found]

    def posted_to(self, thread: Thread) -> int | None:
        """The last entry that the thread has been shown. None if it no longer has that game."""
        session, seq = self._links.get(_name(thread)) or (None, None)
        return seq if session == thread.session else None

    def move(self, thread: Thread, posted_to: int) -> None:
        self._links.put(_name(thread), thread.session, posted_to)

    def forget(self, thread: Thread) -> None:
        self._links.remove(_name(thread))

    def seats(self, thread: Thread) -> dict[int, Seat]:
        """By Discord user."""
        seats = {seat.id: seat for seat in self._seats.at(thread.session)}
        held = map(_ids, self._links.at(thread.session, _SEAT))
        return {int(user): seats[seat] for user, seat in held if seat in seats}

    def seat(self, user: int, seat: Seat) -> None:
        self._links.put(f"{_SEAT}{user} {seat.id}", seat.session, 0)

    def posts(self, thread: Thread, since: int) -> list[Sent]:
        return self._sent(thread, _POST, since)

    def add_post(self, thread: Thread, sent: Sent) -> None:
        self._links.put(f"{_POST}{sent.message}", thread.session, sent.seq)

    def drop_post(self, sent: Sent) -> None:
        self._links.remove(f"{_POST}{sent.message}")

    def prompts(self, thread: Thread) -> list[Sent]:
        """The messages that say whom the game is waiting for."""
        return self._sent(thread, _PROMPT, 0)

    def add_prompt(self, thread: Thread, sent: Sent) -> None:
        self._links.put(f"{_PROMPT}{sent.message}", thread.session, sent.seq)

    def drop_prompt(self, sent: Sent) -> None:
        self._links.remove(f"{_PROMPT}{sent.message}")

    def _sent(self, thread: Thread, kind: str, since: int) -> list[Sent]:
        links = self._links.at(thread.session, kind, since)
        return sorted(Sent(link.seq, int(*_ids(link))) for link in links)


def _name(thread: Thread) -> str:
    return f"{_THREAD}{thread.server} {thread.id}"


def _ids(link: Link) -> list[str]:
    return link.name.split()[2:]
