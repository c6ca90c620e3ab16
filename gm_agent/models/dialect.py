"""Words a request as one server takes it, and learns from what that server refuses."""

import re
from collections.abc import Mapping
from typing import Any

from gm_agent.models.failures import Unsupported
from gm_agent.models.profile import Profile
from gm_agent.models.providers import LLAMA_CPP, OPENAI, Option, efforts

Options = dict[str, Any]
THINKING_TOKENS = 2000
"""Added to the limit of a model that may think, since it spends that before it says a word."""
_OPTIONAL = ("logprobs", "temperature", "stream_options", "tool_choice")
_NOT_IN_RESPONSES = ("logprobs", "stream_options")
_LLAMA_CPP_ONLY = ("grammar", "timings_per_token")
_STANDARD = {*_OPTIONAL, "top_logprobs", "tools", "reasoning_effort", "max_completion_tokens"}
_ABOUT_THINKING = re.compile(r"reasoning|\bthinking|effort|is not supported with the")


class Dialect:
    def __init__(self, profile: Profile, known: Mapping[str, Any]) -> None:
        """`known` is LangChain's profile of the model, which it has only for OpenAI's."""
        self._provider = provider = profile.provider
        self._limit, self._quiet = provider.limit, provider.quiet
        self._lacks = set(provider.lacks)
        self.refused: list[Option] = []
        self.responses = False
        """Whether the server has asked for OpenAI's Responses API."""
        self.thinks = bool(provider.key_name)
        """A server of the user's own has a small context, so it gets room only if it needs it."""
        if provider is OPENAI and known:
            self._quiet = efforts(*known.get("reasoning_effort_levels", ())[:3])
            self._lacks |= set() if known.get("temperature", True) else {"temperature", "logprobs"}

    @property
    def quiet(self) -> Option | None:
        return next((option for option in self._quiet if option not in self.refused), None)

    def worded(self, wanted: Options, *, responses: bool) -> Options:
        """The fields of the request's body. `wanted` has `max_tokens`."""
        unsent = self._lacks | {name for name, _ in self.refused if name in _OPTIONAL}
        unsent.update(_NOT_IN_RESPONSES if responses else ())
        unsent.update(() if self._provider is LLAMA_CPP else _LLAMA_CPP_ONLY)
        sent = {name: v for name, v in wanted.items() if name.removeprefix("top_") not in unsent}
        limit = sent.pop("max_tokens")
        is_only_reading = limit == 1 and self._provider is LLAMA_CPP
        room = THINKING_TOKENS if self.thinks and not is_only_reading else 0
        sent["max_completion_tokens" if responses else self._limit] = limit + room
        return sent | dict(filter(None, [self.quiet]))

    def learn(self, error: Unsupported, sent: Options, *, responses: bool) -> bool:
        """Whether there is another way to ask. Only what the server names is given up."""
        said = error.complaint
        quiet = next((option for option in self._quiet if option in sent.items()), None)
        if "v1/responses" in said and not responses:
            self.responses = True
        elif "max_tokens" in sent and "max_completion_tokens" in said:
            self._limit = "max_completion_tokens"
        elif named := [name for name in _OPTIONAL if name in sent and name in said]:
            self.refused += [(name, sent[name]) for name in named]
        elif quiet and (quiet[0] in said or _ABOUT_THINKING.search(said)):
            self.refused.append(quiet)
        else:
            return False
        return True

    def thought_too_long(self) -> None:
        """Asking it not to think had no effect, so ask it to think little, and give it room."""
        if not self.thinks and len(self._quiet) > 1:
            self._quiet = self._quiet[1:]
        self.thinks = True


def as_arguments(sent: Options) -> Options:
    """For the client. It would rename `max_tokens`, and knows no server's own fields."""
    own = {name: value for name, value in sent.items() if name not in _STANDARD}
    return {name: sent[name] for name in sent.keys() - own.keys()} | {"extra_body": own}
