"""Parts a question into what it asks and what it gives. The text has been through `plain`."""

import re
from dataclasses import dataclass

_AUX = r"(?:is|am|are|do|does|did|can|could|will|would|was|should|must)"
_WH = r"(?:how|hows|what|whats|which|why|who|whose|where|when(?= " + _AUX + r"\b))"
_OPENER = r"(?:(?:so|and|but|ok|okay|then|wait|hey|also|well) )*"
_STOP = re.compile(r"[.?!]+(?:\s+|$)")
# Players often run a question on from its facts, with no comma.
_CLAUSE = re.compile(
    rf"[,;:]\s+| - |[.?!]+(?:\s+|$)| (?=(?:how (?:much|many|bad|long)|whats?) )"
    rf"| (?={_AUX} (?:i|we|he|she|they)\b)"
)
_PHRASE = re.compile(
    r"[,;:]\s+|[.?!]+(?:\s+|$)| (?:and|so) | (?=(?:but|if|while|when|unless|because|since|though"
    rf"|after|before|with|from|against|that|which|even|how|whats?|{_AUX} (?:i|we|it|that))\b)"
)
_ASKS = re.compile(rf"{_OPENER}(?:(?P<open>(?:\w+ )?{_WH}\b)|{_AUX}\b)")
_TAG = re.compile(r"\b(?:right|correct|yeah|yes|true|(?:is|does|do|are)nt (?:it|i|they))\W*$")
_CONDITION = re.compile(r" (?:even )?(?:if|when|while|after|because)\b")
_NO_PLAIN_CLAIM = re.compile(
    r"\b(?:how|what|whats|which|why|or(?! less)|not|no|never|cant|wont|dont|doesnt|without"
    r"|avoid|safe|only|always|more than|less than|at least|at most|too)\b"
)


@dataclass(frozen=True)
class Ask:
    words: str
    """The clause that asks, less any condition that trails it."""
    span: range
    yes_or_no: bool = False
    """Whether "yes" would be a plain answer, as it is not to "is it a hit or a miss"."""
    stated: bool = False
    """False for "rapier damage", which has no word that asks."""


def _spans(text: str, gaps: re.Pattern[str]) -> list[range]:
    edges = [0, *(edge for gap in gaps.finditer(text) for edge in gap.span()), len(text)]
    return [range(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]


def cut(text: str, span: range) -> str:
    return text[span.start : span.stop]


def sentences(text: str) -> list[range]:
    return _spans(text, _STOP)


def phrases(text: str) -> list[range]:
    """Stretches short enough to hold one fact or condition each."""
    return _spans(text, _PHRASE)


def ask(text: str) -> Ask:
    """What a question asks. Of several things, the last."""
    clauses: list[range] = []
    for span in _spans(text, _CLAUSE):
        # "How much" and "do I take" are one clause.
        runs_on = clauses and text[clauses[-1].stop : span.start] == " "
        if runs_on and _ASKS.match(cut(text, clauses[-1])):
            clauses[-1] = range(clauses[-1].start, span.stop)
        else:
            clauses.append(span)
    if (tag := _TAG.search(text)) and not any(_ASKS.match(cut(text, c)) for c in clauses):
        start = max((s.start for s in sentences(text[: tag.start()])), default=0)
        claim = text[start : tag.start()].strip(" ,.")
        return Ask(claim, range(start, len(text)), not _NO_PLAIN_CLAIM.search(claim), True)
    asking = [(span, found) for span in clauses if (found := _ASKS.match(cut(text, span)))]
    if not asking:
        last = clauses[-1] if clauses else range(0)
        return Ask(cut(text, last), last)
    span, found = asking[-1]
    words = _CONDITION.split(cut(text, span))[0]
    plain = len(asking) == 1 and not found["open"] and not _NO_PLAIN_CLAIM.search(words)
    return Ask(words, range(span.start, span.start + len(words)), plain, True)


def asking_sentence(text: str) -> range:
    start = ask(text).span.start
    return next((span for span in sentences(text) if start in span), range(len(text)))
