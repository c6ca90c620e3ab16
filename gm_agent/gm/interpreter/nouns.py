"""Common nouns, by kind: "beings", "things", "places", "weapons" and so on."""

import re
from functools import cache, lru_cache

from gm_agent.base.text import stem, words
from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Matrix

_PLURAL = re.compile(r"(?:(?<=ss)|(?<=x)|(?<=[cs]h))es$|(?<![su'])s$")
_IRREGULAR = {"people": "person", "men": "man", "women": "woman", "children": "child"}
_VES = re.compile(r"(?:(?<=[lr])|(?<=thie))ves$")
_ALIVE = 0.02
_A_PLACE = 0.1
"""How much nearer a thing may be, since far more things are listed."""


@cache
def nouns() -> dict[str, list[str]]:
    lists = read_as(dict[str, str], CORPUS / "nouns.yaml")
    return {kind: text.split() for kind, text in lists.items()}


def has_verb(text: str, kind: str) -> bool:
    return not set(map(stem, words(text))).isdisjoint(map(stem, nouns()[kind]))


def is_weapon(word: str) -> bool:
    return word.lower().removesuffix("s") in nouns()["weapons"]


def is_a_beast(name: str) -> bool:
    return stem(words(name)[-1]) in map(stem, nouns()["animals"])


def singular(name: str) -> str:
    lead, gap, noun = name.rpartition(" ")
    regular = _PLURAL.sub("", re.sub(r"(?<=\w\w)ies$", "y", _VES.sub("f", noun)))
    return lead + gap + _IRREGULAR.get(noun, regular)


def pronoun_of(noun: str) -> str | None:
    return "she" if noun in nouns()["women"] else "he" if noun in nouns()["men"] else None


def is_a_crowd(name: str) -> bool:
    return words(name)[-1] in nouns()["crowds"]


def is_a_place(name: str, embed: Embed) -> bool:
    vector = embed([f"a {words(name)[-1]}"])[0]
    place, thing = (_nearness(vector, kind, embed) for kind in ("places", "things"))
    return place > thing - _A_PLACE and not is_a_being(name, embed)


def is_a_being(name: str, embed: Embed) -> bool:
    return liveliness(name, embed) > _ALIVE


def liveliness(name: str, embed: Embed) -> float:
    """How much nearer its last word is to a being than to a thing."""
    head = words(name)[-1]
    vector = embed([f"a {head}"])[0]
    being, thing = (_nearness(vector, kind, embed) for kind in ("beings", "things"))
    return -1 if head.isdigit() else being - thing


def _nearness(vector: Matrix, kind: str, embed: Embed) -> float:
    return float((_vectors(kind, embed) @ vector).max())


@lru_cache(maxsize=3)
def _vectors(kind: str, embed: Embed) -> Matrix:
    return embed([f"a {noun}" for noun in nouns()[kind]])
