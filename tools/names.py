"""Names, and the ids made from them."""

import re
import unicodedata
from collections.abc import Container, Sequence

from gm_agent.tools.refusal import Refused

MAX_NAME = 40


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 0 < len(name) <= MAX_NAME or not name.isprintable():
        raise Refused(f"A name is 1 to {MAX_NAME} printable characters.")
    return name


def free_id(name: str, taken: Container[str]) -> str:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "someone"
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def the(name: str) -> str:
    """A thing or a place, as it reads in mid-sentence. Proper names keep their own form."""
    article, _, rest = name.partition(" ")
    if rest and article.lower() in ("a", "an", "the"):
        return f"the {rest}"
    return name if name[:1].isupper() else f"the {name}"


def listed(names: Sequence[str]) -> str:
    """A, B and C."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
