"""The small grammar of what people write about a fight: "Juno hits Bruiser for 5"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from gm_agent.logs.events import Outcome
from gm_agent.logs.readers.base import group_number
from gm_agent.logs.vocabulary import word_set

ME = "I"
"""Stands for whoever is speaking."""


@dataclass
class Phrase:
    """With no actor or target, it adds to the phrase before: "…, miss"."""

    kind: Literal["attack", "damage", "heal", "down", "up", "respawn", "hold"]
    actor: str | None = None
    target: str | None = None
    outcome: Outcome | None = None
    amount: int | None = None
    weapon: str | None = None
    count: int = 1
    each: bool = False
    """`amount` is for each of `count`, and not their sum."""
    bare: bool = False
    """`amount` has no "for" or unit, and may be the end of a name such as Goblin 2."""
    fells: bool = False
    dead: bool | None = None
    roll: int | None = None
    against: int | None = None


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


_N = r"(\d{1,9})"
_UNIT = (
    r"(?:(?:points?|pts?)(?: of)? )?(?:[a-z]+ )?(?:dmg|damage|dam|hp|harm|hit points?"
    r"|points?|pts)\b"
)
_BREAK = _pattern(
    r"(?<!\bmr)(?<!\bdr)(?<!\bst)(?<!\bmrs)(?<!\bsgt)(?<!\blt)(?<!\bcapt)\.+(?: |$)|!+|;"
    r"|,(?!\d{3}\b)"
    r"|: (?!(?:hits|misses|crits|attacks|heals) \D)| [-–—/]+ (?!\d+ ?hp)| (?:and then|and"
    r"|but|then|so) | ?=> ?(?=dead|down|ko\b|miss|hit)"
)
_DOUBT = _pattern(
    r"\b(?:if|unless|would|could|should|might|gonna|remember|imagine|yesterday|ago"
    r"|(?-i:will|wish|hope)(?! (?:hits|misses|for|->))|last (?:week|time|session|night"
    r"|month|year|game)|next (?:week|time|session))\b"
)
_NOT_NAMES = word_set(
    """that this these those it he she they we him her them his their its my our your who what when
    where why how which is was are were be been has have had do does did not never no almost nearly
    just also really still can to for with at on in from by as than there here thing something
    someone everyone anyone nobody one all both yes ok okay nice good great big lucky half total
    another so very only about like lol hp dmg damage roll rolls rolled again says said asks asked
    thinks thought wants tries tried"""
)
_LETTER = r"[\w'’.#&\u0300-\u1fff\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff-]"
_NAME = re.compile(rf"[^\W\d_]{_LETTER}*(?: {_LETTER}+){{0,4}}")
_ARTICLE = _pattern(r"^(?:the|an?|and|then|but) ")
_ADVERB = _pattern(r" (?:then|also|finally|again|now|just|barely|narrowly|promptly)$")

_HITS = r"hits?|lands? (?:a hit |a blow )?on|wounds?|wounded|damages|damaged|hurts?"
_CRITS = r"crits?|critted|critically hits?|crit hits"
_MISSES = r"miss(?:es|ed)?|whiff(?:s|ed)?"
_FUMBLES = r"fumble[sd]?|botch(?:es|ed)|crit(?:ical(?:ly)?)? (?:fail|miss)\w*"
_KILLS = r"kill(?:s|ed|ing)?|slays|slew|beheads|finish(?:es|ed)(?: off)?"
_FELLS = r"downs|downed|drops|fells|ko'?s|ko'?d|knock(?:s|ed) out|takes (?:out|down)|defeat(?:s|ed)"
_HEALS = r"heal(?:s|ed)?|cures|patches(?: up)?|bandages"
_TRIES = (
    r"(?:attack|shoot|stab|slash|bite|claw|punch|kick|strike|smash|bash|blast|zap|smite|slam|maul"
    r"|charge|engage|cut|slice|shank|whack|burn|sting|gore|cleave|backstab|snipe|assault|smack)"
    r"(?:e?s|e?d)?(?: at)?|shot|struck|stabbed|bit|(?:swing|fire|lunge|swipe|snap)[sd]? (?:at|on)"
    r"|swung at|go(?:ing|es)? (?:for|after)|attacking|shooting(?: at)?|targeting"
    r"|(?:casts?|throws?|uses?|fires?|swings?) (?P<weapon>[\w' -]{1,40}?) (?:at|on)"
)
_VERB = _pattern(
    rf"(?:^| )(?:(?P<fumble>{_FUMBLES})|(?P<critical>{_CRITS})|(?P<hit>{_HITS})|(?P<miss>{_MISSES})"
    rf"|(?P<kill>{_KILLS})|(?P<fell>{_FELLS})|(?P<heal>{_HEALS})|{_TRIES})(?= |$)"
    r"| ?(?:-+>|=>|→|➔|>>?)| vs\.?(?= )"
)
_TARGET_END = _pattern(
    r"(?:^| )(?:with|w/|for|using|from|again|in|on|at|twice|thrice|back|hard|too|down|dead|ko|hits?"
    rf"|miss\w*|crit\w*|fumble\w*|[x×] ?\d+|\d+ ?[x×]|\d+ times|[+-]?\d+ ?{_UNIT}|roll\w*"
    r"|[+-]\d+)(?= |$)"
    r"| ?(?:[(\[=]|-+>|→)"
)
_AMOUNT = _pattern(rf"\bfor {_N}\b|(?<![\w/]){_N} ?{_UNIT}|\b(?:dmg|damage) {_N}\b")
_LAST_NUMBER = re.compile(rf"(?:^|[ (\[+-]){_N}[)\]]?$")
_REPEAT = _pattern(
    r"\b(twice)\b|\b(thrice|three times)\b|(?<!\w)[x×] ?(\d{1,4})\b|\b(\d{1,4}) ?(?:times|x)\b"
)
_WEAPON = _pattern(
    r"\b(?:with|using|w/) (?:(?:an?|the|his|her|their|its|my) )?([^\W\d][\w' -]{0,40}?)"
    r"(?= for | \d| ?\(| again| twice|$)"
)
_ROLL = _pattern(
    rf"\(?\broll(?:ed|s)? (?:an? )?{_N}(?: ?(?:vs\.?|/|against|needing|needs?) ?(?:ac )?{_N}%?)?\)?"
)
_VERDICT = _pattern(
    r"(?:(?:yes|yep|yeah|no|nope|ok|oof|ouch) )?(?:(?:that|it|this|which)(?:'s|’s| is"
    r"| one|'ll)? |you )?"
    r"(?:(?:an?|just|barely|definitely|clean|solid|narrowly) ){0,2}"
    rf"(?:(?P<fumble>{_FUMBLES}|nat(?:ural)? ?1)|(?P<critical>crit(?:ical|s)?(?: hit)?"
    r"|nat(?:ural)? ?20)"
    rf"|(?P<miss>{_MISSES}|no hit|(?:does not|doesn['’]?t|won['’]?t) hit|dodged|blocked"
    r"|parried|no good)"
    rf"|(?P<hit>hits?|hitting|connects|lands))?"
    rf"(?:(?:^| )(?:(?:for|dealing|deals|doing|does) )?(?P<amount>\d{{1,9}})(?: ?{_UNIT})?)?"
)
_OUTCOME = _pattern(
    rf"\b(?:(?P<fumble>{_FUMBLES})|(?P<critical>crit\w*)|(?P<miss>{_MISSES})"
    r"|(?P<hit>hits?))\b(?! points?)"
)
_DEAD = r"dead|dies|died|killed|slain|destroyed|(?:drops|falls) dead|rip"
_DOWN = (
    r"down|downed|ko['’]?d?|ko['’]?ed|k\.o|knocked out|unconscious|defeated|out cold"
    r"|falls|fell|drops"
    r"|dropped|collapses|out of the fight|(?:at|drops to|down to) 0(?: ?hp)?|0 ?hp|dying"
)
_FALL = _pattern(
    r"(?:(.{1,70}?)(?:['’]s| is| are| am| was| goes| go| went| falls| drops"
    r"| gets)?(?: now| finally)? )??"
    rf"\(?(?:({_DEAD})|{_DOWN}|(?<=is )out|(?-i:(?<=[a-z] )out))\)?(?: too| again| now)?"
)
_TAIL_FALL = _pattern(rf"\b(?:({_DEAD}|kill)|down|downed|ko['’]?d?)[)\]]?$")
_UP = _pattern(
    r"(.{1,70}?) (?:is |gets )?(?:(respawn(?:s|ed))\b.*|(?:back )?up(?: again)?|revived"
    r"|stands up|wakes up)"
)
_TAKES = _pattern(
    rf"(.{{1,70}}?) (?:(?:takes?|took|suffers?|suffered|loses?|lost) (?:another )?"
    rf"|[-−]){_N}(?: more)?"
    rf"(?: ?{_UNIT}| (?:fire|cold|acid|poison|slashing|piercing|bludgeoning))?"
    r"(?: (?:from|by) (.{1,60}?))?(?: ?\(.*\))?"
)
_GAINS = _pattern(
    rf"(.{{1,70}}?) (?:(?:regains?|recovers?|(?:is )?healed(?: for)?) {_N}(?: ?{_UNIT})?"
    rf"|(?:\+|gains? ){_N} ?(?:hp|hit points?))"
)
_DEALS = _pattern(rf"(.{{1,70}}?) (?:deals?|dealt|does|did) {_N}(?: ?{_UNIT})? to (.{{1,70}})")
_PASSIVE = _pattern(
    r"(.{1,70}?) (?:is |was |gets |got )?(hit|missed|killed|healed"
    r"|downed) by (.{1,70}?)( for \d.*)?"
)
_HOLD = _pattern(rf"(.{{1,70}}?) (?:spends?|spent) {_N} hold\b.*")
_PRONOUN = _pattern(r"(?:him|her|it|them|he|she|they)(?: off)?")
_SELF = _pattern(r"(?:him|her|it|them|my)?sel(?:f|ves)")


def name(text: str) -> str | None:
    """The text as a name, if it could be one."""
    text = _ADVERB.sub("", _ARTICLE.sub("", text.strip(" *_@:")))
    if text.lower() in ("i", "me", "i'm", "i’m"):
        return ME
    if not _NAME.fullmatch(text) or not _NOT_NAMES.isdisjoint(text.lower().split()):
        return None
    return text


def clauses(text: str) -> Iterator[str]:
    """Each clause of a line. A question or a supposition comes back as an empty one."""
    for sentence in re.split(r"(?<=[?!]) |(?<=\w{4}\.) ", " ".join(text.split())):
        if sentence.endswith("?") or _DOUBT.search(sentence):
            yield ""
            continue
        for clause in _BREAK.split(sentence):
            if clause := re.sub(r"(?<=\d),(?=\d{3})", "", clause).strip(" *_"):
                yield clause


def parse(clause: str) -> Phrase | None:
    if len(clause) > 200:
        return None
    if roll := _ROLL.search(clause):
        rest = " ".join(f"{clause[: roll.start()]} {clause[roll.end() :]}".split())
        phrase = _parse(rest) or Phrase("attack", actor=name(rest))
        phrase.roll, phrase.against = int(roll[1]), group_number(roll, 2)
        return phrase
    return _parse(clause)


def _outcome(match: re.Match[str] | None) -> Outcome | None:
    kinds: tuple[Outcome, ...] = ("fumble", "critical", "miss", "hit")
    return next((kind for kind in kinds if match and match[kind]), None)


def _parse(clause: str) -> Phrase | None:
    if not clause:
        return None
    if verdict := _VERDICT.fullmatch(clause.strip("()")):
        amount = group_number(verdict, "amount")
        if _outcome(verdict) or amount is not None:
            return Phrase("attack", outcome=_outcome(verdict), amount=amount, bare=clause.isdigit())
    if (m := _PASSIVE.fullmatch(clause)) and name(m[1]):
        return _action(f"{m[3]} {m[2]} {m[1]}{m[4] or ''}")
    m = _TAKES.fullmatch(clause)
    if m and not _acts(m[1]) and ((who := name(m[1])) or _PRONOUN.fullmatch(m[1])):
        return Phrase("damage", actor=name(m[3] or ""), target=who, amount=int(m[2]))
    if (m := _GAINS.fullmatch(clause)) and not _acts(m[1]) and (who := name(m[1])):
        return Phrase("heal", target=who, amount=int(m[2] or m[3]))
    if m := _DEALS.fullmatch(clause):
        return _action(f"{m[1]} hits {m[3]} for {m[2]}")
    if (m := _HOLD.fullmatch(clause)) and (who := name(m[1])):
        return Phrase("hold", actor=who, amount=int(m[2]))
    if (m := _UP.fullmatch(clause)) and (who := name(m[1])) and not _acts(who):
        return Phrase("respawn" if m[2] else "up", target=who)
    if (m := _FALL.fullmatch(clause)) and not _acts(m[1] or ""):
        who = name(m[1] or "")
        if clause.endswith(" out") and who and not who.istitle():
            return None  # "dog needed out"
        if who or not m[1] or _PRONOUN.fullmatch(m[1]) or m[1].lower() in ("is", "goes"):
            return Phrase("down", target=who, dead=bool(m[2]) or None)
    return _action(clause)


def _verb(clause: str) -> re.Match[str] | None:
    """A name may hold a verb, as Claw Fiend does, so one written as a verb is preferred."""
    return min(
        _VERB.finditer(clause),
        key=lambda verb: (verb.start() == 0 and verb[0].istitle(), verb[0].istitle()),
        default=None,
    )


def _acts(text: str) -> bool:
    verb = _verb(text)
    return verb is not None and not verb[0].istitle()


def _action(clause: str) -> Phrase | None:
    verb = _verb(clause)
    if not verb:
        return None
    subject, rest = clause[: verb.start()].strip(), clause[verb.end() :].strip()
    rest = re.sub(r"(?i)^(?:against|vs\.?|on|at) ", "", rest)
    end = _TARGET_END.search(rest)
    whom, tail = (rest[: end.start()], rest[end.start() :]) if end else (rest, "")
    phrase = Phrase("heal" if verb["heal"] else "attack", name(subject), outcome=_outcome(verb))
    if subject and not phrase.actor:
        return None
    phrase.outcome = _outcome(_OUTCOME.search(tail)) or phrase.outcome
    if repeat := _REPEAT.search(tail):
        phrase.count = 2 if repeat[1] else 3 if repeat[2] else int(repeat[3] or repeat[4]) or 1
        phrase.each = bool(repeat[3]) or "each" in tail.lower()
        tail = tail.replace(repeat[0], "").rstrip()
    # "hits Goblin 2" may give damage, but in "kills Goblin 2" the number is part of the name.
    counts = phrase.outcome or verb["heal"] or not verb[0][-1].isalpha()
    if amount := _AMOUNT.search(tail):
        phrase.amount = int(amount[1] or amount[2] or amount[3])
    elif phrase.outcome not in ("miss", "fumble"):
        if last := _LAST_NUMBER.search(tail):
            phrase.amount = int(last[1])
        elif counts and (last := _LAST_NUMBER.search(whom)):
            phrase.amount, phrase.bare, whom = int(last[1]), True, whom[: last.start()]
    if verb["heal"] and (not whom or _SELF.fullmatch(whom)):
        phrase.target = phrase.actor
    elif whom and not _PRONOUN.fullmatch(whom):
        phrase.target = name(re.sub(r"['’]s .*", "", whom))
        if not phrase.target:
            return None
    weapon = _WEAPON.search(tail)
    phrase.weapon = verb["weapon"] or (weapon[1] if weapon else None)
    fall = _TAIL_FALL.search(tail)
    phrase.fells = bool(verb["kill"] or verb["fell"] or fall)
    phrase.dead = bool(verb["kill"] or (fall and fall[1])) or None
    if verb["fell"] and phrase.target and phrase.target.islower() and not subject.islower():
        return None  # "Juno drops torch"
    if phrase.kind == "attack" and not phrase.outcome and (phrase.amount or phrase.fells):
        phrase.outcome = "hit"
    return phrase
