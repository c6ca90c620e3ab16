"""Names, the ids made from them, and how they read in a sentence."""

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


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Sequence[str], last: str = "and") -> str:
    """A, B and C."""
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def count(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def a(thing: str) -> str:
    """With its article, and none for a plural or a mass noun."""
    if thing.endswith(("knives", "armor")) or thing[0].isupper():
        return thing
    return f"{'an' if thing[0] in 'aeiou8' or thing in ('11', '18') else 'a'} {thing}"


def ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
