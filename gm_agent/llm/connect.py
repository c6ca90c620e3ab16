"""Opens the model that the settings select."""

import os
from contextlib import ExitStack

from gm_agent.errors import ModelError
from gm_agent.llm.embedded import EmbeddedServer
from gm_agent.llm.endpoint import Endpoint
from gm_agent.llm.slots import Slots
from gm_agent.llm.source import find_gguf
from gm_agent.progress import OnProgress, Progress
from gm_agent.settings import Settings


def connect(settings: Settings, cleanup: ExitStack, on_progress: OnProgress) -> Endpoint:
    if settings.model and settings.model.startswith("openai:"):
        return _remote(settings.model.removeprefix("openai:"), settings)
    path = find_gguf(settings.model, settings.cache, on_progress)
    server = EmbeddedServer(path, settings.threads, settings.context)
    cleanup.callback(server.stop)
    on_progress(Progress("Loading the model"))
    server.url()
    return Endpoint(server.path.stem.split("--")[-1], server.url, server.key, settings, Slots())


def _remote(name: str, settings: Settings) -> Endpoint:
    """The only place that reads the user's key: `openai:` is how they choose to spend it."""
    url, key = os.environ.get("OPENAI_BASE_URL") or None, os.environ.get("OPENAI_API_KEY")
    if not name:
        raise ModelError("GM_MODEL=openai: names no model. Use openai:NAME.")
    if not (url or key):
        raise ModelError(
            f"GM_MODEL=openai:{name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for your own server."
        )
    return Endpoint(name, lambda: url, key or "unused", settings)
