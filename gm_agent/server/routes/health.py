"""How the server is doing."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from gm_agent.server.access import OWNER, App, GuestGame
from gm_agent.server.warming import Status

router = APIRouter(tags=["server"])


class ServerStatus(Status):
    public_url: str | None = None
    """Null unless the server is shared."""


@router.get("/healthz")
def health(app: App) -> dict[str, str]:
    """Ready once the database answers. It does not wait for the model."""
    app.runtime.store.latest(0)
    return {"status": "ok"}


@router.get("/v1/status")
async def status(app: App, _: GuestGame) -> ServerStatus:
    """The model's download and warm-up, and where friends can reach the server."""
    return ServerStatus(**dict(app.warming.status), public_url=app.public_url)


@router.get("/metrics", dependencies=OWNER, response_class=Response)
def metrics() -> Response:
    """This process's figures, for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
