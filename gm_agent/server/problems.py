"""Every failure leaves the server in one JSON shape."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from gm_agent.base.errors import BadInput, GmError, complaint

STATUS = {
    "bad_input": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "too_large": 413,
    "invalid": 422,
    "busy": 429,
    "model_error": 503,
    "storage_error": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}
log = logging.getLogger(__name__)


class Invalid(BadInput):
    code = "invalid"


class Detail(BaseModel):
    code: str
    message: str


class Problem(BaseModel):
    error: Detail


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": code} for code, status in STATUS.items()
}


def problem(error: Exception) -> Problem:
    if isinstance(error, ValidationError | RequestValidationError):
        error = Invalid(f"{complaint(error.errors(), 'The body')}. /openapi.json has the format.")
    if isinstance(error, GmError):
        return Problem(error=Detail.model_construct(code=error.code, message=str(error)))
    log.error("unexpected", exc_info=error)
    return Problem(error=Detail(code="error", message="Something broke. The server's log has it."))


def respond(error: Exception) -> Response:
    body = problem(error)
    status = STATUS.get(body.error.code, 500)
    return _json(body, status, _HEADERS.get(status))


def _json(body: Problem, status: int, headers: Mapping[str, str] | None) -> Response:
    return Response(json.dumps(body.model_dump()), status, headers, "application/json")


def install(app: FastAPI) -> None:
    async def handle(_: Request, error: Exception) -> Response:
        if not isinstance(error, HTTPException):
            return respond(error)
        if isinstance(error.__cause__, GmError):  # FastAPI wraps what reading a body raises.
            return respond(error.__cause__)
        code = next((c for c, status in STATUS.items() if status == error.status_code), "bad_input")
        detail = Detail(code=code, message=f"{error.detail}. /openapi.json lists the routes.")
        return _json(Problem(error=detail), error.status_code, error.headers)

    for kind in (GmError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, handle)
