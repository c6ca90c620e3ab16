"""Reads a chat client's history: where the game stood, and what is being asked now."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from gm_agent.chat import framing

_MARK = re.compile(r"\[game ([0-9a-f]{12})/([1-9][0-9]{0,8})\]")


class Part(BaseModel):
    type: str = "text"
    text: str = ""


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None
    name: str | None = None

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
    is_only_media: bool = False
    is_test: bool = False
    """It is what SillyTavern's test button sends."""


def marked(session: str, tip: int) -> str:
    """Ends each reply, so that a history finds its game however it was trimmed or edited."""
    return f"[game {session}/{tip}]"


def read(model: str, messages: Sequence[Message], user: str | None) -> Asked:
    if _ends_in_a_prefill(messages):
        messages = messages[:-1]
    replies, fresh = _divided(messages)
    last = next((message for message in reversed(fresh) if message.role == "user"), None)
    typed = framing.without_context(last.text) if last else ""
    side = _side_request(messages, fresh, typed)
    if not replies and (quoted := list(_MARK.finditer(typed))):
        # The whole chat is in one message: a side request's, or SillyTavern's, merged.
        replies, typed = [typed[: quoted[-1].end()]], typed[quoted[-1].end() :]
        side = _side_request(messages, fresh, typed) or framing.side_request(replies[0][:300])
    marks = [(id, int(seq)) for text in replies for id, seq in _MARK.findall(text)]
    mark = marks[-1] if marks else None
    said = "" if side else _line(messages, typed, last.name if last else None)
    context = [mark, marks.count(mark)] if mark else [user, *(m.text for m in messages)]
    name = hashlib.sha256(json.dumps([model, context, said]).encode()).hexdigest()
    parts = last.content if last and isinstance(last.content, list) else []
    is_only_media = not said and any(part.type != "text" for part in parts)
    return Asked(said, side, mark, name, is_only_media, [m.text for m in messages] == ["Hi"])


def _ends_in_a_prefill(messages: Sequence[Message]) -> bool:
    """A preset's opening words for the reply, or a reply that was stopped before its mark."""
    last = messages[-1]
    return len(messages) > 1 and last.role == "assistant" and not _MARK.search(last.text)


def _divided(messages: Sequence[Message]) -> tuple[list[str], Sequence[Message]]:
    """The replies so far, and the messages since the last."""
    numbers = [number for number, message in enumerate(messages) if message.role == "assistant"]
    fresh = messages[numbers[-1] + 1 :] if numbers else messages
    return [messages[number].text for number in numbers], fresh


def _side_request(messages: Sequence[Message], fresh: Sequence[Message], typed: str) -> str | None:
    prompts = [typed, *(message.text for message in fresh[-1:] if message.role != "user")]
    if len(messages) == 2 and messages[0].role == "system":
        prompts += [messages[0].text] if framing.is_for_one_purpose(messages[0].text) else []
    return next(filter(None, map(framing.side_request, prompts)), None)


def _line(messages: Sequence[Message], typed: str, name: str | None) -> str:
    whole = "\n\n".join(message.text for message in messages)
    has_own_systems = any(message.role == "system" for message in messages[1:])
    is_merged = framing.is_silly_tavern(whole) and not has_own_systems
    is_lone = len(messages) == 1 and (is_merged or bool(_MARK.search(whole)))
    replies = [message.text for message in messages if message.role == "assistant"]
    is_named = is_lone or any(framing.speaker(text) for text in replies[-1:] if _MARK.search(text))
    name = name or framing.user_name(whole)
    paragraphs = framing.paragraphs(typed)
    if is_lone and not _MARK.search(whole):
        paragraphs = framing.from_the_last_speaker(paragraphs, name)
    if not paragraphs:
        return ""
    first, *rest = paragraphs
    bare = first.partition(": ")[2] if framing.speaker(first) else first
    if framing.is_complete(bare):
        return bare
    if is_named or framing.speaker(first) == name:
        first = bare
    if is_merged or is_lone:
        rest = [paragraph for paragraph in rest if framing.is_a_players(paragraph)]
    return "\n\n".join([first, *rest])
