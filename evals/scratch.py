"""Keeps an eval's games out of the user's saved ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_agent.models.choice import as_settings
from gm_agent.runtime import Runtime

_SHARED = ("model", "embedder", "agent", "entailment", "games")


@contextmanager
def scratch(runtime: Runtime, *, share: bool = True, **settings: object) -> Iterator[Runtime]:
    """A runtime with a throw-away home. It shares whichever models `runtime` has loaded."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        own = {"home": Path(home), "database_url": None, "chroma_url": None, "token_cap": None}
        changed = runtime.settings.model_copy(update=own | as_settings(runtime.settings) | settings)
        with Runtime(changed, runtime.on_progress) as made:
            loaded = vars(runtime) if share else {}
            vars(made).update({name: loaded[name] for name in _SHARED if name in loaded})
            yield made
