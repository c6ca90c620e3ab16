"""Cuts a model's stream into whole sentences, leaving out its reasoning."""

import re
from collections.abc import Iterable, Iterator

_TAG = r"(?:think|thinking|thought|reasoning|analysis|scratchpad)"
_THOUGHT = re.compile(rf"<{_TAG}>.*?</{_TAG}>|\[{_TAG}\].*?\[/{_TAG}\]", re.DOTALL | re.IGNORECASE)
_OPENER = re.compile(rf"[<\[]{_TAG}[>\]]", re.IGNORECASE)
_UP_TO_CLOSER = re.compile(rf"^.*[<\[]/{_TAG}[>\]]", re.DOTALL | re.IGNORECASE)
_END = re.compile(r"""[.!?…]+["”’']?(?=\s+[^\sa-z])|\n""")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Sgt|Capt|Lt)\.$")
_FINISHED = re.compile(r"""[.!?…]["”’']?$""")


def without_reasoning(text: str) -> str:
    """Some templates open the tag themselves, so all before a lone closer is reasoning too."""
    text = _UP_TO_CLOSER.sub("", _THOUGHT.sub("", text))
    return _OPENER.split(text)[0]


def sentences(pieces: Iterable[str], *, hold: bool = False) -> Iterator[str]:
    """Each sentence, as soon as it is whole. One that the stream cuts short is dropped.

    `hold` waits for the end, for a model that may reason aloud before a lone closing tag.
    """
    held = ""
    for piece in ["".join(pieces)] if hold else pieces:
        held = _UP_TO_CLOSER.sub("", _THOUGHT.sub("", held + piece))
        while end := _first_end(_OPENER.split(held)[0]):
            sentence, held = held[:end].strip(), held[end:]
            if sentence:
                yield sentence
    if _FINISHED.search(last := without_reasoning(held).strip()):
        yield last


def continuing(start: str, pieces: Iterator[str]) -> Iterator[str]:
    """`start` and what follows it. Not every server makes its model go on from an opener."""
    first = next(pieces, "")
    if first and not (first[0].isupper() or first.lstrip().startswith(("<", "["))):
        yield start
    yield first
    yield from pieces


def split(text: str) -> list[str]:
    return list(sentences([text]))


def _first_end(text: str) -> int:
    for match in _END.finditer(text):
        start = text[: match.end()]
        in_speech = start.count('"') % 2 or start.count("“") > start.count("”")
        if match[0] == "\n" or not (in_speech or _TITLE.search(start)):
            return match.end()
    return 0
