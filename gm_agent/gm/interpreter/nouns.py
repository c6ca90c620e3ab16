"""Common nouns, as "beings", "things" and "weapons"."""

from functools import cache

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS


@cache
def nouns() -> dict[str, list[str]]:
    lists = read_as(dict[str, str], CORPUS / "nouns.yaml")
    return {kind: text.split() for kind, text in lists.items()}
