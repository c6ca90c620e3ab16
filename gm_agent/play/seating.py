"""Who sits at a game, and what each seat may do. Any shell with several players goes through it."""

from concurrent.futures import Future

from gm_agent.base.errors import Conflict, Forbidden, NotFound, Unauthorized
from gm_agent.base.limits import player_text
from gm_agent.journal.opening import OwnCharacter
from gm_agent.play import commands, glance, views
from gm_agent.play.exchange import Watcher
from gm_agent.play.queue import FairQueue
from gm_agent.play.service import Sessions
from gm_agent.storage.seats import Seat
from gm_agent.tools.tool import Call

_QUICK_AT_ONCE = 40


class Seating:
    def __init__(self, sessions: Sessions, queue: FairQueue) -> None:
        self._sessions, self._store = sessions, sessions.parts.store
        self._seats = self._store.seats
        self._queue = queue
        self._quick = FairQueue(sessions.parts.background, _QUICK_AT_ONCE)

    def find(self, token: str, session: str, *, invited: bool = False) -> Seat:
        """The seat that the token holds. `invited` says that it should be an invitation's."""
        seat = self._seats.find(token)
        if seat and seat.session == session:
            return seat
        if seat:
            raise Forbidden("That token is for another session.")
        if not token:
            raise Unauthorized("This needs a seat's token. Send it as Authorization: Bearer TOKEN.")
        try:
            self._store.session(session)
        except NotFound:
            raise Unauthorized("This game has been deleted, or was never on this server.") from None
        if invited:
            raise Unauthorized(
                "This invitation has been cancelled, or its link is cut short. "
                "Ask the host for a new one."
            )
        raise Unauthorized(
            "This seat has been removed, or has a new link. Ask the host for a link."
        )

    def host(self, session: str) -> str:
        """A token for the host's seat, with the first character unless they are the referee."""
        return self._seats.add(session, "host", "Host", self._host_s(session))[1]

    def _host_s(self, session: str) -> str | None:
        setup = self._sessions.open(session).setup
        hosts = (seat.character for seat in self._seats.at(session) if seat.role == "host")
        return next(hosts, None if setup.referee else setup.party[0].id)

    def invite(self, session: str) -> str:
        """A token that lets any number of friends take a seat."""
        return self._seats.add(session, "invite", "", None)[1]

    def cancel_invitations(self, session: str) -> None:
        self._seats.remove(*(seat.id for seat in self._seats.at(session) if seat.role == "invite"))

    def guests(self, session: str) -> list[Seat]:
        return [seat for seat in self._seats.at(session) if seat.is_guest]

    def view(self, seat: Seat) -> views.SessionView:
        session = self._sessions.get(seat.session)
        return views.SessionView(**dict(session), you=seat, seats=self.guests(seat.session))

    def taken(self, session: str) -> set[str]:
        """The characters whom a newcomer cannot play."""
        journal = self._sessions.open(session)
        game = self._sessions.game(journal)
        gone = (who.id for who in journal.state.party if glance.is_out(game, who))
        seated = [self._host_s(session), *(seat.character for seat in self.guests(session))]
        return {*gone, *filter(None, seated)}

    def sit(self, session: str, choice: str | OwnCharacter | None) -> Future[tuple[Seat, str]]:
        """A new seat and its token. With no character, it only watches."""

        def work() -> tuple[Seat, str]:
            if choice is None:
                made = self._seats.add(session, "spectator", "Spectator", None)
            else:
                who, name = self._bring_in(session, choice)
                made = self._seats.add(session, "player", name, who)
            self._store.signals.send(session)
            return made

        return self._queue.submit(session, work)

    def succeed(self, seat: Seat, choice: str | OwnCharacter) -> Future[None]:
        """Bring in a new character for a seat whose own is out of the story for good."""

        def work() -> None:
            journal = self._sessions.open(seat.session)
            now = next((each for each in self._seats.at(seat.session) if each.id == seat.id), None)
            if not (now and now.character):
                raise Forbidden("This seat has no character. Ask the host for an invitation.")
            who = journal.state.characters[now.character]
            if not glance.is_out(self._sessions.game(journal), who):
                raise Conflict(f"{who.name} is still in the story.")
            id, name = self._bring_in(seat.session, choice)
            self._seats.recast(now, id, name if now.is_guest else now.name)
            self._store.signals.send(seat.session)

        return self._queue.submit(seat.session, work)

    def new_link(self, session: str, seat_id: str) -> str:
        """A new token for a guest who has lost theirs. The old one stops working."""
        token = self._seats.new_token(self._guest(session, seat_id).id)
        self._store.signals.send(session)
        return token

    def remove(self, session: str, seat_id: str, *, retire: bool = False) -> None:
        """The host plays their character from now on, unless `retire` takes it out of the story."""
        gone = self._guest(session, seat_id)
        if retire and gone.character:
            call = Call(tool="host_retire", args={"who": gone.character})
            if (turn := self._sessions.act(session, call)).kind == "refusal":
                raise Conflict(turn.narration)
        self.cancel_invitations(session)  # They still hold the one that they came by.
        self._seats.remove(gone.id)
        self._store.signals.send(session)

    def play(
        self,
        seat: Seat,
        text: str,
        *,
        character: str | None = None,
        key: str | None = None,
        after_turn: int | None = None,
        watcher: Watcher | None = None,
    ) -> Future[views.Turn]:
        """Queue a line from this seat. Only the host may name another's `character`."""
        said = player_text(text)
        if seat.role not in ("host", "player"):
            raise Forbidden("A spectator only watches. Ask the host for a seat.")
        if seat.role == "player" and character not in (None, seat.character):
            raise Forbidden("You play only your own character.")

        def work() -> views.Turn:
            guests = self.guests(seat.session)
            if seat.is_guest and seat not in guests:
                raise Unauthorized("The host has removed this seat.")
            actor = seat.character if commands.is_chat(said) else self.actor(seat, character)
            return self._sessions.play(
                seat.session,
                said,
                actor=actor,
                host=seat.role == "host",
                key=key and f"{seat.id} {key}",
                after_turn=after_turn,
                watcher=watcher,
                shared_by=seat if guests else None,
            )

        if commands.is_unhurried(said):
            return self._quick.submit(object(), work)
        return self._queue.submit(seat.session, work)

    def actor(self, seat: Seat, named: str | None) -> str | None:
        """Whom a seat acts as. A host takes whoever is awaited, if nobody else plays them."""
        if seat.role != "host":
            return seat.character
        others = {guest.character for guest in self.guests(seat.session) if guest.character}
        if named or not others:
            return named
        awaited = views.waiting_for(self._sessions.table(self._sessions.open(seat.session)))
        return awaited if awaited and awaited not in others else seat.character

    def _bring_in(self, session: str, choice: str | OwnCharacter) -> tuple[str, str]:
        """The character's id and name."""
        journal = self._sessions.open(session)
        if journal.head.closed:
            raise Forbidden("This game has ended. You can still watch, to read it.")
        if isinstance(choice, str) and choice in self.taken(session):
            raise Conflict(
                "Someone already plays that character. Pick another, "
                "or if it is yours, ask the host for your personal link."
            )
        party = [who.id for who in journal.state.party]
        who = str(choice) if choice in party else self._sessions.join(session, choice)
        return who, self._sessions.open(session).state.characters[who].name

    def _guest(self, session: str, seat_id: str) -> Seat:
        for seat in self.guests(session):
            if seat.id == seat_id:
                return seat
        raise NotFound("Nobody has that seat.")
