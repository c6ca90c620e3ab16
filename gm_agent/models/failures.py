"""Turns a model server's failures into messages that name the cause and the fix."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from json import JSONDecodeError

import httpx2
import openai
from langchain_core import exceptions as lc
from pydantic import BaseModel, Field, ValidationError

from gm_agent.base.errors import ModelError
from gm_agent.models.providers import COMPATIBLE, Provider

_PATIENCE = 5
"""Seconds that a table waits in silence for a rate limit. Past that, it plays on and is told."""
_KEYS = re.compile(r"\b(?:sk-|AIza|org-)[\w*.-]{6,}")
_BAD_KEY = re.compile(r"api[ _-]?key|authenticat", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient[_ ](?:quota|balance|credit)|credit balance", re.IGNORECASE)
_FILTERED = re.compile(r"moderation|flagged|content[_ ](?:filter|policy|manage)", re.IGNORECASE)
_NO_MEMORY = re.compile(
    r"out of memory|more system memory|insufficient system resources|to allocate", re.IGNORECASE
)
_TOO_LONG = re.compile(
    r"context[_ ](?:length|size|window)|n_ctx|prompt is too long|input token count", re.IGNORECASE
)
_NO_MODEL = re.compile(r"model.*not (?:found|exist)|not a valid model|invalid model", re.IGNORECASE)
_FEATURE = re.compile(r"\btool|logprobs|v1/responses", re.IGNORECASE)


class _Choice(BaseModel):
    message: dict[str, object]


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class _Response(BaseModel):
    output: list[dict[str, object]]


class _Failed(BaseModel):
    error: dict[str, object] | str


class Unsupported(ModelError):
    """The server rejected the request as written. A simpler one may work."""

    def __init__(self, message: str, complaint: str = "") -> None:
        super().__init__(message)
        self.complaint = complaint.lower()


class ContextFull(ModelError):
    """The prompt is too long. A shorter one may work."""


class IncompleteReply(Exception):
    """The stream ended before the model had finished."""


class NotACompletion(Exception):
    """A 200 reply is a web page, or JSON of another shape."""


def screen(response: httpx2.Response) -> None:
    """Looked at before the client parses it, so that a bug of ours is never blamed on a server."""
    if _wait(response) > _PATIENCE:
        response.headers["x-should-retry"] = "false"
    route = response.url.path.rpartition("/")[2]
    shapes: dict[str, type[BaseModel]] = {"completions": _Completion, "responses": _Response}
    is_stream = "event-stream" in response.headers.get("content-type", "")
    if is_stream or not (response.is_success and route in shapes):
        return
    with suppress(ValidationError):
        _Failed.model_validate_json(response.read())
        response.status_code = 502  # OpenRouter has said 200 before it knows.
        return
    try:
        shapes[route].model_validate_json(response.read())
    except ValidationError as error:
        raise NotACompletion from error


@contextmanager
def explained(name: str, provider: Provider = COMPATIBLE, key: str = "") -> Iterator[None]:
    try:
        yield
    except (openai.APITimeoutError, httpx2.TimeoutException) as error:
        raise ModelError(f"The model {name} timed out. Try again, or raise GM_TIMEOUT.") from error
    except (openai.APIConnectionError, httpx2.HTTPError, IncompleteReply) as error:
        if isinstance(error.__cause__, NotACompletion):
            raise not_a_completion(name) from error
        raise ModelError(
            f"The connection to the model {name} failed. "
            f"Check that {provider.title} is up, and the address that `gm-agent model` shows."
        ) from error
    except openai.APIError as error:
        raise _refusal(name, provider, key, error) from error
    except (JSONDecodeError, NotACompletion) as error:
        raise not_a_completion(name) from error


def not_a_completion(name: str) -> ModelError:
    return ModelError(
        f"The server for {name} sent something that is not a chat completion. "
        "Check its address, which usually ends in /v1."
    )


def too_long(name: str, provider: Provider) -> ContextFull:
    return ContextFull(f"The prompt is too long for {name}. {provider.more_context}")


def _refusal(name: str, provider: Provider, key: str, error: openai.APIError) -> ModelError:
    """Servers agree on no status for a cause, so their words are read first."""
    said, code = _said(error.body)
    status = int(code) if code.isdecimal() else getattr(error, "status_code", None)
    said = said or error.message
    # Everyone at the table reads this, and servers quote the key.
    detail = _KEYS.sub("…", said.replace(key, "…") if len(key) > 7 else said)[:200].rstrip(". ")
    whole = f"{code} {said}"
    if status == 401 or (status in (400, 403) and _BAD_KEY.search(whole)):
        variable = provider.key_name or "GM_MODEL_KEY"
        return ModelError(
            f"The server for {name} refused the API key. "
            f"Give it again to `gm-agent model`, or check {variable}."
        )
    if status == 402 or _NO_CREDIT.search(whole):
        return ModelError(f"The account for {name} has no credit. Add some, or change the model.")
    if status == 429:
        wait = _wait(error.response) if isinstance(error, openai.APIStatusError) else 0
        advice = f"Wait {wait:.0f} seconds" if wait else "Wait, and try again"
        return ModelError(f"The model {name} is over its rate limit ({detail}). {advice}.")
    if _FILTERED.search(whole):
        return ModelError(f"The content filter of {name} stopped this. Reword it, or change model.")
    if _NO_MEMORY.search(whole):
        return ModelError(f"{name} does not fit in memory ({detail}). Choose a smaller model.")
    if isinstance(error, lc.ContextOverflowError) or _TOO_LONG.search(whole):
        return too_long(name, provider)
    is_missing = bool(_NO_MODEL.search(said))
    if _FEATURE.search(said.replace(name, "")) or (status in (400, 422, 501) and not is_missing):
        return Unsupported(f"The server for {name} rejected the request: {detail}.", said)
    if status == 404 or is_missing:
        return ModelError(
            f"The server has no model {name} ({detail}). Choose one with `gm-agent model`."
        )
    if status == 403:
        return ModelError(f"This key may not use {name} ({detail}). Choose another model.")
    return ModelError(f"The server for {name} failed ({status or code}: {detail}). Try again.")


def _said(body: object) -> tuple[str, str]:
    """The message and the code. Gemini wraps them in a list, and LM Studio gives bare text."""
    if isinstance(body, list):
        return _said(body[0] if body else None)
    if not isinstance(body, dict):
        is_page = str(body).lstrip().startswith("<")
        return "" if is_page else " ".join(str(body or "").split()), ""
    if body.get("error"):
        return _said(body["error"])
    metadata = body.get("metadata")
    upstream = metadata.get("raw") if isinstance(metadata, dict) else None  # From OpenRouter.
    message = f"{body.get('message') or body.get('detail') or ''} {upstream or ''}"
    return " ".join(message.split()), str(body.get("code") or "")


def _wait(response: httpx2.Response) -> float:
    try:
        return float(response.headers.get("retry-after", 0))
    except ValueError:
        return 0
