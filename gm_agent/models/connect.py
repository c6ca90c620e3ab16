"""Opens the model that the settings select."""

import os
from contextlib import ExitStack
from typing import TYPE_CHECKING

from gm_agent.base.errors import ModelError
from gm_agent.base.progress import OnProgress
from gm_agent.base.settings import Settings
from gm_agent.models.embedded import EmbeddedServer
from gm_agent.models.source import find_gguf

if TYPE_CHECKING:
    from gm_agent.models.endpoint import Endpoint


def fetch(settings: Settings, on_progress: OnProgress) -> None:
    """Download the model, or find what is wrong with its name, without waiting for it to load."""
    if settings.model and settings.model.startswith("openai:"):
        _remote(settings.model.removeprefix("openai:"), settings)
    else:
        find_gguf(settings.model, settings.cache, on_progress)


def connect(settings: Settings, cleanup: ExitStack, on_progress: OnProgress) -> "Endpoint":
    if settings.model and settings.model.startswith("openai:"):
        return _remote(settings.model.removeprefix("openai:"), settings)
    path = find_gguf(settings.model, settings.cache, on_progress)
    server = EmbeddedServer(path, settings)
    cleanup.callback(server.close)
    server.start()
    # Importing these takes nearly as long as loading the model, so the two overlap.
    from gm_agent.models.endpoint import Endpoint
    from gm_agent.models.prefixes import Prefixes

    server.url()
    return Endpoint(path.stem.split("--")[-1], server.url, server.key, settings, Prefixes(server))


def _remote(name: str, settings: Settings) -> "Endpoint":
    """The only place that reads the user's key: `openai:` is how they choose to spend it."""
    from gm_agent.models.endpoint import Endpoint

    url, key = os.environ.get("OPENAI_BASE_URL") or None, os.environ.get("OPENAI_API_KEY")
    if not name:
        raise ModelError("GM_MODEL=openai: names no model. Use openai:NAME.")
    if not (url or key):
        raise ModelError(
            f"GM_MODEL=openai:{name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for your own server."
        )
    return Endpoint(name, lambda: url, key or "unused", settings)
