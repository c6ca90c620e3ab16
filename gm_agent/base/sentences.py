"""Cuts a model's stream into whole sentences, leaving out its reasoning."""

import re
from collections.abc import Iterable, Iterator

_CLAUSE_WORDS = 3
_TAG = r"(?:think|thinking|thought|reasoning|analysis|scratchpad)"
_THOUGHT = re.compile(rf"<{_TAG}>.*?</{_TAG}>|\[{_TAG}\].*?\[/{_TAG}\]", re.DOTALL | re.IGNORECASE)
_OPENER = re.compile(rf"[<\[]{_TAG}[>\]]", re.IGNORECASE)
_UP_TO_CLOSER = re.compile(rf"^.*[<\[]/{_TAG}[>\]]", re.DOTALL | re.IGNORECASE)
_END = re.compile(r"""[.!?…]+["”’']?(?=\s+[^\sa-z])|\n""")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Sgt|Capt|Lt)\.$")
_CLAUSE = re.compile(
    r"(?:[,;] (?:and |but )?| and | but )(?=(?:as|while|he|she|they|his|her|their|its|the|a|an) )"
    r"|, (?:and|but) (?=[A-Z])"
    r"|, (?=[a-z]+ing (?:and|the|a|an|his|her|their|its|in|on|at|to|with|like) )"
    r"| (?=(?:as|while) s?he )"
)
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


def split(text: str) -> list[str]:
    return list(sentences([text]))


def growing(pieces: Iterable[str], start: int) -> Iterator[str]:
    """The first sentence, closed off at each clause that could end it, and then whole.

    Its first `start` characters were given, and at least three words must follow them.
    """
    held, done = "", start
    for piece in pieces:
        held += piece
        # With no speech to wait for, a full stop is the end, and the next token is not needed.
        if end := _first_end(f"{held} X"):
            held = held[:end]
        while cut := _CLAUSE.search(held, done):
            done = cut.end()
            if len(held[start : cut.start()].split(",")[0].split()) >= _CLAUSE_WORDS:
                yield f"{held[: cut.start()].rstrip(',')}."
        if end:
            break
    if _FINISHED.search(held := held.strip()):
        yield held


def _first_end(text: str) -> int:
    for match in _END.finditer(text):
        start = text[: match.end()]
        in_speech = start.count('"') % 2 or start.count("“") > start.count("”")
        if match[0] == "\n" or not (in_speech or _TITLE.search(start)):
            return match.end()
    return 0
