"""Reads a player's answer to a choice, in numbers or in words. No chat model has a say in it."""

import re

from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.search.classifier import Embed
from gm_agent.tools.state import Choice

_NUMBERS = re.compile(r"(?i)(?:\s|[,.&+#]|and|options?|[0-9]+)+")
_NOTHING = re.compile(r"(?i)\W*(?:0|none|nothing|skip|pass|no thanks|done)\W*")
_CLAUSE = re.compile(r"(?i)[,;+&]|\b(?:and|then|plus|also)\b")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_TIMES = (
    (re.compile(r"(?i)\b(?:twice|two|2|x2|double)\b"), 2),
    (re.compile(r"(?i)\b(?:thrice|three|3|x3)\b"), 3),
)
_ALL = re.compile(r"(?i)\b(?:all|everything|the rest)\b")
_NEAR, _MARGIN = 0.4, 0.05


def read(choice: Choice, said: str, embed: Embed) -> str | None:
    """Option numbers such as "1 1 3", or None if the line does not answer the choice."""
    if choice.min == 0 and _NOTHING.fullmatch(said):
        return ""
    if not _NUMBERS.sub("", said) and (numbers := re.findall("[0-9]+", said)):
        return " ".join(numbers)
    if "?" in said or (choice.optional and _says_more(choice, said)):
        return None
    picks: list[int] = []
    for clause in _CLAUSE.split(said) if choice.max > 1 else [said]:
        if number := _named(choice, clause) or _meant(choice, clause, embed):
            limit = choice.options[number - 1].limit
            times = next((n for pattern, n in _TIMES if pattern.search(clause)), 1)
            times = max(1, choice.max - len(picks)) if _ALL.search(clause) else times
            picks += [number] * (times if limit > 1 else number not in picks)
    return " ".join(map(str, picks)) or None


def _says_more(choice: Choice, said: str) -> bool:
    """ "Krell" answers "Against whom?", but "I apologise to Krell" is a new action."""
    found = mentions.find(said, choice.options)
    named = {at for mention in found for at in range(mention.start, mention.end)}
    rest = [word for at, word in enumerate(words(said)) if at not in named]
    return bool(set(rest) - mentions.FILLER - set(_ORDINALS) - {"last", "use", "ok", "yes"})


def _named(choice: Choice, clause: str) -> int | None:
    scores = dict.fromkeys(range(1, len(choice.options) + 1), 0.0)
    for mention in mentions.find(clause, choice.options):
        scores[choice.options.index(mention.option) + 1] += mention.strength
    if best := max(scores.values(), default=0):
        # "Less damage" fits the plain option before "your team takes less damage".
        tied = [number for number, score in scores.items() if score == best]
        return tied[0] if len(tied) == 1 or choice.max > 1 else None
    places = _ORDINALS | {"last": len(choice.options)}
    number = next((places[word] for word in words(clause) if word in places), None)
    return number if number in scores else None


def _meant(choice: Choice, clause: str, embed: Embed) -> int | None:
    if choice.optional or len(choice.options) < 2 or not clause.strip():
        return None
    vectors = embed([clause, *(option.label for option in choice.options)])
    nearness = vectors[1:] @ vectors[0]
    second, best = nearness.argsort()[-2:]
    sure = nearness[best] > max(_NEAR, nearness[second] + _MARGIN)
    return int(best) + 1 if sure else None
