"""Who is calling: the server's owner, or someone with a seat at one session."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from gm_agent.base.errors import Forbidden
from gm_agent.runtime import Runtime
from gm_agent.server.guard import is_loopback
from gm_agent.server.problems import Unauthorized
from gm_agent.server.queue import ModelQueue
from gm_agent.server.warming import Warming
from gm_agent.storage.seats import Seat

_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or the server's API key.")
_PROXIED = ("forwarded", "x-forwarded-for", "x-real-ip")


@dataclass
class Service:
    runtime: Runtime
    queue: ModelQueue
    warming: Warming
    public_url: str | None = None
    """Where friends can reach it."""
    closing: bool = False


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> str:
    return given.credentials if given else ""


App = Annotated[Service, Depends(_service)]
Token = Annotated[str, Depends(_token)]


def _is_owner(request: Request, service: Service, token: str) -> bool:
    if key := service.runtime.settings.api_key:
        return secrets.compare_digest(token.encode(errors="replace"), key.encode(errors="replace"))
    # A tunnel's visitors also arrive from loopback.
    direct = not any(name in request.headers for name in _PROXIED)
    named = is_loopback(request.url.hostname or "")
    return direct and named and bool(request.client and is_loopback(request.client.host))


async def owner(request: Request, service: App, token: Token) -> None:
    if not _is_owner(request, service, token):
        raise Unauthorized("This needs the host's API key. Send it as Authorization: Bearer KEY.")


def _any_seat(service: Service, token: str) -> Seat:
    if not (found := token and service.runtime.store.seats.find(token)):
        raise Unauthorized("That token opens nothing. Ask the host for a new invitation.")
    return found


def _guest_game(request: Request, service: App, token: Token) -> str | None:
    """The one game that the caller may read and ask about. None for the owner, who may any."""
    if _is_owner(request, service, token):
        return None
    return service.runtime.sessions.open(_any_seat(service, token).session).setup.game


def _invited(id: str, service: App, token: Token) -> Seat:
    if (found := _any_seat(service, token)).session != id:
        raise Forbidden("That token is for another session.")
    return found


Invited = Annotated[Seat, Depends(_invited)]


async def _seated(seat: Invited) -> Seat:
    if seat.role == "invite":
        raise Forbidden("That is an invitation. Take a seat with it first.")
    return seat


async def _host(seat: Invited) -> Seat:
    if seat.role != "host":
        raise Forbidden("Only the host can do that. Ask them.")
    return seat


OWNER = [Depends(owner)]
GuestGame = Annotated[str | None, Depends(_guest_game)]
Seated = Annotated[Seat, Depends(_seated)]
Host = Annotated[Seat, Depends(_host)]


def require_game(allowed: str | None, game: str | None) -> None:
    if allowed and game not in (None, allowed):
        raise Forbidden(f"Your seat is at a game of {allowed}. Ask about that one.")
