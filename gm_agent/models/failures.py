"""Turns a model server's failures into messages that name the cause and the fix."""

from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError

import httpx2
import openai
from langchain_core import exceptions as lc
from pydantic import BaseModel, Field, ValidationError

from gm_agent.base.errors import ModelError


class _Choice(BaseModel):
    message: dict[str, object]


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class Unsupported(ModelError):
    """The server rejected the request as written. A simpler one may work."""


class ContextFull(ModelError):
    """The prompt is too long. A shorter one may work."""


class IncompleteReply(Exception):
    """The stream ended before the model had finished."""


class NotACompletion(Exception):
    """A 200 reply is a web page, or JSON of another shape."""


def require_completion(response: httpx2.Response) -> None:
    """Looked at before the client parses it, so that a bug of ours is never blamed on a server."""
    if not (response.is_success and response.url.path.endswith("/chat/completions")):
        return
    if "event-stream" in response.headers.get("content-type", ""):
        return
    try:
        _Completion.model_validate_json(response.read())
    except ValidationError as error:
        raise NotACompletion from error


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except (openai.APITimeoutError, httpx2.TimeoutException) as error:
        raise ModelError(f"The model {name} timed out. Try again, or raise GM_TIMEOUT.") from error
    except (openai.APIConnectionError, httpx2.HTTPError, IncompleteReply) as error:
        if isinstance(error.__cause__, NotACompletion):
            raise _not_a_completion(name) from error
        raise ModelError(
            f"The connection to the model {name} failed. Check that its server is running, "
            "and OPENAI_BASE_URL if you set it."
        ) from error
    except openai.APIError as error:
        raise _refusal(name, error) from error
    except (JSONDecodeError, NotACompletion) as error:
        raise _not_a_completion(name) from error


def _not_a_completion(name: str) -> ModelError:
    return ModelError(
        f"The server for {name} sent something that is not a chat completion. "
        "Check OPENAI_BASE_URL: it usually ends in /v1."
    )


def _refusal(name: str, error: openai.APIError) -> ModelError:
    status = getattr(error, "status_code", None)
    body = error.body if isinstance(error.body, dict) else {}
    detail = " ".join(str(body.get("message") or error.message).split())[:200]
    if status in (401, 403):  # No detail here: servers quote the key in it.
        return ModelError(f"The server for {name} refused the API key. Check OPENAI_API_KEY.")
    if status == 429:
        return ModelError(f"The model {name} is over its rate limit or quota. Wait, and try again.")
    if isinstance(error, lc.ContextOverflowError) or "context" in detail.lower():
        return ContextFull(f"The prompt is too long for {name}. Give the model a larger context.")
    if status in (400, 422, 501) or "tool" in detail.lower():
        return Unsupported(f"The server for {name} rejected the request: {detail}")
    if status == 404:
        return ModelError(f"The server has no model {name}. Check GM_MODEL and OPENAI_BASE_URL.")
    return ModelError(f"The server for {name} failed ({status or detail}). Try again shortly.")
