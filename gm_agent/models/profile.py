"""Asks a server what it is, and what its model can do."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from json import JSONDecodeError
from typing import Any

import openai
from pydantic import BaseModel, ValidationError

from gm_agent.models.providers import (
    ANTHROPIC,
    COMPATIBLE,
    LLAMA_CPP,
    LM_STUDIO,
    OLLAMA,
    OPENAI,
    VLLM,
    Provider,
)

_OWNERS = {"llamacpp": LLAMA_CPP, "vllm": VLLM, "organization_owner": LM_STUDIO}
_OPENAI_NAME = re.compile(r"gpt-\d|o\d")
_PASSING = (502, 503, 504)


@dataclass(frozen=True)
class Profile:
    """None is what the server does not say."""

    provider: Provider
    parameters: int | None = None
    tools: bool | None = None
    context: int | None = None
    template: str = ""


class Served(BaseModel):
    id: str
    owned_by: str | None = None
    meta: dict[str, Any] | None = None
    max_model_len: int | None = None


class _Listing(BaseModel):
    data: list[Served] | None


def listing(client: openai.OpenAI, provider: Provider) -> list[Served]:
    """Raises `ValidationError` if what answers is no such server."""
    own = {"x-api-key": client.api_key, "anthropic-version": "2023-06-01"}
    headers = own if provider is ANTHROPIC else {}
    found = client.get("models", cast_to=object, options={"headers": headers})
    return _Listing.model_validate(found).data or []


def read(client: openai.OpenAI, name: str, provider: Provider) -> Profile:
    """Raises if the server cannot say just now, so that a guess is never kept."""
    if provider is COMPATIBLE:
        provider = _recognised(client, name)
    if provider is LLAMA_CPP:
        # Asked first, since a router loads the model for it, and lists no size until then.
        props = _asked(client, "props", query={"model": name})
        return Profile(
            provider,
            parameters=(_served(client, name).meta or {}).get("n_params"),
            tools=bool(props.get("chat_template_caps", {}).get("supports_tool_calls")),
            context=props.get("default_generation_settings", {}).get("n_ctx"),
            template=props.get("chat_template", ""),
        )
    if provider is OLLAMA:
        can = _asked(client, "api/show", body={"model": name}).get("capabilities")
        _asked(client, "api/generate", body={"model": name, "stream": False})  # It only loads.
        loaded = _asked(client, "api/ps").get("models") or ()
        contexts = {each["name"].lower(): each.get("context_length") for each in loaded}
        context = contexts.get(name.lower()) or contexts.get(f"{name.lower()}:latest")
        return Profile(provider, tools="tools" in can if can else None, context=context)
    if provider is VLLM:
        return Profile(provider, context=_served(client, name).max_model_len)
    return Profile(provider)


def _recognised(client: openai.OpenAI, name: str) -> Provider:
    owner = _served(client, name).owned_by or ""
    if owner in _OWNERS:
        return _OWNERS[owner]
    if owner in ("openai", "system") and _OPENAI_NAME.match(name):
        return OPENAI
    return OLLAMA if _asked(client, "api/version").keys() == {"version"} else COMPATIBLE


def _served(client: openai.OpenAI, name: str) -> Served:
    """A server with one model answers to any name."""
    listed: list[Served] = []
    with suppress(ValidationError):
        listed = _Listing.model_validate(_asked(client, "models", beside=False)).data or []
    return next((each for each in listed if each.id == name), (listed or [Served(id=name)])[0])


def _asked(
    client: openai.OpenAI,
    route: str,
    *,
    beside: bool = True,
    query: Mapping[str, str] | None = None,
    body: object = None,
) -> dict[str, Any]:
    """Empty if there is no such route. A server's own routes are `beside` its /v1."""
    root = str(client.base_url).rstrip("/").removesuffix("/v1")
    url = f"{root}/{route}" if beside else route
    try:
        if body:
            found = client.post(url, cast_to=object, body=body)
        else:
            found = client.get(url, cast_to=object, options={"params": query or {}})
    except JSONDecodeError:
        return {}
    except openai.APIStatusError as error:
        # A POST goes only to a server that is known to have the route.
        if body or error.status_code in _PASSING:
            raise
        return {}
    return found if isinstance(found, dict) else {}
