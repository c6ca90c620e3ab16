"""Heroes and lore, which `POST /v1/sessions` takes by id."""

from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from gm_agent.journal.heroes import Hero
from gm_agent.journal.lore import Lore
from gm_agent.server.access import OWNER, App
from gm_agent.server.routes.sessions import FILE

router = APIRouter(prefix="/v1", tags=["campaigns"], dependencies=OWNER)


@router.post("/sessions/{id}/heroes")
def keep(id: str, app: App) -> list[Hero]:
    """Store the game's party as heroes."""
    return app.runtime.keeping.keep_heroes(id)


@router.get("/heroes")
def heroes(app: App) -> list[Hero]:
    """The stored heroes."""
    return app.runtime.keeping.heroes()


@router.post("/heroes", openapi_extra=FILE)
async def import_hero(request: Request, app: App) -> Hero:
    """Store an exported hero, whose JSON is the body."""
    data = await request.body()
    return await run_in_threadpool(lambda: app.runtime.keeping.import_hero(data))


@router.get("/heroes/{hero}", response_class=Response)
def export_hero(hero: str, app: App) -> Response:
    """A hero's file."""
    text = app.runtime.keeping.export_hero(hero)
    saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(hero)}.json"}
    return Response(text, headers=saving, media_type="application/json")


@router.delete("/heroes/{hero}", status_code=204)
def remove_hero(hero: str, app: App) -> None:
    """Remove a hero."""
    app.runtime.keeping.remove_hero(hero)


@router.get("/lore")
def lore(app: App) -> list[Lore]:
    """The lore that has been added."""
    return app.runtime.keeping.lore()


@router.post("/lore", openapi_extra=FILE)
async def add_lore(request: Request, app: App, filename: str = "") -> Lore:
    """Add the body: a character card, a lorebook or Markdown notes."""
    data = await request.body()
    return await run_in_threadpool(lambda: app.runtime.keeping.add_lore(filename, data))


@router.delete("/lore/{lore}", status_code=204)
def remove_lore(lore: str, app: App) -> None:
    """Remove lore, also from the games that have it."""
    app.runtime.keeping.remove_lore(lore)
