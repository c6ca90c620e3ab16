"""What each kind of model server takes, as its own docs and source have it."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

Option = tuple[str, object]


@dataclass(frozen=True)
class Provider:
    id: str
    """As in `GM_MODEL=ID:NAME`."""
    title: str
    url: str
    key_name: str | None = None
    """The usual variable for its key. A server of the user's own has none."""
    limit: str = "max_tokens"
    """Its name for the most tokens in a reply."""
    quiet: tuple[Option, ...] = ()
    """Ways to turn thinking off or down, best first."""
    lacks: tuple[str, ...] = ()
    more_context: str = "Choose a model with a larger context."
    cuts_prompts: bool = False
    """It drops part of a prompt that is too long, and says nothing."""


def efforts(*levels: str) -> tuple[Option, ...]:
    return tuple(("reasoning_effort", level) for level in levels)


# gpt-oss cannot stop thinking, and its template takes an effort instead.
_BY_TEMPLATE: tuple[Option, ...] = (
    ("chat_template_kwargs", {"enable_thinking": False}),
    ("chat_template_kwargs", {"enable_thinking": False, "reasoning_effort": "low"}),
)
OPENAI = Provider(
    "openai",
    "OpenAI",
    "https://api.openai.com/v1",
    "OPENAI_API_KEY",
    limit="max_completion_tokens",
    quiet=efforts("none", "minimal", "low"),
)
ANTHROPIC = Provider(
    "anthropic",
    "Anthropic",
    "https://api.anthropic.com/v1",
    "ANTHROPIC_API_KEY",
    quiet=(("thinking", {"type": "disabled"}),),
    lacks=("logprobs",),
)
GEMINI = Provider(
    "gemini",
    "Gemini",
    "https://generativelanguage.googleapis.com/v1beta/openai",
    "GEMINI_API_KEY",
    quiet=efforts("none", "low"),
    lacks=("logprobs",),
)
OPENROUTER = Provider(
    "openrouter",
    "OpenRouter",
    "https://openrouter.ai/api/v1",
    "OPENROUTER_API_KEY",
    quiet=(("reasoning", {"effort": "none"}), ("reasoning", {"effort": "low"})),
)
OLLAMA = Provider(
    "ollama",
    "Ollama",
    "http://127.0.0.1:11434/v1",
    quiet=efforts("none", "low"),
    more_context="Start Ollama with OLLAMA_CONTEXT_LENGTH=8192.",
    cuts_prompts=True,
)
LM_STUDIO = Provider(
    "lmstudio",
    "LM Studio",
    "http://127.0.0.1:1234/v1",
    quiet=efforts("none", "low"),
    more_context="Load it with a context length of 8192.",
)
LLAMA_CPP = Provider(
    "llamacpp",
    "llama.cpp",
    "http://127.0.0.1:8080/v1",
    quiet=_BY_TEMPLATE,
    more_context="Raise GM_CONTEXT, or --ctx-size on a server of your own, to 8192.",
)
VLLM = Provider(
    "vllm",
    "vLLM",
    "http://127.0.0.1:8000/v1",
    quiet=_BY_TEMPLATE,
    more_context="Start vLLM with --max-model-len 8192.",
)
COMPATIBLE = Provider("openai", "an OpenAI-compatible server", "", "OPENAI_API_KEY")
"""Any other. It is sent only what all of them take."""

PROVIDERS: Mapping[str, Provider] = {
    each.id: each
    for each in (OLLAMA, LM_STUDIO, LLAMA_CPP, VLLM, OPENAI, ANTHROPIC, GEMINI, OPENROUTER)
}


def at(id: str, url: str) -> Provider:
    """`openai:` reaches any server, so there the address says which."""
    if id != OPENAI.id:
        return PROVIDERS[id]
    hosted = {urlsplit(each.url).hostname: each for each in PROVIDERS.values() if each.key_name}
    return hosted.get(urlsplit(url).hostname, COMPATIBLE)
