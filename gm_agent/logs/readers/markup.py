"""HTML, as readers need it."""

import html
import re
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

from gm_agent.base.errors import BadInput

Element: TypeAlias = etree._Element

_TAG = re.compile(r"<[/!]?[a-zA-Z][^<>]*>")
_BLOCK = re.compile(r"</?(?:p|div|br|li|tr|h\d|header|footer|section)\b[^<>]*>", re.I)


def parse(text: str) -> Element:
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


def classes(element: Element) -> list[str]:
    return (element.get("class") or "").split()


def with_class(root: Element, *names: str) -> Iterator[Element]:
    return (e for e in root.iter("*") if any(name in names for name in classes(e)))


def words(element: Element | None, joint: str = "") -> str:
    return "" if element is None else " ".join(joint.join(map(str, element.itertext())).split())


def strip_tags(fragment: str) -> str:
    """A chat message's text, one block a line."""
    text = html.unescape(_TAG.sub("", _BLOCK.sub("\n", fragment)))
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())
