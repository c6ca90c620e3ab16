"""Inviting friends, and seating and removing them."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from gm_agent.base.errors import Conflict, Forbidden, NotFound
from gm_agent.journal.opening import OwnCharacter
from gm_agent.server.access import App, Host, Invited
from gm_agent.server.routes.games import GameInfo, about
from gm_agent.storage.seats import Seat
from gm_agent.tools.tool import Call

router = APIRouter(prefix="/v1/sessions/{id}", tags=["seats"])


class Invite(BaseModel):
    token: str
    path: str
    url: str | None
    """Null unless the server is shared."""


class Invitation(BaseModel):
    title: str
    party: list[str]
    game: GameInfo
    """With only the characters that are free."""


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid")

    character: str | OwnCharacter | None = None
    """A ready-made one's id, or a new one. With none, the caller only watches."""


class Joined(BaseModel):
    seat: Seat
    token: str


def invite_path(session: str, token: str) -> str:
    """After the `#`, so that the token reaches no server's log."""
    return f"/#/join/{session}/{token}"


@router.post("/invites")
def invite(app: App, seat: Host) -> Invite:
    """A link that lets any number of friends take a seat."""
    _, token = app.runtime.store.seats.add(seat.session, "invite", "", None)
    path = invite_path(seat.session, token)
    return Invite(token=token, path=path, url=app.public_url and app.public_url + path)


@router.delete("/invites", status_code=204)
def revoke(app: App, seat: Host) -> None:
    """Cancel every invitation. Those already seated stay."""
    seats = app.runtime.store.seats
    seats.remove(*(each.id for each in seats.at(seat.session) if each.role == "invite"))


@router.get("/invitation")
def invitation(app: App, seat: Invited) -> Invitation:
    """What a friend is being invited to."""
    session = app.runtime.sessions.get(seat.session)
    game, taken = about(app.runtime.games.get(session.game)), _taken(app, seat.session)
    game.characters = [each for each in game.characters if each.id not in taken]
    return Invitation(title=session.title, party=session.party, game=game)


def _taken(app: App, session: str) -> set[str | None]:
    journal = app.runtime.sessions.open(session)
    gone = (who.id for who in journal.state.party if who.status == "gone")
    seated = (seat.character for seat in app.runtime.store.seats.at(session))
    return {journal.setup.party[0].id, *gone, *seated}


@router.post("/seats")
async def join(joining: Joining, app: App, seat: Invited) -> Joined:
    """Take a seat with an invitation. A character of the party whom nobody plays may be picked."""
    if seat.role not in ("invite", "host"):
        raise Forbidden("You already have a seat. Another needs an invitation.")
    sessions, store, choice = app.runtime.sessions, app.runtime.store, joining.character

    def sit() -> Joined:
        if choice is None:
            made, token = store.seats.add(seat.session, "spectator", "Spectator", None)
        elif isinstance(choice, str) and choice in _taken(app, seat.session):
            raise Conflict("Someone already plays that character. Pick another.")
        else:
            party = [who.id for who in sessions.open(seat.session).state.party]
            who = str(choice) if choice in party else sessions.join(seat.session, choice)
            name = sessions.open(seat.session).state.characters[who].name
            made, token = store.seats.add(seat.session, "player", name, who)
        store.signals.send(seat.session)
        return Joined(seat=made, token=token)

    return await app.queue.submit(seat.session, sit)


@router.delete("/seats/{seat_id}", status_code=204)
def remove(seat_id: str, app: App, seat: Host, retire: bool = False) -> None:
    """Remove a player or a spectator. `retire` also takes their character out of the story."""
    store = app.runtime.store
    guests = (each for each in store.seats.at(seat.session) if each.role != "host")
    if not (gone := next((each for each in guests if each.id == seat_id), None)):
        raise NotFound("Nobody has that seat.")
    if retire and gone.character:
        call = Call(tool="host_retire", args={"who": gone.character})
        if (turn := app.runtime.sessions.act(seat.session, call)).kind == "refusal":
            raise Conflict(turn.narration)
    store.seats.remove(gone.id)
    store.signals.send(seat.session)
