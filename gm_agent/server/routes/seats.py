"""Inviting friends, and seating and removing them."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from gm_agent.base.errors import Forbidden
from gm_agent.journal.opening import OwnCharacter
from gm_agent.server.access import App, Host, Invited, Seated, Service
from gm_agent.server.routes.games import GameInfo, Offer, about
from gm_agent.storage.seats import Seat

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
    closed: bool


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid")

    character: str | OwnCharacter | None = None
    """A ready-made one's id, or a new one. With none, the caller only watches."""


class Successor(BaseModel):
    model_config = ConfigDict(extra="forbid")

    character: str | OwnCharacter


class Joined(BaseModel):
    seat: Seat
    token: str


def invite_path(session: str, token: str) -> str:
    """After the `#`, so that the token reaches no server's log."""
    return f"/#/join/{session}/{token}"


def _link(app: Service, path: str, token: str) -> Invite:
    return Invite(token=token, path=path, url=app.public_url and app.public_url + path)


@router.post("/invites")
def invite(app: App, seat: Host) -> Invite:
    """A link that lets any number of friends take a seat."""
    token = app.runtime.seating.invite(seat.session)
    return _link(app, invite_path(seat.session, token), token)


@router.delete("/invites", status_code=204)
def revoke(app: App, seat: Host) -> None:
    """Cancel every invitation. Those already seated stay."""
    app.runtime.seating.cancel_invitations(seat.session)


@router.get("/invitation")
def invitation(app: App, seat: Invited) -> Invitation:
    """What a friend is being invited to."""
    sessions, taken = app.runtime.sessions, app.runtime.seating.taken(seat.session)
    session = sessions.get(seat.session)
    game = about(sessions.game(sessions.open(seat.session)))
    party = [who for who in session.state.characters.values() if who.side == "party"]
    offers = [Offer(id=who.id, title=who.name, summary=who.description) for who in party]
    free = {each.id: each for each in (*offers, *game.characters) if each.id not in taken}
    game.characters = list(free.values())
    return Invitation(title=session.title, party=session.party, game=game, closed=session.closed)


@router.post("/seats")
async def join(joining: Joining, app: App, seat: Invited) -> Joined:
    """Take a seat with an invitation. A character of the party whom nobody plays may be picked."""
    if seat.is_guest:
        raise Forbidden("You already have a seat. Another needs an invitation.")
    sitting = app.runtime.seating.sit(seat.session, joining.character)
    made, token = await asyncio.wrap_future(sitting)
    return Joined(seat=made, token=token)


@router.post("/character", status_code=204)
async def succeed(successor: Successor, app: App, seat: Seated) -> None:
    """Play on as someone new, once the seat's own character is dead for good."""
    await asyncio.wrap_future(app.runtime.seating.succeed(seat, successor.character))


@router.post("/seats/{seat_id}/link")
def new_link(seat_id: str, app: App, seat: Host) -> Invite:
    """A new personal link to a guest's seat. Their old link and token stop working."""
    token = app.runtime.seating.new_link(seat.session, seat_id)
    return _link(app, f"/#/seat/{seat.session}/{token}", token)


@router.delete("/seats/{seat_id}", status_code=204)
def remove(seat_id: str, app: App, seat: Host, retire: bool = False) -> None:
    """Remove a guest, and cancel every invitation. `retire` also writes their character out."""
    app.runtime.seating.remove(seat.session, seat_id, retire=retire)
