"""What the owner may choose among, and what to know before choosing."""

import psutil
from pydantic import BaseModel, ValidationError

from gm_agent.base.errors import BadInput, Conflict, ModelError
from gm_agent.base.settings import Settings
from gm_agent.models import choice as choices
from gm_agent.models import source
from gm_agent.models.choice import Choice
from gm_agent.models.connect import remote, require_key
from gm_agent.models.providers import PROVIDERS

_BESIDES = 1.4e9
"""Bytes of memory for the context, search, the check and Python."""
_CHOOSING_TIMEOUT = 15


class Embedded(BaseModel):
    model: str | None
    title: str
    gigabytes: float
    about: str


class Server(BaseModel):
    id: str
    title: str
    url: str
    needs_key: bool


class Current(BaseModel):
    """Never the key."""

    model: str | None = None
    url: str | None = None
    has_key: bool = False
    from_environment: bool
    problem: str | None = None


EMBEDDED = [
    Embedded(model=None, title="SmolLM3-3B", gigabytes=1.9, about="The default."),
    Embedded(
        model="hf:HuggingFaceTB/SmolLM2-1.7B-Instruct",
        title="SmolLM2-1.7B",
        gigabytes=1.0,
        about="About twice as fast, and a poorer reader and writer.",
    ),
    Embedded(
        model="hf:Qwen/Qwen3-8B-GGUF",
        title="Qwen3-8B",
        gigabytes=5.0,
        about="Large enough to improvise. Slow without a GPU, and not yet tried.",
    ),
]
SERVERS = [
    Server(id=each.id, title=each.title, url=each.url, needs_key=bool(each.key_name))
    for each in PROVIDERS.values()
]


def shown(settings: Settings) -> Current:
    fixed = bool(settings.model)
    try:
        choice = choices.current(settings)
    except (BadInput, ModelError) as error:
        return Current(model=settings.model, from_environment=fixed, problem=str(error))
    url = choice.url and choices.without_password(choice.url)
    return Current(model=choice.model, url=url, has_key=bool(choice.key), from_environment=fixed)


def require_free(settings: Settings) -> None:
    if settings.model:
        raise Conflict("GM_MODEL is set, and it overrules any choice. Unset it first.")


def served(choice: Choice, settings: Settings) -> list[str]:
    """The names of a server's models. `choice.model` needs only its `PROVIDER:`."""
    import openai

    from gm_agent.models import chat, failures, profile

    choice = choices.completed(choices.with_saved_key(choice, settings.home))
    if not (provider := choice.provider):
        raise BadInput(f"Name a provider: {', '.join(PROVIDERS)}.")
    require_key(choice, provider)
    client = openai.OpenAI(
        base_url=choice.url,
        api_key=choice.key or "unused",
        timeout=_CHOOSING_TIMEOUT,
        max_retries=0,
        http_client=chat.http_client(choice.url or ""),
    )
    try:
        with client, failures.explained("list", provider, choice.key or ""):
            return sorted(each.id for each in profile.listing(client, provider))
    except ValidationError:
        raise ModelError("That address lists no models. It usually ends in /v1.") from None


def cautions(choice: Choice, settings: Settings) -> list[str]:
    """What the owner should agree to first. Raises if there is no such embedded model."""
    if choice.provider:
        return []
    size = source.size(choice.model, settings.cache)
    found = [f"It is a download of {size.download / 1e9:.1f} GB."] if size.download else []
    return found + list(filter(None, [short_of_memory(size.file)]))


def short_of_memory(file_size: int) -> str | None:
    needed, has = file_size + _BESIDES, psutil.virtual_memory().total
    if needed < 0.85 * has:  # The system and a browser need the rest.
        return None
    return (
        f"It needs about {needed / 1e9:.1f} GB of memory, and there is {has / 1e9:.1f} GB in all."
    )


def choose(choice: Choice, settings: Settings) -> None:
    """Save it. A server's model must first answer, so that a slip never replaces what worked."""
    choice = choices.with_saved_key(choice, settings.home)
    whole = choices.completed(choice)
    if whole.provider:
        endpoint = remote(whole, whole.provider, settings)
        list(endpoint.stream([("user", "Say yes.")], max_tokens=16))
    else:
        choice = Choice(model=source.anchored(choice.model))
    choices.save(choice, settings.home)
