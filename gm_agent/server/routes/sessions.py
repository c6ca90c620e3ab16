"""Making, reading, saving and deleting sessions."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from gm_agent.journal.opening import NewGame
from gm_agent.journal.verify import Verdict
from gm_agent.play import screen, transcript, views
from gm_agent.server.access import OWNER, App, Host, Seated, Service

router = APIRouter(prefix="/v1", tags=["sessions"])
FILE: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
_EXPORTS = {"json": "application/json", "markdown": "text/markdown", "html": "text/html"}


class Opened(views.Turn):
    """The last turn, and a host's token, which is shown only this once."""

    id: str
    token: str


class Options(BaseModel):
    hints: list[str]
    moves: list[views.Move]


def hosted(app: Service, turn: views.Turn) -> Opened:
    token = app.runtime.seating.host(turn.session)
    if not app.runtime.sessions.open(turn.session).setup.referee:
        app.warming.start(turn.state.game)
    return Opened(**dict(turn), id=turn.session, token=token)


@router.post("/sessions", dependencies=OWNER)
def create(new: NewGame, app: App) -> Opened:
    """Start a game."""
    return hosted(app, app.runtime.sessions.create(new))


@router.get("/sessions", dependencies=OWNER)
def saved(app: App) -> list[views.Summary]:
    """The latest 100 saved games."""
    return app.runtime.sessions.saved()


@router.post("/sessions/{id}/host", dependencies=OWNER)
def resume(id: str, app: App) -> Opened:
    """Take the host's seat at a saved game."""
    return hosted(app, app.runtime.sessions.last(id))


@router.post("/imports", dependencies=OWNER, openapi_extra=FILE)
async def restore(request: Request, app: App) -> Opened:
    """Add an exported game, whose JSON is the body."""
    data = await request.body()
    return await run_in_threadpool(lambda: hosted(app, app.runtime.sessions.restore(data)))


@router.get("/sessions/{id}")
def get(app: App, seat: Seated) -> views.SessionView:
    """The game as it stands."""
    return app.runtime.seating.view(seat)


@router.get("/sessions/{id}/options")
def options(app: App, seat: Seated, character: str | None = None) -> Options:
    """What the caller's character might do next. The host may name any `character`."""
    sessions, who = app.runtime.sessions, app.runtime.seating.actor(seat, character)
    return Options(hints=sessions.hints(seat.session, who), moves=sessions.moves(seat.session, who))


@router.get("/sessions/{id}/screen")
def behind_the_screen(app: App, seat: Host) -> screen.Screen:
    """For a referee: the secrets, and what may be added or called for."""
    journal = app.runtime.sessions.open(seat.session)
    return screen.behind(journal, app.runtime.sessions.game(journal))


@router.get("/sessions/{id}/verdict")
def verify(app: App, seat: Host) -> Verdict:
    """Replay the game from its seed."""
    return app.runtime.sessions.verify(seat.session)


@router.get(
    "/sessions/{id}/export",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in _EXPORTS.values()}}},
)
def export(
    app: App,
    seat: Seated,
    shape: Annotated[Literal["json", "markdown", "html"], Query(alias="format")] = "json",
) -> Response:
    """The game as a story, or as JSON. That holds the seed only once the game has ended."""
    sessions = app.runtime.sessions
    if shape == "json":
        text = sessions.export(seat.session, host=seat.role == "host").model_dump_json()
    else:
        render = transcript.page if shape == "html" else transcript.markdown
        text = render(sessions.open(seat.session))
    name = f"game-{seat.session}.{'md' if shape == 'markdown' else shape}"
    saving = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=saving, media_type=_EXPORTS[shape])


@router.delete("/sessions/{id}", status_code=204)
def delete(app: App, seat: Host) -> None:
    """Delete the game, with its seats and its memory."""
    app.runtime.sessions.delete(seat.session)
