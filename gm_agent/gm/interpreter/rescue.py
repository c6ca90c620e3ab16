"""Finds a tool call that a model wrote out as text."""

import json
import re

from gm_agent.base.sentences import without_reasoning

_FUNCTION = re.compile(r"<function[= ](?:name=)?\"?([\w-]+)")
_PARAMETER = re.compile(r"<parameter[= ](?:name=)?\"?(\w+)\"?>\s*([^<]*?)\s*(?=<|$)")
_MAX_TEXT = 20_000


def written_call(text: str) -> tuple[str, object] | None:
    """The name and arguments of the first call: bare JSON, `<tool_call>` or `<function=…>`."""
    text = without_reasoning(text)[:_MAX_TEXT]
    if function := _FUNCTION.search(text):
        rest = text[function.end() :]
        return function[1], dict(_PARAMETER.findall(rest)) or _first_object(rest) or {}
    found = _first_object(text) or {}
    if isinstance(inner := found.get("function"), dict):
        found = inner
    name = found.get("name") or found.get("tool") or found.get("function")
    args = next((found[key] for key in ("arguments", "parameters", "args") if key in found), {})
    if not isinstance(name, str):
        return None
    return name, _first_object(args) if isinstance(args, str) else args


def _first_object(text: str) -> dict[str, object] | None:
    if (start := text.find("{")) < 0:
        return None
    try:
        found: dict[str, object] = json.JSONDecoder().raw_decode(text, start)[0]
    except (ValueError, RecursionError):
        return None
    return found
