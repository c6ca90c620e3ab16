"""What every request passes first: the checks on host, origin, rate and size."""

import ipaddress
import json
import logging
import time
from collections import OrderedDict
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gm_agent.base.errors import Busy, Forbidden, GmError, TooLarge
from gm_agent.books.limits import MAX_BYTES as BOOK_BYTES
from gm_agent.books.lore.lorebook import MAX_BYTES as LORE_BYTES
from gm_agent.journal.exports import MAX_BYTES as EXPORT_BYTES
from gm_agent.journal.heroes import MAX_BYTES as HERO_BYTES
from gm_agent.logs.reading import MAX_BYTES as LOG_BYTES
from gm_agent.server.problems import respond

MAX_BODY = 256_000
_LARGER = {
    "/v1/books": BOOK_BYTES,
    "/v1/narrate": LOG_BYTES,
    "/v1/imports": EXPORT_BYTES,
    "/v1/heroes": HERO_BYTES,
    "/v1/lore": LORE_BYTES,
    "/v1/chat/completions": 8_000_000,
}
_PER_ADDRESS = 10
_TRACKED = 20_000
_SAFETY = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
log = logging.getLogger("gm_agent.requests")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Rate:
    """A bucket for each caller, which holds a minute's requests and fills steadily."""

    def __init__(self, per_minute: int) -> None:
        self._size = per_minute
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def take(self, caller: object) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(caller, (self._size, now))
        left = min(self._size, left + (now - then) * self._size / 60)
        self._buckets[caller] = left - (left >= 1), now
        if len(self._buckets) > _TRACKED:
            self._buckets.popitem(last=False)
        if left < 1:
            raise Busy(f"That is over {self._size:,} requests a minute. Wait a few seconds.")


class Guard:
    def __init__(self, app: ASGIApp, *, shared: bool, hosts: Sequence[str], rate: int) -> None:
        self._app, self._shared, self._hosts = app, shared, hosts
        self._by_token, self._by_address = Rate(rate), Rate(rate * _PER_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, size, limit = time.perf_counter(), 0, _LARGER.get(scope["path"], MAX_BODY)
        too_large = TooLarge(f"The body is over this route's {limit:,} bytes. Send less.")

        async def limited() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > limit:
                raise too_large
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY)
                _log(scope, message["status"], time.perf_counter() - started)
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._check(scope, headers)
            if (length := headers.get("content-length", "")).isdecimal() and int(length) > limit:
                raise too_large
        except GmError as error:
            await respond(error)(scope, receive, marked)
        else:
            await self._app(scope, limited, marked)

    def _check(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        name = _name(f"//{host}")
        # A page whose name has been pointed at this machine would otherwise pass for our own.
        if not (self._shared or is_loopback(name) or name in self._hosts):
            raise Forbidden("That host name is not this server's. Add it to GM_HOSTS.")
        if origin and origin.partition("://")[2] != host and _name(origin) not in self._hosts:
            raise Forbidden("Another site's page may not call this server. Add it to GM_HOSTS.")
        if scope["path"].startswith("/v1/"):
            address = (scope.get("client") or ("",))[0]
            self._by_token.take((address, hash(headers.get("authorization"))))
            self._by_address.take(address)


def _name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _log(scope: Scope, status: int, seconds: float) -> None:
    """The route's pattern and not the address, which a careless client may put a token in."""
    if route := getattr(scope.get("route"), "path", None if status < 400 else "?"):
        line = {"method": scope["method"], "route": route, "status": status}
        log.info(json.dumps({"time": round(time.time(), 3), **line, "ms": round(1000 * seconds)}))
