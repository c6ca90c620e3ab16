"""A chat model behind an OpenAI-compatible endpoint, whatever features it lacks."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from gm_agent.base.settings import Settings
from gm_agent.models import labels as reading
from gm_agent.models import usage
from gm_agent.models.failures import IncompleteReply, Unsupported, explained
from gm_agent.models.model import Message
from gm_agent.models.prefixes import Prefixes

_CAPABLE_PARAMETERS = 3e9
_OPTIONAL = ("logprobs", "temperature", "stream_options")
_NO_ECHO = {"dry_multiplier": 0.8, "dry_allowed_length": 3, "dry_penalty_last_n": 100}
"""llama.cpp's penalty on repeating a recent phrase, which small models fall into."""
_THINKING_TOKENS = 2000  # A hosted reasoning model spends its limit before it says a word.


class Endpoint:
    def __init__(
        self,
        name: str,
        url: Callable[[], str | None],
        key: str,
        settings: Settings,
        prefixes: Prefixes | None = None,
    ) -> None:
        """`url` is asked before each request, so that an embedded server can restart."""
        self.gives_logprobs = False
        self._prefixes = prefixes
        self.name = name
        self._url = url
        self._key = key
        self._settings = settings
        self._clients: dict[str | None, ChatOpenAI] = {}
        self._rejected: set[str] = set()

    @property
    def chat(self) -> ChatOpenAI:
        url = self._url()
        if url not in self._clients:
            self._clients[url] = ChatOpenAI(
                model=self.name,
                base_url=url,
                api_key=SecretStr(self._key),
                timeout=self._settings.timeout,
                max_retries=self._settings.retries,
                use_responses_api=False,
            )
        return self._clients[url]

    @cached_property
    def llama_cpp(self) -> dict[str, Any] | None:
        """What a llama.cpp server says of its model. Only it is trusted to continue a reply."""
        if (url := self._url()) is None:
            return None
        client = self.chat.root_client
        with explained(self.name):
            try:
                served = client.get("models", cast_to=object)["data"][0]
                if served["owned_by"] != "llamacpp":
                    return None
                props = client.get(f"{url.rstrip('/').removesuffix('/v1')}/props", cast_to=object)
                return {**served["meta"], **props.get("chat_template_caps", {})}
            except (openai.APIStatusError, LookupError, TypeError):
                return None

    @property
    def capable(self) -> bool:
        if self._settings.tool_mode != "auto":
            return self._settings.tool_mode == "native"
        if not (about := self.llama_cpp):
            return True
        large = about.get("n_params", 0) >= _CAPABLE_PARAMETERS
        return bool(large and about.get("supports_tool_calls"))

    def choose(
        self, messages: Sequence[Message], labels: Sequence[str], *, prefill: str = ""
    ) -> dict[str, float]:
        if not self.llama_cpp:
            messages = _with_request(messages, f"Reply with one word of: {', '.join(labels)}.")
            prefill = ""
        wanted = {"temperature": 0, "logprobs": True, "top_logprobs": 40 if self.llama_cpp else 20}
        while True:
            options = self._options(wanted, 1 if self.llama_cpp else 8)
            try:
                with explained(self.name):
                    reply = self.chat.invoke(self._prompt(messages, prefill), **options)
                break
            except Unsupported as error:
                self._drop(error, options)
        usage.record_reply(reply)
        tokens = (reply.response_metadata.get("logprobs") or {}).get("content")
        if tokens and (top := tokens[0].get("top_logprobs")):
            self.gives_logprobs = True
            return reading.from_logprobs(((t["token"], t["logprob"]) for t in top), labels)
        return reading.from_text(reply.text.removeprefix(prefill), labels)

    def stream(
        self,
        messages: Sequence[Message],
        *,
        prefill: str = "",
        max_tokens: int = 200,
        temperature: float = 0.7,
    ) -> Generator[str, None, None]:
        wanted: dict[str, Any] = {
            "temperature": temperature,
            "stream_options": {"include_usage": True},
        }
        prompt = self._prompt(messages, prefill)
        while True:
            options = self._options(wanted, max_tokens)
            try:
                with closing(self._pieces(prompt, options)) as pieces:
                    yield from _without_echo(pieces, prefill)
                return
            except Unsupported as error:
                self._drop(error, options)

    def prime(self, prefix: Sequence[Message]) -> None:
        def read() -> int:
            with usage.metered() as used:
                list(self.stream([*prefix, ("user", "")], max_tokens=1))
            return used.prompt

        if self._prefixes:  # Elsewhere it could cost money, and may not be kept.
            self._prefixes.load(prefix, read)

    def _pieces(self, prompt: list[Message], options: dict[str, Any]) -> Generator[str, None, None]:
        """Through the plain client, since LangChain drops llama.cpp's running count of tokens."""
        if self.llama_cpp:
            own = {"timings_per_token": True, **(_NO_ECHO if options.get("temperature") else {})}
            options = options | {"extra_body": options.get("extra_body", {}) | own}
        messages: Any = [{"role": role, "content": text} for role, text in prompt]
        used, pieces, finished = None, 0, False
        try:
            with (
                explained(self.name),
                self.chat.root_client.chat.completions.create(
                    model=self.name, messages=messages, stream=True, **options
                ) as chunks,
            ):
                for chunk in chunks:
                    used = usage.of_chunk(chunk) or used
                    for choice in chunk.choices or ():
                        finished |= bool(choice.finish_reason)
                        if text := choice.delta and choice.delta.content:
                            pieces += 1
                            yield text
                if not (finished or used):
                    raise IncompleteReply
        finally:
            if used or pieces:  # Most servers never report the usage of a reply that is cut short.
                usage.record(*used or (sum(len(text) for _, text in prompt) // 4, 0, pieces))

    def _prompt(self, messages: Sequence[Message], prefill: str) -> list[Message]:
        if prefill and self.llama_cpp:
            messages = [*messages, ("assistant", prefill)]
        elif prefill:
            messages = _with_request(messages, f"Begin your reply with exactly: {prefill}")
        return [(role, defused(text)) for role, text in messages]

    def _options(self, wanted: dict[str, Any], max_tokens: int) -> dict[str, Any]:
        options = {
            name: value
            for name, value in wanted.items()
            if name.removeprefix("top_") not in self._rejected
        }
        if self._url() is None or "max_tokens" in self._rejected:
            return options | {"max_tokens": max_tokens + _THINKING_TOKENS}
        # Sent under its old name, since Ollama ignores max_completion_tokens.
        room = 0 if self.llama_cpp or not self.capable else _THINKING_TOKENS
        return options | {"extra_body": {"max_tokens": max_tokens + room}}

    def _drop(self, error: Unsupported, options: dict[str, Any]) -> None:
        """Stop sending whatever the server complained of, or give up."""
        sent = [name for name in _OPTIONAL if name in options] + list(options.get("extra_body", ()))
        if not (named := [name for name in sent if name in str(error)]):
            raise error
        self._rejected.update(named)


def defused(text: str) -> str:
    """Servers read `<|im_end|>` and its like as the end of a message, even in a player's text."""
    return text.replace("<|", "< |")


def _with_request(messages: Sequence[Message], request: str) -> list[Message]:
    role, text = messages[-1]
    return [*messages[:-1], (role, f"{text}\n\n{request}")]


def _without_echo(pieces: Iterable[str], prefill: str) -> Iterator[str]:
    """Some servers send the prefill back, and some do not."""
    echo, held = defused(prefill).strip(), ""
    for piece in pieces:
        if not echo:
            yield piece
            continue
        held += piece
        start = held.lstrip()
        if start.startswith(echo) or not echo.startswith(start):
            yield start.removeprefix(echo) if start.startswith(echo) else held
            echo = ""
