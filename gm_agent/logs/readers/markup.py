"""HTML, as readers need it."""

import html
import re
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

from gm_agent.base.errors import BadInput, TooLarge

Element: TypeAlias = etree._Element

MAX_TAGS = 3_000_000

_TAG = re.compile(r"<[/!]?[a-zA-Z][^<>]*>")
_BLOCK = re.compile(r"</?(?:p|div|br|li|tr|h\d|header|footer|section)\b[^<>]*>", re.I)


def parse(text: str) -> Element:
    _check_size(text)
    # Bytes, because lxml refuses text that declares an encoding.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.LxmlError:
        root = None
    if root is None:
        raise BadInput("The page is not readable HTML. Save it again, or paste its text.")
    etree.strip_elements(root, "script", "style", with_tail=False)
    return root


def _check_size(text: str) -> None:
    if text.count("<") > MAX_TAGS:
        raise TooLarge(f"The page has over {MAX_TAGS:,} tags. Save one session at a time.")


def classes(element: Element) -> list[str]:
    return (element.get("class") or "").split()


def with_class(root: Element, *names: str) -> Iterator[Element]:
    return (e for e in root.iter("*") if any(name in names for name in classes(e)))


def words(element: Element | None, joint: str = "") -> str:
    return "" if element is None else " ".join(joint.join(map(str, element.itertext())).split())


def strip_tags(fragment: str) -> str:
    """A chat message's text, one block a line."""
    _check_size(fragment)
    text = html.unescape(_TAG.sub("", _BLOCK.sub("\n", fragment)))
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())
