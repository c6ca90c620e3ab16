"""Settings, read from `GM_` environment variables."""

from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from gm_agent.base.errors import BadInput


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GM_", env_ignore_empty=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("gm-agent"))
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("gm-agent"))
    model: str | None = None
    model_url: str | None = None
    model_key: str | None = Field(default=None, repr=False)
    tool_mode: Literal["auto", "native", "guided"] = "auto"
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=1, ge=0, le=10)
    threads: int | None = Field(default=None, ge=1)
    context: int = Field(default=4096, ge=2048)
    token_cap: int | None = Field(default=None, ge=1)
    database_url: str | None = None
    chroma_url: str | None = None
    api_key: str | None = None
    public_url: str | None = Field(default=None, pattern="^https?://")
    hosts: str = ""
    rate_limit: int = Field(default=600, ge=1)
    concurrency: int = Field(default=16, ge=1, le=512)
    discord_token: str | None = None
    discord_servers: str = ""

    @field_validator("home", "cache")
    @classmethod
    def _expand(cls, folder: Path) -> Path:
        return folder.expanduser()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"GM_{str(first['loc'][0]).upper()}"
        raise BadInput(f"{name} is not valid: {first['msg']}. Change or unset it.") from None
