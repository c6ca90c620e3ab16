"""Reads a file that a user has named."""

from pathlib import Path

from gm_agent.base.errors import NotFound


def read_bounded(path: Path, limit: int) -> bytes:
    """At most one byte over `limit`, so that whatever parses it can refuse it as too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise NotFound(f"Cannot read {path}: {error.strerror}. Check the name.") from None
