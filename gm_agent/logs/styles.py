"""The voices that a story can be told in. Their words are in `styles.yaml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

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
    styles = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    own = styles[name]
    phrases = styles["plain"]["phrases"] | own["phrases"]
    return Style(
        {key: text.split(" | ") for key, text in phrases.items()},
        f"{own['voice']} {styles['plain']['task']}" if "voice" in own else "",
        tuple(own.get("examples", {}).items()),
    )
