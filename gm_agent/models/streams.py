"""Reads a streamed reply, from either of OpenAI's APIs.

It uses the plain client, since LangChain drops llama.cpp's running count of tokens.
"""

from collections.abc import Generator, Sequence
from typing import Any

import openai

from gm_agent.models import usage
from gm_agent.models.dialect import Options, as_arguments
from gm_agent.models.failures import IncompleteReply
from gm_agent.models.model import Message


class Stream:
    def __init__(self, client: openai.OpenAI, name: str, prompt: Sequence[Message]) -> None:
        self._client, self._name = client, name
        self._messages: Any = [{"role": role, "content": text} for role, text in prompt]
        self._used: tuple[int, int, int] | None = None
        self.said: list[str] = []
        self.ended: str | None = None
        """Why it ended, as Chat Completions names it."""
        self.thought = False

    def pieces(self, sent: Options, *, responses: bool) -> Generator[str, None, None]:
        try:
            yield from self._responses(sent) if responses else self._completions(sent)
            if not (self.ended or self._used):
                raise IncompleteReply
        finally:
            if self._used or self.said:  # Most never report the usage of a reply that is cut short.
                read = sum(len(message["content"]) for message in self._messages) // 4
                usage.record(*self._used or (read, 0, len(self.said)))

    def _completions(self, sent: Options) -> Generator[str, None, None]:
        with self._client.chat.completions.create(
            model=self._name, messages=self._messages, stream=True, **as_arguments(sent)
        ) as chunks:
            for chunk in chunks:
                self._used = usage.of_chunk(chunk) or self._used
                for choice in chunk.choices or ():
                    self.ended, delta = choice.finish_reason or self.ended, choice.delta
                    aside = (
                        getattr(delta, name, "") for name in ("reasoning", "reasoning_content")
                    )
                    self.thought |= any(aside)
                    if text := delta and delta.content:
                        self.said.append(text)
                        yield text

    def _responses(self, sent: Options) -> Generator[str, None, None]:
        options = {"max_output_tokens": sent["max_completion_tokens"], "store": False}
        if "reasoning_effort" in sent:
            options["reasoning"] = {"effort": sent["reasoning_effort"]}
        if "temperature" in sent:
            options["temperature"] = sent["temperature"]
        with self._client.responses.create(
            model=self._name, input=self._messages, stream=True, **options
        ) as events:
            for event in events:
                if event.type == "response.output_text.delta":
                    self.said.append(event.delta)
                    yield event.delta
                elif event.type in ("response.completed", "response.incomplete"):
                    self.ended = "stop" if event.type == "response.completed" else "length"
                    if used := event.response.usage:
                        cached = used.input_tokens_details.cached_tokens
                        self._used = used.input_tokens, cached, used.output_tokens
                elif event.type in ("response.failed", "error"):
                    cause = event if event.type == "error" else event.response.error
                    body = cause.to_dict() if cause else None
                    raise openai.APIError("It failed", events.response.request, body=body)
