"""Gives calls that were written to a grammar the shape of a chat model's, so there is one agent."""

from collections.abc import Callable, Sequence
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

ToolCall = tuple[str, dict[str, Any]]


def as_message(calls: Sequence[ToolCall]) -> AIMessage:
    # Mistral's servers accept no other length of id.
    listed = [{"name": name, "args": args, "id": uuid4().hex[:9]} for name, args in calls]
    return AIMessage("", tool_calls=listed)


class GuidedChat(BaseChatModel):
    decide: Callable[[], Sequence[ToolCall]] = list

    @property
    def _llm_type(self) -> str:
        return "guided"

    def bind_tools(self, *_: Any, **__: Any) -> Self:
        return self

    def _generate(self, *_: Any, **__: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=as_message(self.decide()))])
