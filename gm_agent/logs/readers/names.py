"""What could be a fighter's name in something that a person typed."""

import re

from gm_agent.logs.vocabulary import ARMS, FIGHTERS, word_set

ME = "I"
"""Stands for whoever is speaking."""
THEM = "they"
"""Stands for any pronoun of the third person."""

_PRONOUNS = {
    **dict.fromkeys(word_set("i me"), ME),
    **dict.fromkeys(word_set("he she it they him her them who which"), THEM),
}
GRAMMAR = word_set(
    """that this these those it he she they we us me him her them his their its my our your who what
    when where why how which is was are were be been has have had do does did not never no almost
    nearly just also really still can cannot can't won't don't doesn't didn't i i'm it's he's she's
    that's to for with at on in from by as than into onto off up down out over under around behind
    through about after before and or but then so if there here very only like again back too now
    a an the of thing something someone somebody everyone everybody everything anyone anything
    nobody nothing one all both each some any another others
    level round turn none party yes ok okay lol himself herself
    itself themselves myself once twice thrice hp dmg damage roll rolls rolled dealing doing taking
    tries tried wants hit hits miss misses crit crits dies died finally"""
)
_KINDS = (FIGHTERS - {"door", "ward"}) | word_set(
    "boss leader chief chieftain shaman king queen lord sergeant minion bugbear elemental monster"
)
_MEANS = frozenset(ARMS) | word_set(
    """arrow bolt bullet dart shot spell attack blow strike swing blast ray beam missile fireball
    firebolt explosion trap poison fire acid lightning breath tentacle smite rock stone"""
)
_ALSO_NAMES = word_set("Pike Lance Ray Rod Stone Rock Blade Bolt")
_WORD = r"[^\W\d_](?:[\w'’.&\u0300-\u1fff\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff-])*"
_NAME = re.compile(
    rf"(?P<words>{_WORD}(?: (?:{_WORD}|[\"“]{_WORD}[\"”])){{0,4}}?)"
    r"(?: ?#\d{1,3}| \d{1,3}[a-zA-Z]?| [A-Z])?(?: \([\w ]{1,20}\))?"
)
_ARTICLE = re.compile(r"^(?:the|an?|another|one of the) ", re.I)
_JOINTS = word_set("of the von van der de da du la le al el ibn bin")


def name(text: str) -> str | None:
    """The text without its article, if it has the shape of a name. It may still be none."""
    text = text.strip(" @")
    if text.lower() in _PRONOUNS:
        return _PRONOUNS[text.lower()]
    text = _ARTICLE.sub("", text)
    shape = _NAME.fullmatch(text)
    if not shape:
        return None
    words = shape["words"].split()
    if words[-1][0].isupper() and words[0][0].isupper():  # Aelwen of Ostenso
        words = [word for word in words if word not in _JOINTS]
        if any(word[0].islower() for word in words):  # "Ogre knocks Thorin"
            return None
    if words[-1].lower() == "other" or any(word.endswith(("'s", "’s")) for word in words[1:-1]):
        return None
    if any(word.lower().replace("’", "'") in GRAMMAR for word in words):
        return None
    return text


def words(name: str) -> list[str]:
    """A name's words, without the number or the bracket that tells it from its twins."""
    shape = _NAME.fullmatch(name)
    return (shape["words"] if shape else name).split()


def is_proper(name: str) -> bool:
    """Whether each word has a capital, or is in a script that has none."""
    return all(word in _JOINTS or not word[0].islower() for word in words(name))


def is_creature(name: str) -> bool:
    return _ends_in(name, _KINDS)


def is_means(name: str) -> bool:
    """Whether it is what one attacks with, as in "the arrow hits"."""
    return name not in _ALSO_NAMES and _ends_in(name, _MEANS)


def _ends_in(name: str, nouns: frozenset[str]) -> bool:
    last = "".join(words(name)[-1:]).lower()
    return last in nouns or last.removesuffix("s") in nouns
