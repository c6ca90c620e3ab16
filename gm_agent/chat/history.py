"""Reads a chat client's history: where the game stood, and what is being asked now."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

_MARK = re.compile(r"\[game ([0-9a-f]{12})/([1-9][0-9]{0,8})\]")
_SIDE = re.compile(
    r"""^\W*\#+\ ?task:
      | \b(?:generate|create|write|suggest|provide|give)\b[^.\n]{0,60}
          \b(?:title|tags|summary|follow-up)\b[^\n]{0,120}\b(?:chat|conversation|history|so\ far)\b
      | \bsummari[sz]e\b[^.\n]{0,80}\b(?:chat|conversation|story|events|roleplay|above)\b
      | \b(?:pause|stop)\ (?:your|the)\ roleplay\b
      | \bwrite\ your\ next\ reply\ from\ the\ point\ of\ view\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Part(BaseModel):
    text: str = ""


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


@dataclass(frozen=True)
class Asked:
    said: str
    """Empty if the client only wants the last reply continued."""
    side_request: str | None
    """The client's own prompt, for a title, say. It is no player's line."""
    mark: tuple[str, int] | None
    """The session, and its turn's entry, at the last reply in the history."""
    name: str
    """The same if this very request comes again."""


def marked(session: str, tip: int) -> str:
    """Ends each reply, so that a history finds its game however it was trimmed or edited."""
    return f"[game {session}/{tip}]"


def read(model: str, messages: Sequence[Message], user: str | None) -> Asked:
    replies = [number for number, message in enumerate(messages) if message.role == "assistant"]
    fresh = messages[replies[-1] + 1 :] if replies else messages
    said = next((message.text for message in reversed(fresh) if message.role == "user"), "")
    # A side request may quote the chat inside its one message.
    prompts = [said, *(message.text for message in fresh[-1:] if replies or not said)]
    side = next((text for text in prompts if _SIDE.search(text[:2000])), None)
    sources = [side] if side and not replies else [messages[number].text for number in replies]
    marks = [(id, int(seq)) for text in sources for id, seq in _MARK.findall(text)]
    mark = marks[-1] if marks else None
    context = [mark, marks.count(mark)] if mark else [user, *(m.text for m in messages)]
    name = hashlib.sha256(json.dumps([model, context, said.strip()]).encode()).hexdigest()
    return Asked(said.strip(), side, mark, name)
