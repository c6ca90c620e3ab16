"""What may follow a verb and its object: "with an axe for 8+3, crit". Every word must be one."""

import re
from dataclasses import dataclass
from typing import Literal

from gm_agent.logs.events import Outcome
from gm_agent.logs.readers import names


@dataclass
class Phrase:
    """One clause. A `more` has only details, which belong to the clause before it."""

    kind: Literal[
        "attack", "damage", "heal", "down", "up", "respawn", "hold", "dodge", "name", "more"
    ]
    actor: str | None = None
    target: str | None = None
    outcome: Outcome | None = None
    amount: int | None = None
    weapon: str | None = None
    roll: int | None = None
    against: int | None = None
    hp: int | None = None
    number: int | None = None
    """A number with no word to say whether it is the roll or the damage."""
    count: int = 1
    each: bool = False
    """`amount` is for each of `count`, and not their sum."""
    unit: Literal["damage", "hp", "level"] | None = None
    """What `amount` is called. A `level` is a lone "12 hp", which may be what is left."""
    fells: bool = False
    dead: bool | None = None
    again: bool = False
    back: bool = False
    verb: Literal["none", "plain", "loose", "casts", "charms", "deals"] = "none"
    """A loose verb, such as "kicks", has peaceful uses too. `charms` casts what may do no harm."""


_N = r"\d{1,9}"
_TYPE = (
    r"acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing"
    r"|thunder|sneak(?: attack)?|smite"
)
_UNIT = (
    r"(?:(?:points?|pts?|hp|hit points?)(?: of)? )?(?:(?!temp|less|heal)[a-z]+ )?(?:dmg|damage|dam)"
    rf"|harm|hp|hit points?|points?|pts|healing|{_TYPE}"
)
_TERM = rf"{_N}(?: more)?(?: ?(?:{_UNIT}))?"
_SUM = rf"{_TERM}(?: ?(?:\+|plus) ?{_TERM})*"
_WORKING = r"(?:[\dd+ -]{1,30}= ?)?"
_LEAD = r"(?:for|dealing|doing|inflicting)(?: a total of| another| only| just)?"
_THEM = r"(?:him|her|it|them)"
DEAD = r"dead|killed|slain|destroyed|rip"
DOWN = r"down|downed|ko(?:['’]?e?d)?|k\.o|knocked out|unconscious|defeated|out cold|dying"

# In order: an earlier piece wins where two could start at the same place.
_PIECES = [
    re.compile(rf"(?:{piece})(?: |$)", re.I)
    for piece in (
        rf"(?:(?:bringing|taking|dropping|leaving) {_THEM} |now )?(?:down to|to|at) (?P<hp>{_N})"
        r"(?: ?(?:hp|hit points?))(?: left)?",
        rf"down to (?P<hp>{_N})",
        rf"(?P<hp>{_N})(?:/{_N}(?: ?hp)?(?: left)?| ?(?:hp )?(?:left|remaining))",
        rf"(?P<roll>{_N}) to hit",
        rf"{_LEAD} {_WORKING}(?P<amount>{_SUM})",
        rf"(?:with |[-−+])?{_WORKING}(?={_N} ?(?:\+|(?:more )?(?:{_UNIT})\b))(?P<amount>{_SUM})",
        rf"(?:dmg|damage)(?: is)? (?P<amount>{_SUM})",
        rf"(?:{_LEAD} )?(?P<amount>no) (?:dmg|damage)",
        r"(?:(?:with|on|rolls|rolled|rolling) )?(?:an? )?(?:(?P<critical>nat(?:ural)? ?20)"
        r"|(?P<fumble>nat(?:ural)? ?1))",
        rf"(?:(?:roll(?:ed|s|ing)?|with|on) (?:an? )?|an? )(?P<roll>{_N})(?: to hit)?"
        rf"(?:/(?P<against>{_N}))?",
        rf"(?:(?P<roll>{_N}) )?(?:(?:vs\.?|against|needing|needs?) (?:ac ?)?|ac ?)"
        rf"(?P<against>{_N})%?",
        r"(?:(?:with|for) )?(?:an? )?(?:(?:clean|solid|direct|near) )?(?:"
        r"(?P<fumble>fumbled?|botch(?:ed)?|crit(?:ical)? (?:fail(?:ure)?|miss))"
        r"|(?P<critical>crit(?:ical)?(?: hit)?)|(?P<miss>miss|no hit|dodged|blocked|parried)"
        r"|(?P<hit>hit))",
        rf"(?P<dead>{DEAD}|kill|killing {_THEM}|killing blow|for (?:the|a|another) kill|to death)",
        rf"(?P<fells>{DOWN}|(?:downing|dropping) {_THEM})",
        r"(?P<count>twice|thrice|(?:three|four|\d{1,4}) times)",
        r"(?P<each>[x×]) ?(?P<count>\d{1,4})|(?P<times>\d{1,4})[x×]",
        r"(?P<each>each(?: time)?)",
        r"(?P<again>again)",
        r"(?P<back>back|in return)",
        r"with (?:dis)?advantage|(?:right )?in the \w+|in (?:battle|combat|melee)"
        r"|from (?:behind|above|afar)|hard|badly|too"
        r"|as well|once|total|in total|off|instantly|outright|completely",
        r"(?:with|using|w/) (?:(?:an?|the|his|her|their|its|my) )?(?P<weapon>(?:\+\d )?[^\W\d]"
        r"[\w'’ -]{0,40}?)(?= for | dealing | doing | \d| again| twice| x\d|$)",
        rf"(?P<number>{_N})",
    )
]
_OUTCOMES: tuple[Outcome, ...] = ("fumble", "critical", "miss", "hit")
_COUNTS = {"twice": 2, "thrice": 3, "three": 3, "four": 4}


