"""Makes guided choices look like a chat model that calls tools, so that there is one agent."""

from collections.abc import Callable
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from gm_agent.tools.tool import Call


def as_message(call: Call) -> AIMessage:
    id = uuid4().hex[:9]  # Mistral's servers accept no other length.
    return AIMessage("", tool_calls=[{"name": call.tool, "args": dict(call.args), "id": id}])


class GuidedChat(BaseChatModel):
    decide: Callable[[], Call]

    @property
    def _llm_type(self) -> str:
        return "guided"

    def bind_tools(self, *_: Any, **__: Any) -> Self:
        return self

    def _generate(self, *_: Any, **__: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=as_message(self.decide()))])
