"""Opens the model that was chosen."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.base.progress import OnProgress
from gm_agent.base.settings import Settings
from gm_agent.models.choice import Choice, current
from gm_agent.models.embedded import EmbeddedServer
from gm_agent.models.providers import LLAMA_CPP, Provider
from gm_agent.models.source import find_gguf

if TYPE_CHECKING:
    from gm_agent.models.endpoint import Endpoint


def fetch(settings: Settings, on_progress: OnProgress) -> None:
    """Download the model, or find what is wrong with its name, without waiting for it to load."""
    choice = current(settings)
    if choice.provider:
        remote(choice, choice.provider, settings)
    else:
        find_gguf(choice.model, settings.cache, on_progress)


def connect(settings: Settings, cleanup: ExitStack, on_progress: OnProgress) -> "Endpoint":
    choice = current(settings)
    if choice.provider:
        return remote(choice, choice.provider, settings)
    path = find_gguf(choice.model, settings.cache, on_progress)
    server = EmbeddedServer(path, settings)
    cleanup.callback(server.close)
    server.start()
    # Importing these takes nearly as long as loading the model, so the two overlap.
    from gm_agent.models.endpoint import Endpoint
    from gm_agent.models.prefixes import Prefixes

    server.url()
    name = path.stem.split("--")[-1]
    return Endpoint(name, LLAMA_CPP, server.url, server.key, settings, Prefixes(server))


def remote(choice: Choice, provider: Provider, settings: Settings) -> "Endpoint":
    from gm_agent.models.endpoint import Endpoint

    if not choice.name:
        raise ModelError(f"GM_MODEL={choice.model} names no model. Use {provider.id}:NAME.")
    require_key(choice, provider)
    return Endpoint(choice.name, provider, lambda: choice.url or "", choice.key or "", settings)


def require_key(choice: Choice, provider: Provider) -> None:
    if choice.lacks_its_key:
        raise ModelError(
            f"{provider.title} needs an API key. Give it to `gm-agent model`, or set "
            f"{provider.key_name}. For a server of your own, give its address."
        )
