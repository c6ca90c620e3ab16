"""A chat model behind an OpenAI-compatible endpoint, whatever features it lacks."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from gm_agent.base.settings import Settings
from gm_agent.models import usage
from gm_agent.models.failures import IncompleteReply, Unsupported, explained, require_completion
from gm_agent.models.model import Message, Token
from gm_agent.models.prefixes import Prefixes

_CAPABLE_PARAMETERS = 6.5e9
_OPTIONAL = ("logprobs", "temperature", "stream_options")
_OVERRIDE = "/system_override"
"""Without it, SmolLM3's template adds today's date, which spoils a saved prompt at midnight."""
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
                http_client=openai.DefaultHttpxClient(
                    event_hooks={"response": [require_completion]}
                ),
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
                template = {"template": props.get("chat_template", "")}
                return {**served["meta"], **props.get("chat_template_caps", {}), **template}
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

    def complete(
        self, messages: Sequence[Message], *, grammar: str, max_tokens: int
    ) -> list[Token]:
        wanted = {"temperature": 0, "logprobs": True, "top_logprobs": 20}
        while True:
            options = self._options(wanted, max_tokens, grammar=grammar)
            try:
                with explained(self.name):
                    reply = self.chat.invoke(self._prompt(messages, ""), **options)
                break
            except Unsupported as error:
                self._drop(error, options)
        usage.record_reply(reply)
        tokens = (reply.response_metadata.get("logprobs") or {}).get("content") or ()
        return [
            Token(each["token"], [(t["token"], t["logprob"]) for t in each["top_logprobs"] or ()])
            for each in tokens
        ] or [Token(reply.text)]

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
            options = self._options(wanted, max_tokens, timings_per_token=True)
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

    def read_ahead(self, messages: Sequence[Message]) -> None:
        if self.llama_cpp:
            list(self.stream(messages, max_tokens=1))

    def _pieces(self, prompt: list[Message], options: dict[str, Any]) -> Generator[str, None, None]:
        """Through the plain client, since LangChain drops llama.cpp's running count of tokens."""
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
        if messages[0][0] == "system" and _OVERRIDE in (self.llama_cpp or {}).get("template", ""):
            messages = [("system", f"{messages[0][1]} {_OVERRIDE}"), *messages[1:]]
        return [(role, defused(text)) for role, text in messages]

    def _options(self, wanted: dict[str, Any], max_tokens: int, **own: object) -> dict[str, Any]:
        """`own` are llama.cpp's options, which no other server is sent."""
        options = {
            name: value
            for name, value in wanted.items()
            if name.removeprefix("top_") not in self._rejected
        }
        if self._url() is None or "max_tokens" in self._rejected:
            return options | {"max_tokens": max_tokens + _THINKING_TOKENS}
        # Sent under its old name, since Ollama ignores max_completion_tokens.
        if self.llama_cpp:
            own["chat_template_kwargs"] = {"enable_thinking": False}
            return options | {"extra_body": {"max_tokens": max_tokens, **own}}
        room = _THINKING_TOKENS if self.capable else 0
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
