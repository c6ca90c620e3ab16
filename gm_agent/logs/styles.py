"""The voices that a story can be told in. Each has a YAML file of its name."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

StyleName = Literal["epic", "noir", "sports", "plain"]


@dataclass(frozen=True)
class Style:
    phrases: dict[str, list[str]]
    brief: str = ""
    """What the model is told. Empty in a style that uses no model."""
    examples: tuple[tuple[str, str], ...] = ()


@cache
def load(name: StyleName) -> Style:
    plain, own = _read("plain"), _read(name)
    return Style(
        {key: text.split(" | ") for key, text in (plain["phrases"] | own["phrases"]).items()},
        plain["task"] if "examples" in own else "",
        tuple(own.get("examples", {}).items()),
    )


def _read(name: StyleName) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))
