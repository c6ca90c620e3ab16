"""Tags what a line is aimed at: where it sets out `to`, `whom` it turns to, and `what` it wants."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from gm_agent.base.text import stem, words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.nouns import has_verb, is_a_being, is_a_place, nouns, singular
from gm_agent.search import regression
from gm_agent.search.classifier import Embed
from gm_agent.search.embedder import Embedder, Matrix
from gm_agent.search.regression import Example, Regression
from gm_agent.tools.state import Option

InContext = Callable[[Sequence[str]], Matrix]

TO, WHOM, WHAT = ROLES = ("to", "whom", "what")
TAG = re.compile(rf"<({'|'.join(ROLES)}) ([^<>]+)>")
ANY_OLD = frozenset("a an some another nearest closest first next random passing".split())
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|\S")
_NONE, _CONTENT, _EDGE = "-", "*", "|"
_KINDS = {"buy": "take"} | dict.fromkeys(("offer", "plea", "threat", "lie"), "talk")
"""Acts whose aims sit in the same places."""
_BY_VERB = {"stealing": "sneak", "haggling": "buy"}
"""A theft may be read as any feat, and haggling as any offer."""
_NOUNS = ("beings", "places", "things", "titles")
_AN_AIM, _A_PART_OF_ONE = 0.3, 0.15
_LEAD = 4


@dataclass(frozen=True)
class Aim:
    role: str
    name: str
    """A bare noun phrase in lower case, such as "mug of cider"."""
    head: str
    """Its main noun: "mug"."""
    before: tuple[str, ...]
    """The few words that lead up to it."""
    odds: float
    is_a_name: bool
    """Whether it was typed with a capital, in mid-sentence."""
    is_a_being: bool
    is_a_place: bool

    def is_among(self, offered: Sequence[Option]) -> bool:
        """By its main noun, since the station cafe is not the station."""
        return any(self.head in words(each.phrase) for each in mentions.find(self.name, offered))

    @property
    def is_any(self) -> bool:
        """Whether it is "a porter" or "the nearest porter", and not "the porter"."""
        return not ANY_OLD.isdisjoint((*self.before[-2:], *words(self.name)[:1]))

    @property
    def is_one_of_many(self) -> bool:
        return self.before[-3:-1] == ("one", "of")


def found(said: str, act: str, tagger: Regression, embedder: Embedder) -> Iterator[Aim]:
    """Those of one part of a line."""
    spans = list(_TOKEN.finditer(said))
    tokens = [span[0].lower() for span in spans]
    act = next((meant for verbs, meant in _BY_VERB.items() if has_verb(said, verbs)), act)
    odds = list(map(tagger.odds, _terms(tokens, act), embedder.in_context(tokens)))
    tagged = [1 - each[_NONE] for each in odds]

    def is_in_one(at: int) -> bool:
        if "somewhere to" in " ".join(tokens[max(0, at - 2) : at + 1]):
            return _is_content(tokens[at]) or tokens[at] == "to"
        return tagged[at] > _A_PART_OF_ONE and (_is_content(tokens[at]) or tokens[at] == "of")

    for is_one, run in groupby(range(len(tokens)), is_in_one):
        own = [at for at in run if is_one and _is_content(tokens[at])]
        if (surety := max((tagged[at] for at in own), default=0)) > _AN_AIM:
            role = max(ROLES, key=lambda role: sum(odds[at][role] for at in own))
            start, end = spans[own[0]].start(), spans[own[-1]].end()
            yield _aim(role, said[:start], said[start:end], surety, embedder.embed)


def _aim(role: str, lead: str, typed: str, odds: float, embed: Embed) -> Aim:
    """The tags often run on past the noun, as in "woman hurrying past"."""
    phrase = typed.split()
    cores = [n for n, word in enumerate(phrase) if role == WHOM and _is_someone(word, embed)]
    if cores:
        phrase = phrase[: cores[-1] + 1]
    elif phrase[1:] and phrase[-1].lower() == "somewhere":
        del phrase[-1]
    main = " ".join(phrase).split(" of ")[0].split()[-1]
    head, before = _plain(main), tuple(words(lead)[-_LEAD:])
    is_a_name = main[0].isupper() and (phrase[0] != main or bool(re.search(r"\w $", lead)))
    kinds = is_a_name, _is_someone(main, embed), is_a_place(head, embed)
    return Aim(role, " ".join(phrase).lower(), head, before, odds, *kinds)


def _plain(word: str) -> str:
    return "".join(words(re.sub(r"['’]s$", "", word.rpartition("-")[2])))


def _is_someone(word: str, embed: Embed) -> bool:
    if (noun := _plain(word)) in nouns()["titles"]:
        return True
    return bool(noun) and not noun.endswith("ing") and is_a_being(singular(noun), embed)


def fitted(parts: Sequence[tuple[str, str]], in_context: InContext) -> Regression:
    """Each is an act, and words such as `ask a <whom porter> the way to the <to buffet>`."""
    examples, meanings = list[Example](), []
    for act, part in parts:
        pieces = [_NONE, *TAG.sub(rf"\n\1\n\2\n{_NONE}\n", part.lower()).split("\n")]
        runs = zip(pieces[::2], map(_TOKEN.findall, pieces[1::2]), strict=True)
        roles, tokens = zip(*((role, token) for role, run in runs for token in run), strict=True)
        examples += map(Example, roles, _terms(tokens, act))
        meanings.append(in_context(tokens))
    return regression.fitted(examples, np.concatenate(meanings))


def _is_content(token: str) -> bool:
    return bool(_plain(token)) and token not in nouns()["grammar"]


def _terms(tokens: Sequence[str], act: str) -> Iterator[list[str]]:
    """For each token: the words around it, and where it stands among the little ones."""
    edge, kind = [_EDGE] * _LEAD, _KINDS.get(act, act)
    stems = [*edge, *map(stem, tokens), *edge]
    shape = [*edge, *(_CONTENT if _is_content(token) else token for token in tokens), *edge]
    for at, token in enumerate(tokens, _LEAD):
        start = next(n for n in range(at - 1, -1, -1) if shape[n] != _CONTENT)
        end = next(n for n in range(at + 1, len(shape)) if shape[n] != _CONTENT)
        phrases = sum(a != b == _CONTENT for a, b in pairwise(shape[: start + 1]))
        places = [
            "",
            f"after {shape[at - 1]}",
            f"after {shape[at - 2]} {shape[at - 1]}",
            f"before {shape[at + 1]}",
            f"between {shape[at - 1]} {shape[at + 1]}",
            f"word {at - start} after {shape[start]}",
            f"led by {shape[start - 1]} {shape[start]}",
            f"within {shape[start]} {shape[end]}",
            f"phrase {min(phrases, 3)}",
            f"from the end {end - at}",
        ]
        is_spoken = sum(each in '"“”' for each in shape[:at]) % 2
        yield [
            *(f"{scope}:{shape[at]} {place}" for scope in ("", kind) for place in places),
            *(f"{n}:{stems[at + n]}" for n in range(-_LEAD, 3)),
            *(f"follows:{each}" for each in dict.fromkeys(stems[at - _LEAD : at])),
            f"verb:{stems[start - 1]} {stems[start]}",
            f"ends:{token[-3:]}",
            *(f"{kind} {each}" for each in _NOUNS if singular(token) in nouns()[each]),
            f"spoken:{is_spoken} after {shape[at - 1]}",
        ]
