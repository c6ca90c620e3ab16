"""Errors that a user can act on. Each message names the cause and the fix, in one line."""

from collections.abc import Mapping, Sequence
from typing import Any


class GmError(Exception):
    """The base of every error that a shell shows without a traceback."""

    code = "error"


class BadInput(GmError):
    code = "bad_input"


class TooLarge(BadInput):
    code = "too_large"


class NotFound(GmError):
    code = "not_found"


class Unauthorized(GmError):
    code = "unauthorized"


class Forbidden(GmError):
    code = "forbidden"


class Conflict(GmError):
    """Someone else got there first, and nothing was changed."""

    code = "conflict"


class Busy(GmError):
    """A limit on rate or waiting was reached. Trying again later will work."""

    code = "busy"


class ModelError(GmError):
    code = "model_error"


class StorageError(GmError):
    code = "storage_error"


def complaint(errors: Sequence[Mapping[str, Any]], whole: str = "") -> str:
    """The first of pydantic's errors, as `where: what`. `whole` names a value with no parts."""
    first = errors[0]
    where = ".".join(str(part)[:40] for part in first["loc"] if part != "body") or whole
    return f"{where}: {first['msg']}".removeprefix(": ")
