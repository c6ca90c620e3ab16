"""Finds who and what is in a scene that is only words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, product

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.nouns import is_weapon, liveliness
from gm_agent.search.classifier import Embed
from gm_agent.tools.state import Option

_MAX_NAMED = 24
_OPENERS = frozenset(
    """a an the two three four five six several some another one lone its his her their your of
    s""".split()
)
_PLACING = frozenset(
    """in at on into inside behind between across near over under up down out off through toward
    towards against beside above below around past onto along beneath beyond outside""".split()
)
_BETWEEN = (mentions.FILLER | _OPENERS | _PLACING).union(
    """has have had was were can who which whose while when where ahead here there now still not no
    nearby about twice alone before after since because though until just already""".split()
)
_NAMING = ("named", "called")
_INFLECTED = re.compile(r"(?:[^su]s|ing|ed|ly)$")
_DOER = re.compile(r"(?:(?<!tt)[eo]r|ist|[ae]nt|ian|m[ae]n|folk)s?$")
_INERT, _ALIVE, _PLAINLY_ALIVE = -0.2, 0.1, 0.25
_A_DOER, _A_SUBJECT = 0.1, 0.15
_CARRIED = re.compile(
    r"(?i)\byou\b[^.]*?\b(?:carry|carrying|wield|wielding|hold|holding|armed with|with just"
    r"|have(?! \w+ed (?!up))|wear|wearing)\b((?:(?! \w+ is )[^.;])*)"
)
_ONESELF = re.compile(r"(?i)\byou(?: are|['’]re) an? [\w-]+(?: [\w-]+)?")
_ROLE, _NAME = r"(?P<role>(?:[a-z-]+ ){0,2}[a-z-]+)", r"(?P<name>[A-Z]\w+(?: [A-Z]\w+)?)"
_ARTICLE = r"(?P<article>(?i:an?|the|his|her|its|their|your))"
_INTRODUCED = (
    re.compile(rf"\b{_ARTICLE} {_ROLE}, {_NAME}(?:,|(?=[.;]))"),
    re.compile(rf"(?:^|(?<=\. )|(?<=, and )){_NAME}, {_ARTICLE} {_ROLE},"),
)
"""In "the ferryman, Gorse," and "Gorse, the ferryman," there is only one of him."""
_FOES = frozenset("enemy foe rival opponent target quarry attacker captor pursuer prisoner".split())
_POINTED_AT = ("one", "guy", "thing")


@dataclass(frozen=True)
class Named:
    name: str
    is_someone: bool
    aliases: Sequence[str] = ()
    is_plain: bool = False
    """Someone beyond doubt, who has a name or is plainly alive."""
    is_friend: bool = False


def cast(scene: str, said: str, embed: Embed) -> list[Named]:
    """What the scene names. If that is nobody, then also whatever more the player does."""
    found: dict[str, Named] = {}
    own = carried(scene)
    for form in _INTRODUCED:
        scene = form.sub(r"\g<article> \g<role> \g<name>", scene)
    for text in (_ONESELF.sub("You are", scene), said):
        known = {word for name in (*found, *own) for word in words(name)}
        for each in islice(_named(text, embed), _MAX_NAMED):
            is_new = text is not said or known.isdisjoint(words(each.name))
            if is_new and not is_weapon(each.name) and (each.is_someone or each.name not in own):
                found.setdefault(each.name, each)
        if any(each.is_someone for each in found.values()):
            break
    if any(each.is_plain and not each.is_friend for each in found.values()):
        found = {name: _if_meant(each, said) for name, each in found.items()}
    return _placed(scene, list(found.values()))


def _if_meant(each: Named, said: str) -> Named:
    """Beside a sure someone, a whispering mirror is a thing, unless the player speaks of it."""
    is_named = bool(mentions.find(said, [Option(id="", label=each.name)]))
    return replace(each, is_someone=each.is_someone and (each.is_plain or is_named))


def _placed(scene: str, found: list[Named]) -> list[Named]:
    """After "an archer waits on the gantry", he is also "the guy on the gantry"."""
    places: dict[str, list[str]] = {each.name: [] for each in found}
    for sentence in each_sentence(scene):
        there = [each for each in found if each.name in sentence]
        who = None
        for each in sorted(there, key=lambda each: sentence.index(each.name)):
            if each.is_someone:
                who = each
            elif who:
                places[who.name] += words(each.name)
    return [
        replace(
            each,
            aliases=[*each.aliases, *map(" the ".join, product(_POINTED_AT, places[each.name]))],
        )
        for each in found
    ]


def carried(scene: str) -> list[str]:
    """What the scene says that the player has."""
    runs = (run for text in _CARRIED.findall(scene) for run in _runs(text))
    return [" ".join(_up_to_the_verb(run)) for before, run in runs if before[-1:] != ["your"]]


def _named(text: str, embed: Embed) -> Iterator[Named]:
    for before, run in _runs(text):
        is_proper = run[0][0].isupper() and (len(run) > 1 or bool(before) or text.endswith("."))
        if not (is_proper or _OPENERS.intersection(before[-1:])):
            continue  # It begins on a verb.
        phrase = _up_to_the_verb(run)
        lean = [_lean(word, embed) for word in run]
        # "Enforcers" looks like a verb, in "three cyborg enforcers burst in".
        for word, alive in zip(run[len(phrase) :], lean[len(phrase) :], strict=True):
            if is_proper or not (_DOER.search(word) and alive > _PLAINLY_ALIVE):
                break
            phrase = [*phrase, word]
        is_one_of_two = before[-2:-1] == ["and"] and phrase == run and phrase[-1].islower()
        if is_one_of_two and phrase[1:] and lean[-1] < _ALIVE < lean[-2]:
            phrase = phrase[:-1]  # Their verb has no "s".
        has_a_verb = len(run) > len(phrase) or re.search(
            rf"{re.escape(run[-1])} (?:is|are)\b", text
        )
        acts = len(before) < 2 or bool(has_a_verb and _PLACING.isdisjoint(before[-2:]))
        head, most = lean[len(phrase) - 1], max(lean[: len(phrase)])
        is_someone = head + _A_SUBJECT * acts > _ALIVE or (most > _PLAINLY_ALIVE and head > _INERT)
        is_someone = is_someone or (phrase[-1][0].isupper() and not is_proper)
        if is_proper and _OPENERS.isdisjoint(before[-1:]):
            is_someone = _PLACING.isdisjoint(before[-1:]) and (bool(before) or len(run) > 1)
        elif is_proper:  # The Countess is someone, and the Drowned Rat is a tavern.
            is_someone = is_someone and (acts or not before[:-1])
        name = " ".join(phrase)
        # "The brute with the axe" can be called by the axe.
        has = re.search(rf"{re.escape(name)} (?:with|in) (?:an?|the) (\w+)", text)
        aliases = [f"with the {has[1]}", f"in the {has[1]}"] if has else []
        is_plain = is_someone and (head > _PLAINLY_ALIVE or not name.islower())
        is_friend = before[-1:] == ["your"] and _FOES.isdisjoint(words(name))
        yield Named(name, is_someone, aliases, is_plain, is_friend)


def _lean(word: str, embed: Embed) -> float:
    return liveliness(word, embed) + _A_DOER * bool(_DOER.search(word))


def _runs(text: str) -> Iterator[tuple[list[str], list[str]]]:
    """Each run of telling words, and the words of its clause that come before it."""
    for clause in re.split(r"[.,;:!?()\"“”\n]", text):
        before: list[str] = []
        tokens = re.findall(r"[^\W_]+(?:-[^\W_]+)*", clause)
        for is_between, group in groupby(tokens, lambda word: word.lower() in _BETWEEN):
            run = list(group)
            if not is_between:
                yield list(before), run
            before += map(str.lower, run)


def _up_to_the_verb(run: list[str]) -> list[str]:
    """ "An ogre blocks", "a guard holding" and "two thugs block" have each reached their verb."""
    for at in range(1, len(run)):
        last, word = run[at - 1], run[at]
        if word in _NAMING or word[0].isupper():
            continue
        is_verb = _INFLECTED.search(word) and not last.endswith(("ed", "ing"))
        is_plural = re.search("[^su]s$", last) and not _DOER.search(word)
        if is_verb or is_plural or (last[0].isupper() and at > 1):
            return run[:at]
    return run
