"""Which model to use: the environment's, or else the one that the owner chose."""

import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError

from gm_agent.base.errors import BadInput, ModelError, StorageError
from gm_agent.base.settings import Settings
from gm_agent.models import providers
from gm_agent.models.providers import OPENAI, PROVIDERS, Provider

_FILE = "model.json"


class Choice(BaseModel):
    model: str | None = Field(default=None, max_length=1000)
    """As `GM_MODEL` has it. None is the default."""
    url: str | None = Field(default=None, max_length=1000)
    key: str | None = Field(default=None, max_length=1000, repr=False)

    @property
    def provider(self) -> Provider | None:
        """None for an embedded model."""
        id, colon, _ = (self.model or "").partition(":")
        if not (colon and id in PROVIDERS):
            return None
        return providers.at(id, _address(self.url) or PROVIDERS[id].url)

    @property
    def lacks_its_key(self) -> bool:
        """At another address, a server may need none."""
        provider = self.provider
        return bool(provider and provider.key_name and not self.key and self.url == provider.url)

    @property
    def name(self) -> str:
        return (self.model or "").partition(":")[2]


def current(settings: Settings) -> Choice:
    if not settings.model:
        return completed(saved(settings.home))
    url, key = settings.model_url, settings.model_key
    if not url and settings.model.startswith(f"{OPENAI.id}:"):
        url = _other_server()
        key = key or os.environ.get("OPENAI_API_KEY")
    return completed(Choice.model_construct(model=settings.model, url=url, key=key))


def completed(choice: Choice) -> Choice:
    """With its provider's usual address and key, if it names none of its own.

    This and `current` are all that read the user's keys. One goes only to whom it belongs.
    """
    url, key = _address(choice.url), (choice.key or "").strip()
    if not (provider := choice.provider):
        return Choice.model_construct(model=choice.model)
    is_anothers = provider is OPENAI and _other_server()
    if provider.key_name and not (key or url or is_anothers):
        key = os.environ.get(provider.key_name, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise BadInput("The API key has a space or an odd character in it. Paste it again.")
    return Choice.model_construct(model=choice.model, url=url or provider.url, key=key or None)


def as_settings(settings: Settings) -> dict[str, object]:
    """What keeps the same model under another home."""
    choice = current(settings)
    return {"model": choice.model, "model_url": choice.url, "model_key": choice.key}


def saved(home: Path) -> Choice:
    try:
        return Choice.model_validate_json((home / _FILE).read_bytes())
    except FileNotFoundError:
        return Choice()
    except (OSError, ValidationError):
        raise ModelError(
            f"{home / _FILE} cannot be read. Choose a model again, with `gm-agent model`."
        ) from None


def with_saved_key(choice: Choice, home: Path) -> Choice:
    """Another model at the same address needs no key typed again."""
    with suppress(ModelError):
        old = saved(home)
        if not choice.key and completed(old).url == completed(choice).url:
            return choice.model_copy(update={"key": old.key})
    return choice


def save(choice: Choice, home: Path) -> None:
    try:
        home.mkdir(parents=True, exist_ok=True)
        # A temporary file is made for its owner's eyes alone, and it stays so when renamed.
        with tempfile.NamedTemporaryFile(dir=home, prefix=_FILE, delete=False) as file:
            file.write(choice.model_dump_json(exclude_none=True).encode())
        Path(file.name).replace(home / _FILE)
    except OSError as error:
        raise StorageError(f"Cannot save the choice in {home}: {error.strerror}.") from error


def without_password(url: str) -> str:
    return re.sub("//[^/]*@", "//", url)


def _other_server() -> str | None:
    return os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")


def _address(url: str | None) -> str | None:
    if not (url := (url or "").strip().rstrip("/")):
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isprintable() and " " not in url
        if is_plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise BadInput("The model server's address is not one. Write it as http://HOST:PORT/v1.")