def add(phrase: Phrase, text: str) -> bool:
    """Add the details to the phrase. False if any word is left over, or two of them disagree."""
    at = 0
    while at < len(text):
        piece = next(filter(None, (pattern.match(text, at) for pattern in _PIECES)), None)
        if not piece:
            return False
        for field, value in piece.groupdict().items():
            if value and not _set(phrase, field, value):
                return False
        if piece.groupdict().get("amount"):
            phrase.unit = _unit(piece[0].strip().lower())
        at = piece.end()
    return True


def _set(phrase: Phrase, field: str, value: str) -> bool:
    if field in _OUTCOMES:
        return _judge(phrase, field)
    if field in ("dead", "fells"):
        phrase.fells = True
        phrase.dead = phrase.dead or field == "dead" or None
    elif field in ("each", "again", "back"):
        setattr(phrase, field, True)
    elif field in ("count", "times"):
        word = value.lower().split()[0]
        phrase.count = _COUNTS.get(word) or int(word) or 1
    elif field == "weapon":
        phrase.weapon = value
        return is_weapon(value)
    elif getattr(phrase, field) is not None:
        return False
    else:
        setattr(phrase, field, sum(map(int, re.findall(_N, value))))
    return True


def _unit(text: str) -> Literal["damage", "hp", "level"] | None:
    if re.search(rf"dmg|dam|harm|{_TYPE}", text):
        return "damage"
    if text[-1].isdigit():
        return None
    return "level" if text[0].isdigit() and re.search("hp|hit point", text) else "hp"


def is_damage(amount: Phrase, blow: Phrase) -> bool:
    """Whether a clause's amount can be taken for what the blow dealt."""
    if amount.amount is None or blow.kind != "attack":
        return True
    if blow.verb == "charms" and not blow.outcome:  # "casts aid on Thorin for 5"
        return amount.unit == "damage"
    return amount.unit != "level"


def _judge(phrase: Phrase, outcome: Outcome) -> bool:
    both = {phrase.outcome or outcome, outcome}
    if both <= {"hit", "critical"}:
        phrase.outcome = "critical" if "critical" in both else "hit"
    elif both <= {"miss", "fumble"}:
        phrase.outcome = "fumble" if "fumble" in both else "miss"
    else:
        return False
    return True


def is_weapon(text: str) -> bool:
    """Whether the text is a plain noun, and so hides no second clause."""
    words = text.lower().split()
    return len(words) <= 4 and names.GRAMMAR.isdisjoint(set(words) - {"of", "the"})
