"""Rules answers, the rulebook, and the owner's own books."""

import re
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from gm_agent.books.shelf import Book
from gm_agent.content.rules import Citation
from gm_agent.rules.answer import Answer
from gm_agent.search.ingest import Ingested
from gm_agent.server.access import OWNER, App, GuestGame, require_game
from gm_agent.server.routes.sessions import FILE

router = APIRouter(prefix="/v1", tags=["rules"])
_PAGE = 500
_JOINS = re.compile(r"(?<=[^\W\d])[-‐‑–](?!\d)")


class Asking(BaseModel):
    question: str
    game: str | None = None
    earlier: list[str] = Field([], max_length=20, description="Those before it, oldest first.")


class Page(BaseModel):
    rules: list[Citation]
    total: int


@router.post("/ask")
async def ask(asking: Asking, app: App, allowed: GuestGame) -> Answer:
    """Answer a rules question, with the rule quoted."""
    require_game(allowed, asking.game)
    game = asking.game or allowed
    return await run_in_threadpool(
        app.runtime.answers.answer, asking.question, game=game, earlier=asking.earlier
    )


@router.get("/games/{game}/rules")
def rulebook(
    game: str,
    app: App,
    allowed: GuestGame,
    after: Annotated[int, Query(ge=0)] = 0,
    containing: Annotated[str, Query(max_length=200)] = "",
) -> Page:
    """Up to 500 of a game's rules and its books' passages. `containing` is words, or an id."""
    require_game(allowed, game)
    found = app.runtime.index.rules(app.runtime.answers.known(game))
    if containing.strip():
        wanted = _bare(containing)
        found = [
            rule
            for rule in found
            if rule.id == containing or wanted in _bare(f"{rule.title} {rule.text}")
        ]
    return Page(rules=[rule.cite() for rule in found[after:][:_PAGE]], total=len(found))


def _bare(text: str) -> str:
    """So that "first aid kit" finds "first-aid kit". A sign before a number still counts."""
    return " ".join(_JOINS.sub(" ", text.casefold().replace("’", "'")).split())


@router.get("/books", dependencies=OWNER)
def shelf(app: App) -> list[Book]:
    """The books that have been ingested."""
    return app.runtime.books.books()


@router.post("/books", dependencies=OWNER, openapi_extra=FILE)
async def ingest(game: str, filename: str, request: Request, app: App) -> Ingested:
    """Make the body a book of `game`, in place of any made of a file of that name."""
    data = await request.body()
    return await app.queued("books", lambda: app.runtime.ingester.add_bytes(game, filename, data))


@router.delete("/books", dependencies=OWNER)
def remove(game: str, name: str, app: App) -> list[Book]:
    """Remove one book."""
    return app.runtime.ingester.remove(game, name)
