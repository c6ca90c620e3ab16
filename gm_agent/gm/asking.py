"""Finds the questions in a line, which players type with or without a question mark."""

import re

from gm_agent.base.text import words

_LEAD = (
    r"(?:(?:ok|okay|so|but|and|also|wait|btw|then|well|oh|hey|fine|alright|right|now|lol|yeah)\W+)*"
)
_WH = r"(?:wh(?:at|o|ere|y|ich|en|ose)|how)s?\b"
_VERB = (
    r"(?:am|is|are|was|were|do|does|did|can|could|will|would|should|has|have|had)(?:n['’]?t)? "
    r"(?:i|you|u|ya|he|she|we|they|it|there|that|this|these|those|my|your|any\w*|some\w+)\b"
)
_OPEN = re.compile(rf"(?i)\W*{_LEAD}{_WH}")
_ASKING = re.compile(rf"(?i)\W*{_LEAD}(?:\w+(?: \w+)?, )?(?:{_WH}|{_VERB})")
_REQUEST = r"(?:tell|show|teach|give|lend) (?:me|us)\b"
_REPORTED = re.compile(
    rf"(?i)\W*(?:and )?(?:for |(?:\w+ )?(?:{_REQUEST}|if|whether|about|any\w*|wh\w+|how)\b)"
)
_NOT_ASKED = re.compile(
    r"(?i)\b(?:what if|how about|what about|why (?:not|don))|^\W*(?:when|do it)\b"
)
_BETWEEN = re.compile(
    rf"(?i)(?<=[.?!]) |,? (?:and|also|but) (?={_WH}|{_VERB}|{_REQUEST}|if |whether )"
)
_LEAD_IN = re.compile(rf"(?i)^{_LEAD}(?:\w+(?: \w+)?, (?={_WH}|{_VERB}))?")
_MOST = 3
_A_REACTION = 2
"""Words, at most, in one such as "lol what?"."""


def is_question(text: str) -> bool:
    return "?" in text or bool(_ASKING.match(text) and not _NOT_ASKED.search(text))


def is_open(text: str) -> bool:
    """Whether it asks what, who or how, and suggests nothing."""
    return bool(_OPEN.match(text) and not _NOT_ASKED.search(text))


def asks(speech: str) -> bool:
    """As `is_question`, and for what follows "I ask her" as well."""
    return is_question(speech) or bool(_REPORTED.match(speech))


def questions(said: str) -> list[str]:
    """The last few things asked, or else all that was said."""
    parts = [part.strip() for part in _BETWEEN.split(said) if words(part)]
    asked = [_LEAD_IN.sub("", part) or part for part in parts if asks(part)]
    full = [each for each in asked if len(words(each)) > _A_REACTION]
    return (full or asked)[-_MOST:] or [said]
