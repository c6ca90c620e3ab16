"""Who is calling: the server's owner, or someone with a seat at one session."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from gm_agent.base.errors import Forbidden, Unauthorized
from gm_agent.runtime import Runtime
from gm_agent.server.guard import is_loopback
from gm_agent.server.warming import Warming
from gm_agent.storage.seats import Seat

T = TypeVar("T")
_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or the server's API key.")
_PROXIED = ("forwarded", "x-forwarded-for", "x-real-ip")


@dataclass
class Service:
    runtime: Runtime
    warming: Warming
    public_url: str | None = None
    """Where friends can reach it."""
    closing: bool = False

    def queued(self, owner: str, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self.runtime.queue.submit(owner, work))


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


def owner(request: Request, service: App, token: Token) -> None:
    if _is_owner(request, service, token):
        return
    if not service.runtime.settings.api_key:
        raise Unauthorized(
            "With no API key, this serves only its own machine. For a client in Docker or "
            "elsewhere, set GM_API_KEY and serve with --host 0.0.0.0."
        )
    if not token or service.runtime.store.seats.find(token):
        raise Unauthorized("This needs the host's API key. Send it as Authorization: Bearer KEY.")
    raise Unauthorized(
        "That is not this server's API key. Unless GM_API_KEY is set, it changes at each start."
    )


def _guest_game(request: Request, service: App, token: Token) -> str | None:
    """The one game that the caller may read and ask about. None for the owner, who may any."""
    if _is_owner(request, service, token):
        return None
    if not (seat := service.runtime.store.seats.find(token)):
        raise Unauthorized("This needs the host's API key, or a seat at one of the host's games.")
    return service.runtime.sessions.open(seat.session).setup.game


def _holder(id: str, service: App, token: Token) -> Seat:
    return service.runtime.seating.find(token, id)


def _invited(id: str, service: App, token: Token) -> Seat:
    return service.runtime.seating.find(token, id, invited=True)


Holder = Annotated[Seat, Depends(_holder)]
Invited = Annotated[Seat, Depends(_invited)]


async def _seated(seat: Holder) -> Seat:
    if seat.role == "invite":
        raise Forbidden("That is an invitation. Take a seat with it first.")
    return seat


async def _host(seat: Holder) -> Seat:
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
