"""A chat model behind an OpenAI-compatible endpoint, whatever features it lacks."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from langchain_core.tools import BaseTool
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from gm_agent.base.sentences import without_reasoning
from gm_agent.base.settings import Settings
from gm_agent.models import profile, usage
from gm_agent.models.chat import Chat, http_client
from gm_agent.models.dialect import Dialect, Options
from gm_agent.models.failures import ContextFull, Unsupported, explained
from gm_agent.models.model import Message, Token
from gm_agent.models.prefixes import Prefixes
from gm_agent.models.providers import LLAMA_CPP, Provider
from gm_agent.models.streams import Stream

_CAPABLE_PARAMETERS = 6.5e9
_OVERRIDE = "/system_override"
"""Without it, SmolLM3's template adds today's date, which spoils a saved prompt at midnight."""


class Endpoint:
    def __init__(
        self,
        name: str,
        provider: Provider,
        url: Callable[[], str],
        key: str,
        settings: Settings,
        prefixes: Prefixes | None = None,
    ) -> None:
        """`url` is asked before each request, so that an embedded server can restart."""
        self.name = name
        self._provider, self._url, self._key = provider, url, key
        self._settings, self._prefixes = settings, prefixes
        self._chats: dict[str, Chat] = {}
        self._capable: bool | None = None

    @property
    def chat(self) -> Chat:
        if (url := self._url()) not in self._chats:
            common: dict[str, Any] = {
                "model": self.name,
                "base_url": url,
                "api_key": SecretStr(self._key or "unused"),
                "timeout": self._settings.timeout,
                "max_retries": self._settings.retries,
                "http_client": http_client(url),
                "openai_proxy": None,
            }
            plain = ChatOpenAI(**common)
            with explained(self.name, self._provider, self._key):
                served = profile.read(plain.root_client, self.name, self._provider)
            dialect = Dialect(served, plain.profile or {})
            self._chats[url] = Chat(served=served, dialect=dialect, **common)
        return self._chats[url]

    @property
    def continues(self) -> bool:
        """Only llama.cpp is trusted to go on from the start of a reply, and to keep a grammar."""
        return self.chat.served.provider is LLAMA_CPP

    @property
    def capable(self) -> bool:
        if self._settings.tool_mode != "auto":
            return self._settings.tool_mode == "native"
        if self._capable is None:
            served = self.chat.served
            large = (served.parameters or _CAPABLE_PARAMETERS) >= _CAPABLE_PARAMETERS
            self._capable = large and served.tools is not False
        return self._capable

    def complete(
        self, messages: Sequence[Message], *, grammar: str, max_tokens: int
    ) -> list[Token]:
        wanted: Options = {"temperature": 0, "logprobs": True, "top_logprobs": 20}
        wanted |= {"grammar": grammar, "max_tokens": max_tokens}
        while True:
            try:
                reply = self.chat.invoke(self._prompt(messages, ""), **wanted)
                break
            except ContextFull as error:
                messages = _trimmed(messages, error)
        usage.record_reply(reply)
        tokens = [
            Token(each["token"], [(t["token"], t["logprob"]) for t in each["top_logprobs"] or ()])
            for each in (reply.response_metadata.get("logprobs") or {}).get("content") or ()
        ]
        if tokens and self.continues and not self.chat.dialect.thinks:
            return tokens
        return _of_the_answer(tokens, without_reasoning(reply.text).strip())

    def stream(
        self,
        messages: Sequence[Message],
        *,
        prefill: str = "",
        max_tokens: int = 200,
        temperature: float = 0.7,
    ) -> Generator[str, None, None]:
        wanted: Options = {"temperature": temperature, "max_tokens": max_tokens}
        wanted |= {"stream_options": {"include_usage": True}, "timings_per_token": True}
        while True:
            try:
                with closing(self._pieces(self._prompt(messages, prefill), wanted)) as pieces:
                    yield from _without_echo(pieces, prefill)
                return
            except ContextFull as error:
                messages = _trimmed(messages, error)

    def prime(self, prefix: Sequence[Message]) -> None:
        def read() -> int:
            with usage.metered() as used:
                list(self.stream([*prefix, ("user", "")], max_tokens=1))
            return used.prompt

        if self._prefixes:  # Elsewhere it could cost money, and may not be kept.
            self._prefixes.load(prefix, read)

    def read_ahead(self, messages: Sequence[Message], tools: Sequence[BaseTool] = ()) -> None:
        if self.continues and tools:
            with suppress(Unsupported):  # One token is no whole call.
                self.chat.bind_tools(tools).invoke(messages, max_tokens=1)
        elif self.continues:
            list(self.stream(messages, max_tokens=1))

    def _pieces(self, prompt: list[Message], wanted: Options) -> Generator[str, None, None]:
        chat, dialect = self.chat, self.chat.dialect
        chat.require_room([text for _, text in prompt], wanted)
        while True:
            stream = Stream(chat.root_client, self.name, prompt)
            responses, had_room = chat.wants_responses({}), dialect.thinks
            sent = dialect.worded(wanted, responses=responses)
            try:
                with explained(self.name, chat.served.provider, self._key):
                    yield from stream.pieces(sent, responses=responses)
            except Unsupported as error:
                if not stream.said and dialect.learn(error, sent, responses=responses):
                    continue
                raise
            if stream.ended != "length" or wanted["max_tokens"] == 1:
                return
            if without_reasoning("".join(stream.said)).strip():
                if stream.thought:
                    dialect.thought_too_long()
                return
            chat.make_room(had_room)

    def _prompt(self, messages: Sequence[Message], prefill: str) -> list[Message]:
        if prefill and self.continues:
            messages = [*messages, ("assistant", prefill)]
        elif prefill:
            messages = _with_request(messages, f"Begin your reply with exactly: {prefill}")
        if messages[0][0] == "system" and _OVERRIDE in self.chat.served.template:
            messages = [("system", f"{messages[0][1]} {_OVERRIDE}"), *messages[1:]]
        return [(role, defused(text)) for role, text in messages]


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


def _trimmed(messages: Sequence[Message], error: ContextFull) -> list[Message]:
    """Without the first half of its examples. With none left, nothing more can go."""
    replies = [number for number, (role, _) in enumerate(messages[:-1]) if role == "assistant"]
    if not replies:
        raise error
    system = [message for message in messages[:1] if message[0] == "system"]
    return [*system, *messages[replies[(len(replies) - 1) // 2] + 1 :]]


def _of_the_answer(tokens: list[Token], answer: str) -> list[Token]:
    """Ollama also lists the tokens of a model's thinking, which come first."""
    start, kept, at = "".join(token.text for token in tokens).rfind(answer), [], 0
    for token in tokens if answer and start >= 0 else ():
        if at + len(token.text) > start and at < start + len(answer):
            kept.append(token)
        at += len(token.text)
    return kept or [Token(answer)]
