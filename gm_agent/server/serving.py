"""Listens on a port, and tells the user where."""

import logging
import secrets
import socket
import sys
from contextlib import suppress
from types import FrameType

import segno
import uvicorn

from gm_agent.base.errors import BadInput
from gm_agent.journal.opening import NewGame
from gm_agent.runtime import Runtime
from gm_agent.server.app import create_app
from gm_agent.server.guard import is_loopback
from gm_agent.server.routes.seats import invite_path


def serve(runtime: Runtime, host: str, port: int, *, invite: bool, session: str | None) -> None:
    settings = runtime.settings
    shared = not is_loopback(host) or bool(settings.public_url)
    made_key = secrets.token_urlsafe(24) if shared and not settings.api_key else None
    settings.api_key = settings.api_key or made_key
    runtime.store.latest(0)  # So that a bad database stops it here, with its cause.
    listener = _listen(host, port)
    port, everywhere = listener.getsockname()[1], host in ("0.0.0.0", "::")
    own = _url("127.0.0.1" if everywhere else host, port)
    public = (settings.public_url or _url(_address() if everywhere else host, port)).rstrip("/")
    app = create_app(runtime, shared=shared, public_url=public if shared else None)
    print(f"The table is at {own}/" + (f"#key={made_key}" if made_key else ""))
    if made_key:
        print("That link holds the host's API key, until this stops. Keep it to yourself.")
    if invite:
        _invite(runtime, public, session)
    sys.stdout.flush()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("gm_agent.requests").setLevel("WARNING" if sys.stderr.isatty() else "INFO")

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            app.state.service.closing = True  # Or open event streams would hold it up.
            super().handle_exit(sig, frame)

    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5, ws="none")
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise BadInput(f"Cannot listen on {host}:{port}: {cause}. Try another --port.") from None


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _address() -> str:
    """This machine's address on its network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _invite(runtime: Runtime, public: str, session: str | None) -> None:
    """To the game named, or else the latest that is still open, or else a new one."""
    sessions = runtime.sessions
    session = session or next((each.id for each in sessions.saved() if not each.closed), None)
    game = sessions.get(session or sessions.create(NewGame(game=runtime.games.ids()[0])).session)
    token = runtime.seating.invite(game.id)
    link = public + invite_path(game.id, token)
    print(f"\nFriends join {game.title} ({game.id}) at {link}")
    segno.make(link, error="L").terminal(compact=True)
