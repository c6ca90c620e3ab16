"""Finds whom a step turns to, when it is nobody in the scene: some sailor, "madam", the baker."""

import re

from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions, naming
from gm_agent.gm.interpreter.aims import ANY_OLD, WHOM, Aim
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import nouns, pronoun_of, singular
from gm_agent.gm.interpreter.step import deeds
from gm_agent.tools.table import Table

ANYONE = frozenset("man woman guy lady girl boy kid old little big fellow other one".split())
"""After "the", these may be anyone who is here."""
_PASSER_BY = "passer-by"
_WHOEVER = re.compile(
    r"(?i)\b(?:asks?|stops?|grab|hail|down|find|to|at) (?:someone|somebody|whoever)|^\W*whoever"
)
_HEY_YOU = re.compile(r"(?i)\b(?:hey|oi|excuse me),? you\b|\byou (?:there|with the)\b")
_ONE_OF_THEM = re.compile(r"(?i)\?.*\b(?:ask|flag|stop|grab|wave|find) (?:one|them)\b")
_UP_TO = re.compile(
    r"\bto (?:an?|the|some|that) (?:\w+ ){0,2}?(\w+)(?= *(?:[.,!]|$)| (?:and|with|in)\b)"
)


def passer_by(draft: Draft, said: str) -> str | None:
    """The trade of someone who is nobody in particular: "some lady", "one of the guests"."""
    if _WHOEVER.search(said):
        return _PASSER_BY
    for aim in draft.aims if _ONE_OF_THEM.search(draft.said) else ():
        if aim.is_a_being and "any" in aim.before[-2:]:  # "Any porters about? I ask one."
            return _trade(aim)
    for aim in _beings(draft, said)[:1]:  # Whoever comes later is only spoken of.
        if aim.is_any or aim.is_one_of_many or _fits_nobody(draft, aim):
            return _trade(aim)
    return None


def seller(draft: Draft, said: str) -> str | None:
    """The trade of whoever a thing is bought from, if they are not here already."""
    strangers = (aim for aim in _beings(draft, said) if not aim.is_among(naming.everyone(draft)))
    return next(map(_trade, strangers), None)


def hailed(draft: Draft, speech: str) -> str | None:
    """The trade of someone who is called "madam" or "grandfather", and is nobody here."""
    for aim in _beings(draft, speech):
        is_called = re.search(rf"(?i)(?:^|[,\"“]) ?{re.escape(aim.name)}[,.!?]", speech)
        if is_called and _fits_nobody(draft, aim):
            return _trade(aim)
    table = draft.table
    is_alone = not table.state.standing("foe", "neutral", "ally") and not table.state.party[1:]
    return _PASSER_BY if is_alone and is_public(table) and _HEY_YOU.search(speech) else None


def is_public(table: Table) -> bool:
    """Deeper in, nobody comes by."""
    here = table.state.scene.id
    return here == table.adventure.start or here not in table.adventure.scenes


def person(draft: Draft, turning: str) -> str | None:
    """Whom the words in `turning` turn to, if it is nobody here: "the sailor", or a stranger."""
    state = draft.table.state
    about = " ".join((*state.names_here, *(who.description for who in state.present)))
    taken = (ANYONE | set(words(about))) - mentions.FILLER
    # One who was made up a moment ago, or for this place, answers to any trade.
    has_a_keeper = state.scene.id not in draft.table.adventure.scenes and state.standing("neutral")
    is_just_added = any(call.tool == "add_person" for call in draft.calls)
    for aim in () if has_a_keeper or is_just_added else draft.aimed(WHOM, turning):
        is_new = "the" in aim.before[-1:] and taken.isdisjoint(words(aim.name))
        if is_new and aim.is_a_being:
            return aim.name
    name = naming.stranger(draft, turning) or ""
    known = " ".join((state.scene.text, *(who.description for who in state.present)))
    fresh = name in words(draft.lately) and name not in words(known)  # The story has sent them by.
    return name if name and (fresh or not name.islower()) else None


def is_bound_for_someone(said: str) -> bool:
    ends = _UP_TO.findall(deeds(said).lower())[-1:]
    return any(noun in (*nouns()["beings"], *ANYONE) for noun in ends)


def _beings(draft: Draft, said: str) -> list[Aim]:
    return [aim for aim in draft.aimed(WHOM, said) if aim.is_a_being and not aim.is_a_name]


def _fits_nobody(draft: Draft, aim: Aim) -> bool:
    """Whatever "madam" is, she is not the old porter, and nor is anyone in an empty street."""
    cast = " ".join(person.name for person in draft.table.adventure.people.values())
    if mentions.find(aim.name, naming.everyone(draft)) or aim.head in words(cast):
        return False
    about = draft.table.state.standing("foe", "neutral", "ally", "party")
    others = [who for who in about if who.id != draft.actor_id]
    return not any(naming.fits(who, pronoun_of(aim.head)) for who in others)


def _trade(aim: Aim) -> str:
    if aim.head in (*nouns()["titles"], "person", "people"):
        return {"he": "man", "she": "woman"}.get(pronoun_of(aim.head) or "", _PASSER_BY)
    return singular(" ".join([word for word in aim.name.split() if word not in ANY_OLD][-2:]))
