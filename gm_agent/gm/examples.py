"""Each role's instructions and worked examples, and ways of asking things, from the corpus."""

from collections.abc import Mapping
from functools import cache

from pydantic import BaseModel

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.models.model import Message


class _Role(BaseModel):
    task: str
    examples: list[tuple[str, str]]
    props: list[str] = []


@cache
def _roles() -> dict[str, _Role]:
    return read_as(dict[str, _Role], CORPUS / "roles.yaml")


def prefix(role: str) -> list[Message]:
    """The same bytes on every turn, so that they are read once."""
    messages: list[Message] = [("system", _roles()[role].task)]
    for cue, reply in _roles()[role].examples:
        messages += [("user", cue), ("assistant", reply)]
    return messages


def replies(role: str) -> list[str]:
    return [reply for _, reply in _roles()[role].examples]


def props(role: str) -> list[str]:
    """Things in the examples, which a small model is apt to carry into its own scene."""
    return _roles()[role].props


class _Asking(BaseModel):
    asks: list[str]
    about: list[str] = []


@cache
def _asks() -> dict[str, _Asking]:
    return read_as(dict[str, _Asking], CORPUS / "asks.yaml")


def asks(kind: str) -> tuple[list[str], list[str]]:
    """Ways of asking for something that the state can tell, and its topics."""
    return _asks()[kind].asks, _asks()[kind].about


def card(parts: Mapping[str, str | None]) -> str:
    """A titled line for each part that has anything in it."""
    lines = (f"{title}: {text}" for title, text in parts.items() if text)
    return "\n".join(lines).replace(": \n", ":\n")
