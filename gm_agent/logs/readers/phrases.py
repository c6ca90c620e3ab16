"""The small grammar of what people write about a fight: "Juno hits Bruiser for 5".

A clause is read whole, or not at all.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from gm_agent.logs.events import MISSED
from gm_agent.logs.readers import details, names
from gm_agent.logs.readers.details import DEAD, DOWN, Phrase
from gm_agent.logs.readers.names import ME, THEM

_LONGEST = 200


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


_HIT = Phrase("attack", outcome="hit", verb="plain")
_VERBS: dict[str, Phrase] = {
    r"fumble[sd]?|botch(?:es|ed)|crit(?:ical(?:ly)?)? (?:fails|misses)": replace(
        _HIT, outcome="fumble"
    ),
    r"(?:crit(?:ically)? hits?|crits?|critted|(?:lands|scores|makes) a crit(?:ical)?(?: hit)?)"
    r"(?: on)?": replace(_HIT, outcome="critical"),
    r"miss(?:es|ed|ing)?|whiff(?:s|ed)?|(?:does ?n[o'’]?t|did ?n[o'’]?t|fail(?:s|ed) to) hit": (
        replace(_HIT, outcome="miss")
    ),
    r"hit(?:s|ting)?|lands? (?:a hit |a blow )?on|wounds|wounded|damages|damaged|hurts|connects": (
        _HIT
    ),
    r"kill(?:s|ed|ing)?|slays?|slew|beheads|decapitates": replace(_HIT, fells=True, dead=True),
    r"finish(?:es|ed|ing)(?: off)?": replace(_HIT, fells=True, dead=True, verb="loose"),
    r"down(?:s|ed|ing)|drop(?:s|ped|ping)?|fells|ko['’]?[sd]|defeat(?:s|ed)"
    r"|(?:knock(?:s|ed|ing)?|takes?|taking|took|cuts) (?:out|down)": replace(
        _HIT, fells=True, verb="loose"
    ),
    r"heal(?:s|ed|ing)?|cures|patches(?: up)?|bandages|lays? (?:on )?hands on": Phrase(
        "heal", verb="plain"
    ),
    r"(?:(?:sneak |counter-?)?attack|shoot|stab|slash|bite|claw|punch|strike|blast|zap|smite|maul"
    r"|engage|shank|sting|gore|cleave|backstab|snipe|assault)(?:e?s|e?d|ing)?(?: at)?|shot(?: at)?"
    r"|struck|stabbed|bit|(?:swing|fire|lunge|swipe|snap)[sd]? (?:at|on)|swung at"
    r"|(?:tries|attempts) to (?:hit|attack)|makes an attack (?:on|against)": Phrase(
        "attack", verb="plain"
    ),
    r"(?:kick|smash|bash|slam|charge|cut|slice|whack|burn|smack|swing|fire|headbutt)(?:e?s|e?d)?"
    r"(?: at)?|go(?:ing|es)? (?:for|after)|targeting|vs\.?": Phrase("attack", verb="loose"),
}
_VERB = _pattern(rf"(?<![^ ])(?:{'|'.join(f'({verb})' for verb in _VERBS)})(?![^ ])")
_TEMPLATES = list(_VERBS.values())
_BASIC = _pattern(r"attack|hit|miss|crit|kill|heal")
_ARROW = re.compile(r" ?(?:-+>|=>|→|➔|>>?) ?")
_SPLIT_VERB = _pattern(
    r"\b(knock(?:s|ed|ing)?|takes?|taking|took|cuts) (?!\d)(.{1,70}?) (out|down|unconscious)"
    r"(?![^ ])(?! to )"
)
_ADVERBS = _pattern(
    r"(?:(?:^| )(?:then|also|again|now|just|still|both|(?-i:(?!near|hard|supposed|possib"
    r"|probab|alleged|apparent|rare|like|usual|normal)[a-z]{3,}ly)|finally|barely))+$"
)
_THAT = _pattern(
    r"^(?:(?:yes|yep|yeah|no|nope|ok|oof|ouch) )?(?:that|this)(?: one)?(?:['’]s| is|['’]ll)? "
    r"|^it(?:['’]s| is) (?=an? )"
)
_SELF = _pattern(r"(?:him|her|it|them|my)?sel(?:f|ves)")
_OWN = _pattern(r"(?:his|her|their|its|my) (.+)")
_BODY = _pattern(r"['’]s (?:head|face|chest|arm|leg|back|neck|side|shoulder|eye|hand)$")
_CURE = _pattern(r"\b(?:heal\w*|cure|lay on hands|first aid|second wind|med ?kit|potion)\b")
_OWN_CURE = _pattern(r"potion|second wind")
_HARM = _pattern(r"fire|bolt|blast|missile|ray\b|flame|shock|smite|acid|frost|thunder|inflict")

_WHO = r"(?:(?P<who>.{1,70}?) )??"
_CASTS = _pattern(
    rf"{_WHO}(?:casts?|throws?|threw|hurls|uses?|used|fires?|swings?|drinks?|quaffs)"
    r" (?:(?:an?|the|his|her|their|its|my) )?(?P<what>[^\W\d][\w'’ -]{0,40}?)"
    r"(?: (?P<to>at|on|against) (?P<aimed>.+)|(?P<rest> (?:for|dealing|doing|healing) .+)|$)"
)
_PASSIVE = _pattern(
    rf"{_WHO}(?P<is>(?:is|was|gets|got|get|am) )?(?P<verb>hit|missed|killed|healed|downed|attacked"
    r"|shot|stabbed|struck|critted|wounded|knocked out)(?P<before>(?: .+?)??)(?: by (?P<by>.+))?"
)
_TAKES = _pattern(
    rf"{_WHO}(?:(?:takes?|took|taking|suffers?|suffered|loses?|lost) (?:another )?|[-−])"
    r"(?P<rest>\d.*?)(?: (?:from|by) (?P<by>.{1,60}))?"
)
_GAINS = _pattern(
    rf"{_WHO}(?:(?:regain(?:s|ing)?|recover(?:s|ing)?) |(?:\+|gains? )(?=\d+ ?(?:hp|hit points)))"
    r"(?P<rest>\d.*?)(?: back)?"
)
_DEALS = _pattern(
    rf"{_WHO}(?:deals?|dealt|does|do|did|dealing|doing) (?:another )?(?P<rest>\d.*?)"
    r"(?: (?:to|on) (?P<whom>\D.*))?"
)
_FALLS = _pattern(
    rf"{_WHO}(?:(?P<dies>die[sd]?|(?:drops|falls) dead)|(?P<drops>falls?|fell|drops?|dropped"
    r"|collapses|(?:drops|falls|goes down) to 0(?: ?hp)?)|(?P<is>(?:is|are|am|was|were|goes|go"
    r"|went|falls|drops|gets)(?: now| finally| both| all)? )?"
    rf"(?:(?P<dead>{DEAD})|{DOWN}|(?<=is )out|out of the fight|(?:at|down to) 0(?: ?hp)?|0 ?hp))"
    r"(?: too| again| now)?"
)
_RISES = _pattern(
    rf"{_WHO}(?:(?P<respawn>respawn(?:s|ed))|(?:is |gets )?(?:back up|revived)|(?:is|gets|stands"
    r"|wakes) up)(?: again)?"
)
_ROLLS = _pattern(rf"{_WHO}(?P<roll>roll(?:s|ed) .+?)(?: to (?:hit|attack)(?: (?P<whom>.+))?)?")
_HOLD = _pattern(rf"{_WHO}(?:spends?|spent) (?P<amount>\d{{1,9}}) hold\b.*")
_DODGES = _pattern(rf"{_WHO}(?:dodges|blocks|parries|evades)(?: it)?")
_ALSO = _pattern(r"(?P<who>.{1,70}?) (?P<rest>for \d.*)")
_CONTRACTED = _pattern(rf"(?:['’]s|(?<=\bi)['’]m)(?= (?:{DEAD}|{DOWN})$)")


def parse(clause: str) -> list[Phrase]:
    """Each way to read the clause, the likeliest first: "hits Goblin 2" has two."""
    if not clause or len(clause) > _LONGEST:
        return []
    clause = _CONTRACTED.sub(" is", _THAT.sub("", clause))
    clause = _SPLIT_VERB.sub(r"\1 out \2", clause)
    for read in (_state, _details, _change, _passive, _cast, _rolls, _action, _arrow, _mention):
        if found := [phrase for phrase in read(clause) if _is_coherent(phrase)]:
            return found
    return []


def _is_coherent(phrase: Phrase) -> bool:
    if phrase.outcome in MISSED and (phrase.amount or phrase.fells):
        return False
    return details.is_damage(phrase, phrase)


def _subject(text: str | None) -> tuple[bool, str | None]:
    """Whether the words before a verb are a name or nothing, and the name."""
    text = _ADVERBS.sub("", (text or "").strip())
    acts = any(verb[0].islower() for verb in _VERB.finditer(text) if verb.start())
    who = names.name(text) if text and not acts else None
    return bool(who or not text), who


def _details(clause: str) -> Iterator[Phrase]:
    phrase = Phrase("more")
    if details.add(phrase, clause):
        yield phrase


def _state(clause: str) -> Iterator[Phrase]:
    for pattern in (_FALLS, _RISES, _HOLD, _DODGES):
        match = pattern.fullmatch(clause)
        fits, who = _subject(match["who"]) if match else (False, None)
        if not match or not fits:
            continue
        if pattern is _RISES:
            yield Phrase("respawn" if match["respawn"] else "up", target=who)
        elif pattern is _HOLD:
            yield Phrase("hold", actor=who, amount=int(match["amount"]))
        elif pattern is _DODGES:
            yield Phrase("dodge", target=who)
        elif who or match["dies"] or match["drops"] or match["is"]:
            fall = Phrase("down", target=who, dead=bool(match["dies"] or match["dead"]) or None)
            if match["drops"] or match["dies"] == "die":  # "Juno falls", "sneak attack die"
                fall.verb = "loose"
            elif match["dies"] or match["is"]:
                fall.verb = "plain"
            yield fall


def _change(clause: str) -> Iterator[Phrase]:
    """Clauses about a number: "takes 5", "regains 5", "deals 5 to Bruiser"."""
    for pattern in (_TAKES, _GAINS, _DEALS):
        match = pattern.fullmatch(clause)
        fits, who = _subject(match["who"]) if match else (False, None)
        if not match or not fits:
            continue
        phrase = Phrase("damage" if pattern is _TAKES else "heal", target=who)
        if pattern is _DEALS:
            phrase = Phrase("attack", actor=who, outcome="hit", verb="deals")
        if not details.add(phrase, f"for {match['rest']}"):
            continue
        if pattern is _DEALS and match["whom"]:
            yield from _objects(phrase, match["whom"])
        elif pattern is _TAKES and match["by"]:
            phrase.actor = names.name(re.sub(r"['’]s .*", "", match["by"]))
            yield from [phrase] if phrase.actor else []
        else:
            yield phrase


def _passive(clause: str) -> Iterator[Phrase]:
    match = _PASSIVE.fullmatch(clause)
    if not match or not (match["is"] or match["by"]):
        return
    (fits, who), verb = _subject(match["who"]), _VERB.match(match["verb"])
    if not fits or not verb or (match["by"] and not who):
        return
    phrase = _template(verb)
    if not details.add(phrase, match["before"].strip()):
        return
    for found in _objects(phrase, match["by"] or ""):
        yield replace(found, actor=found.target, target=who, verb="none")


def _cast(clause: str) -> Iterator[Phrase]:
    match = _CASTS.fullmatch(clause)
    fits, who = _subject(match["who"]) if match else (False, None)
    if not match or not fits:
        return
    what = match["what"]
    cures = _CURE.search(what)
    if not details.is_weapon(what) and not (cures and cures[0] == what):
        return
    phrase = Phrase("heal" if cures else "attack", actor=who, weapon=what, verb="casts")
    if cures and not match["aimed"] and _OWN_CURE.search(what):
        phrase.target = who
    rest = re.sub(r"(?i)^healing (?:for )?", "for ", (match["rest"] or "").strip())
    harms = match["to"] in ("at", "against") or _HARM.search(what) or names.is_means(what)
    phrase.verb = "casts" if cures or harms else "charms"
    yield from _objects(phrase, match["aimed"] or rest)


def _rolls(clause: str) -> Iterator[Phrase]:
    match = _ROLLS.fullmatch(clause)
    fits, who = _subject(match["who"]) if match else (False, None)
    phrase = Phrase("attack", actor=who, verb="loose")
    if match and fits and details.add(phrase, match["roll"]):
        yield from _objects(phrase, match["whom"] or "")


def _action(clause: str) -> Iterator[Phrase]:
    # A name may hold a verb, as Claw Fiend does, so one written as a verb is tried first.
    for verb in sorted(_VERB.finditer(clause), key=lambda verb: verb[0].istitle())[:4]:
        fits, who = _subject(clause[: verb.start()])
        if who and verb[0].istitle() and not _is_verb_despite_capital(verb[0], who, clause):
            continue
        if verb[0] == "hit" and who not in (None, ME, THEM) and " hit for " in clause:
            continue  # "Mira hit for 3" does not say whether she gave it or took it.
        rest = re.sub(r"(?i)^(?:against|on|at) (?!an? \d)", "", clause[verb.end() :].strip())
        if fits and (found := list(_objects(replace(_template(verb), actor=who), rest))):
            yield from found
            return


def _is_verb_despite_capital(verb: str, subject: str, clause: str) -> bool:
    """True in "Juno Hits Bruiser", and false in "Juno Eldritch Blasts Bruiser"."""
    if " " in verb:
        return True
    return (
        bool(_BASIC.match(verb)) and subject.istitle() and (" " not in subject or clause.istitle())
    )


def _template(verb: re.Match[str]) -> Phrase:
    return replace(_TEMPLATES[(verb.lastindex or 1) - 1])


def _arrow(clause: str) -> Iterator[Phrase]:
    before, *after = _ARROW.split(clause)
    if after and (who := names.name(before)):
        yield from _objects(Phrase("attack", actor=who, verb="deals"), " ".join(after))


def _mention(clause: str) -> Iterator[Phrase]:
    """One of a list: "Juno and …", "… and Pike for 4"."""
    also = _ALSO.fullmatch(clause)
    phrase = Phrase("name", target=names.name(also["who"] if also else clause))
    if phrase.target and details.add(phrase, also["rest"] if also else ""):
        yield phrase


def _objects(template: Phrase, text: str) -> Iterator[Phrase]:
    """Each way to split the text into whom it is done to, and details."""
    words = text.split()
    for size in range(min(len(words), 8) + 1):
        phrase, whom = replace(template), _BODY.sub("", " ".join(words[:size]))
        if whom and not _aim(phrase, whom):
            continue
        if details.add(phrase, " ".join(words[size:])) and _place_number(phrase):
            yield phrase


def _aim(phrase: Phrase, whom: str) -> bool:
    if _SELF.fullmatch(whom):
        phrase.target = phrase.actor or THEM
        return phrase.kind == "heal"
    own = _OWN.fullmatch(whom)
    if own and names.is_means(own[1]) and details.is_weapon(own[1]):  # "shoots his bow"
        phrase.weapon = own[1]
        return not phrase.fells
    phrase.target = names.name(whom)
    return phrase.target is not None


def _place_number(phrase: Phrase) -> bool:
    """Decide what a bare number is. False if it can only be the end of a name, as in Goblin 2."""
    number, phrase.number = phrase.number, None
    if number is None:
        return True
    gives_amount = phrase.kind == "heal" or phrase.verb == "deals" or phrase.outcome
    if gives_amount and phrase.amount is None and phrase.outcome not in MISSED and not phrase.fells:
        phrase.amount = number
    elif phrase.kind == "attack" and phrase.roll is None and (number > 9 or not phrase.target):
        phrase.roll = number
    elif phrase.verb == "deals" and phrase.amount is None and phrase.fells:
        phrase.amount = number
    else:
        return False
    return True
