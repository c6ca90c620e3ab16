"""Puts the web application together."""

import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from gm_agent.runtime import Runtime
from gm_agent.server import problems
from gm_agent.server.access import Service
from gm_agent.server.guard import Guard
from gm_agent.server.routes import (
    campaigns,
    chat,
    games,
    health,
    logs,
    models,
    rules,
    seats,
    sessions,
    turns,
)
from gm_agent.server.warming import Warming

WEB = Path(__file__).parent.parent / "web"


def create_app(runtime: Runtime, *, shared: bool = False, public_url: str | None = None) -> FastAPI:
    """`shared` lets it be reached under any name, so it needs an API key."""
    settings = runtime.settings
    assert settings.api_key or not shared
    service = Service(runtime, Warming(runtime), public_url)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.warming.start()
        yield

    app = FastAPI(
        title="gm-agent",
        summary="An AI game master: the model narrates, and Python rolls the dice.",
        version=version("gm-agent"),
        lifespan=lifespan,
        responses=problems.DOCUMENTED,
        docs_url=None,  # Its page would load scripts from another site.
        redoc_url=None,
    )
    app.state.service = service
    for group in (health, games, sessions, turns, seats, campaigns, rules, logs, chat, models):
        app.include_router(group.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise.
    app.mount("/web", StaticFiles(directory=WEB))
    app.get("/", include_in_schema=False)(lambda: FileResponse(WEB / "index.html"))
    problems.install(app)
    hosts = [name.strip().lower() for name in settings.hosts.split(",") if name.strip()]
    if hosts:  # A chat client that runs in the browser calls from a page of its own.
        pages = rf"https?://({'|'.join(map(re.escape, hosts))})(:\d+)?"
        app.add_middleware(
            CORSMiddleware, allow_origin_regex=pages, allow_methods=["*"], allow_headers=["*"]
        )
    app.add_middleware(Guard, shared=shared, hosts=hosts, rate=settings.rate_limit)
    return app
