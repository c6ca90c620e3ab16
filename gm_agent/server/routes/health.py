"""How the server is doing."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from gm_agent.server.access import OWNER, App, GuestGame
from gm_agent.server.warming import Status

router = APIRouter(tags=["server"])


@router.get("/healthz")
def health(app: App) -> dict[str, str]:
    """Ready once the database answers. It does not wait for the model."""
    app.runtime.store.latest(0)
    return {"status": "ok"}


@router.get("/v1/status")
async def status(app: App, _: GuestGame) -> Status:
    """The model's download and warm-up."""
    return app.warming.status


@router.get("/metrics", dependencies=OWNER, response_class=Response)
def metrics() -> Response:
    """This process's figures, for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
