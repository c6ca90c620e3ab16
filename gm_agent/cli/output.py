"""Where commands write: results to standard output, progress to standard error."""

import json
import re
from pathlib import Path

from pydantic import BaseModel
from rich.console import Console

from gm_agent.base.errors import StorageError

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

# Markup is off so that players' and logs' text stays text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: str) -> str:
    """Drop control characters, which could drive the terminal."""
    return _CONTROL.sub("", text)


def print_json(value: BaseModel | dict[str, object]) -> None:
    data = value.model_dump(mode="json") if isinstance(value, BaseModel) else value
    print(json.dumps(data), flush=True)


def save(text: str, to: Path | None) -> None:
    """To standard output, or to a file, which is replaced only by a whole one."""
    if to is None:
        print(text, end="")
        return
    partial = to.parent / f"{to.name}.partial"
    try:
        partial.write_text(text, "utf-8")
        partial.replace(to)
    except OSError as error:
        raise StorageError(f"Cannot write {to}: {error.strerror}. Name another file.") from None
    finally:
        if partial.is_file():
            partial.unlink()
