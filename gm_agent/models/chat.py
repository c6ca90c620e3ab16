"""LangChain's chat model, speaking one server's dialect."""

import ipaddress
import json
from collections.abc import Sequence
from typing import Any, cast
from urllib.parse import urlsplit

import httpx2
import openai
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import Field, InstanceOf

from gm_agent.base.errors import ModelError
from gm_agent.base.sentences import without_reasoning
from gm_agent.models import failures
from gm_agent.models.dialect import Dialect, Options, as_arguments
from gm_agent.models.failures import Unsupported, explained
from gm_agent.models.profile import Profile
from gm_agent.models.providers import LLAMA_CPP, OPENAI

_MAX_TOKENS = 400
_CHARACTERS_A_TOKEN = 4
_SLOWEST_READING = 5
"""Tokens a second, for a large model on a CPU."""


class Chat(ChatOpenAI):
    served: InstanceOf[Profile] = Field(exclude=True)
    dialect: InstanceOf[Dialect] = Field(exclude=True)

    def wants_responses(self, wanted: Options) -> bool:
        return self._use_responses_api(wanted)

    def _use_responses_api(self, payload: dict[str, Any]) -> bool:
        # LangChain goes by the model's name, which says nothing of any other server.
        is_openai = self.served.provider is OPENAI
        return self.dialect.responses or (is_openai and super()._use_responses_api(payload))

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **given: Any
    ) -> ChatResult:
        wanted = {"max_tokens": _MAX_TOKENS} | given.pop("extra_body", {}) | given
        provider = self.served.provider
        tokens = self.require_room([message.text for message in messages], wanted)
        while True:
            responses, had_room = self.wants_responses(wanted), self.dialect.thinks
            sent = self.dialect.worded(wanted, responses=responses)
            arguments = as_arguments(sent) | ({"store": False} if responses else {})
            if "tools" in sent and provider is LLAMA_CPP:  # They take minutes to read, once.
                usual = cast("float", self.request_timeout)
                arguments["timeout"] = usual + tokens / _SLOWEST_READING
            try:
                with explained(self.model_name, provider, self.root_client.api_key):
                    result = super()._generate(messages, stop, run_manager, **arguments)
            except Unsupported as error:
                if self.dialect.learn(error, sent, responses=responses):
                    continue
                raise
            if wanted["max_tokens"] == 1 or not _is_all_thought(result):
                return result
            self.make_room(had_room)

    def require_room(self, texts: Sequence[str], wanted: Options) -> int:
        """Roughly how many tokens the prompt is."""
        size = sum(map(len, texts)) + len(json.dumps(wanted.get("tools", "")))
        tokens, served = size // _CHARACTERS_A_TOKEN, self.served
        if served.provider.cuts_prompts and served.context and tokens > served.context:
            raise failures.too_long(self.model_name, served.provider)
        return tokens

    def make_room(self, had_room: bool) -> None:
        """After a reply that was all thinking. Raises if another try would do no better."""
        if had_room:
            raise ModelError(
                f"{self.model_name} spent all its tokens on thinking. "
                "Turn thinking off in its server, or choose another model."
            )
        self.dialect.thought_too_long()


def _is_all_thought(result: ChatResult) -> bool:
    made = result.generations[0]
    about = (made.generation_info or {}) | made.message.response_metadata
    ran_out = about.get("finish_reason") == "length" or about.get("status") == "incomplete"
    said = getattr(made.message, "tool_calls", ()) or without_reasoning(made.message.text).strip()
    return ran_out and not said


def http_client(url: str) -> httpx2.Client:
    """A proxy cannot reach this machine's own server, and must not see what is sent to it."""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
        is_here = address.is_loopback or address.is_unspecified
    except ValueError:
        is_here = host.rpartition(".")[2] == "localhost"
    hooks = {"response": [failures.screen]}
    return openai.DefaultHttpxClient(trust_env=not is_here, event_hooks=hooks)
