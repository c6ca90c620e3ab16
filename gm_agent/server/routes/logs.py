"""Narrating a combat log."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, ValidationError
from starlette.datastructures import ImmutableMultiDict, UploadFile

from gm_agent.base.errors import BadInput, TooLarge
from gm_agent.logs import service
from gm_agent.logs.reading import MAX_BYTES
from gm_agent.logs.render import chat, page
from gm_agent.logs.story import StoryJson
from gm_agent.server import streaming
from gm_agent.server.access import App, GuestGame, require_game
from gm_agent.server.problems import Invalid, problem
from gm_agent.server.streaming import Emit, event

router = APIRouter(prefix="/v1", tags=["logs"])
GUEST_BYTES = 4 * 2**20
_LOG = ("log", "text", "file")
_PAIRS = ("rename", "columns", "corrections")
_LISTED = {"type": "array", "items": {"type": "string", "pattern": "="}}


class Options(service.Options):
    page: bool = Field(default=False, description="Also give the story as one web page.")
    chat: bool = Field(default=False, description="Also give it as text to paste in a chat.")


class Narrated(StoryJson):
    page: str | None = None
    chat: str | None = None


def _described() -> dict[str, Any]:
    fields = Options.model_json_schema()["properties"]
    body = {
        "type": "object",
        "required": ["log"],
        "properties": {"log": {"type": "string"}} | fields,
    }
    return {
        "parameters": [
            {"name": name, "in": "query", "schema": _LISTED if name in _PAIRS else schema}
            for name, schema in fields.items()
        ],
        "requestBody": {
            "required": True,
            "content": {
                "application/json": {"schema": body},
                "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
            },
        },
    }


@router.post(
    "/narrate",
    response_model=Narrated,
    responses={200: streaming.DOCUMENTED},
    openapi_extra=_described(),
)
async def narrate(request: Request, app: App, allowed: GuestGame) -> Narrated | Response:
    """The log is the body, a form's `file`, or JSON's `log`. A stream has `read` once the log is
    understood, each `passage`, and then the whole `story`.
    """
    log, options = await _given(request)
    require_game(allowed, options.game)
    if allowed and len(log) > GUEST_BYTES:
        raise TooLarge(f"A guest's log may be up to {GUEST_BYTES >> 20} MB. Split it by session.")
    begin = partial(app.runtime.logs.begin, log, options)
    # Reading that needs the model waits its turn for it.
    story = await (app.queued("logs", begin) if options.free_notes else run_in_threadpool(begin))

    def tell(emit: Emit) -> Narrated:
        for passage in app.runtime.logs.tell(story, options):
            emit(event("passage", passage.to_json()))
        told = Narrated.model_validate(story.to_json())
        told.page = page.render(story) if options.page else None
        told.chat = chat.render(story) if options.chat else None
        return told

    async def start(emit: Emit) -> None:
        emit(event("read", {"format": story.log.format, "events": len(story.log.events)}))
        await app.queued("logs", lambda: emit(event("story", tell(emit))))

    if streaming.is_wanted(request):
        return await streaming.streamed(start)
    return await app.queued("logs", lambda: tell(lambda _: None))


async def _given(request: Request) -> tuple[bytes | str, Options]:
    kind, fields = request.headers.get("content-type", ""), dict[str, Any]()
    log: object
    if kind.startswith("multipart/form-data"):
        async with request.form(max_part_size=MAX_BYTES) as form:
            fields = _flat(form)
            log = _taken(fields)
            log = await log.read() if isinstance(log, UploadFile) else log
    else:
        log = await request.body()
        if kind.startswith("application/json"):
            fields = await run_in_threadpool(_envelope, log)
            log = _taken(fields) if fields else log
    if not isinstance(log, bytes | str):
        raise BadInput("There is no log. Send it as the body, as `file` in a form, or as `log`.")
    if isinstance(log, str):
        log = log.encode(errors="replace")
    try:
        return log, Options.model_validate(_flat(request.query_params) | fields)
    except ValidationError as error:
        raise Invalid(problem(error).error.message) from None


def _flat(given: ImmutableMultiDict[str, Any]) -> dict[str, Any]:
    return {name: given.getlist(name) if name in _PAIRS else given[name] for name in given}


def _envelope(body: bytes) -> dict[str, Any]:
    """Nothing, if the JSON is itself a log."""
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return dict(found) if isinstance(found, Mapping) and found.keys() & set(_LOG) else {}


def _taken(fields: dict[str, Any]) -> object:
    return next((fields.pop(name) for name in _LOG if name in fields), None)
