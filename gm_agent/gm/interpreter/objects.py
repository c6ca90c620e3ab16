"""Finds what a deed is aimed at when the scene has no such thing: a bar, a pie, a passer-by."""

import re
from collections.abc import Sequence

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.interpreter import mentions, naming, routes
from gm_agent.gm.interpreter.aims import ANY_OLD, TO, WHAT, WHOM, Aim
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import nouns, pronoun_of, singular
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.tools import options
from gm_agent.tools.state import Option

ANYONE = frozenset("man woman guy lady girl boy kid old little big fellow other one".split())
"""After "the", these may be anyone who is here."""
_PASSER_BY = "passer-by"
_WHOEVER = re.compile(
    r"(?i)\b(?:asks?|stops?|grab|hail|down|find|to|at) (?:someone|somebody|whoever)"
)
_TOWARDS = frozenset(("to", "into"))
_THERE = re.compile(r"(?i)\bthere\b|\b(?:find|for) (?:it|one)\b")
_UP_TO = re.compile(
    r"\bto (?:an?|the|some|that) (?:\w+ ){0,2}?(\w+)(?= *(?:[.,!]|$)| (?:and|with|in)\b)"
)
_AHEAD = r"(?i)\b(?:to|into|onto|find|follow|for|go|head|check|search|visit) (?:\w+ ){0,2}"
_LIKELY = 0.5
_BESIDE = frozenset("behind beneath under near by beside opposite past at".split())
_LEAVING = frozenset("from leave leaving left".split())


def is_among(aim: Aim, offered: Sequence[Option]) -> bool:
    """By its main noun, since the station cafe is not the station."""
    return any(aim.head in words(each.phrase) for each in mentions.find(aim.name, offered))


def place(draft: Draft, step: Step) -> str | None:
    """The last place that a step sets out for, if no way leads there."""
    table, ways = draft.table, options.things(draft.table.state.scene.exits)
    is_named = any(not each.is_aside for each in mentions.find(step.words, ways))
    # "There must be a kitchen. Take me there."
    said = draft.said if not is_named and _THERE.search(step.words) else step.words
    aims = [aim for aim in draft.aimed(TO, said) if _LEAVING.isdisjoint(aim.before[-2:])]
    aims = [aim for aim in aims if _BESIDE.isdisjoint(aim.before[-2:])] or aims
    onward = [aim for aim in aims[1:] if _TOWARDS.intersection(aim.before[-2:])]
    for aim in onward[-1:] or sorted(aims, key=lambda aim: aim.odds)[-1:]:
        # "A shop" is not the pawnshop, though "the shop" is.
        named = [Option(id=way.id, label=way.label) for way in ways] if aim.is_any else ways
        if not is_among(aim, named) and _is_off_the_path(draft, aim, said):
            return place_name(draft, aim)
    if is_named or routes.named(table, said):
        return None
    written = reversed(byways.places_in(table, deeds(said)))
    return next((name for name in written if re.search(_AHEAD + re.escape(name), said)), None)


def _is_off_the_path(draft: Draft, aim: Aim, said: str) -> bool:
    """Beside a listed place, it is more often on the way there, or the reason for going."""
    table, at = draft.table, len(words(said.lower().partition(aim.name)[0]))
    near = mentions.find(said, options.things(table.state.scene.exits))
    far = mentions.find(said, routes.places(table))
    listed = [*(m for m in near if m.strength > 1), *(m for m in far if m.strength >= 1)]
    listed = [each for each in listed if not each.is_aside]
    if not byways.places_in(table, aim.name):
        return (
            aim.is_a_place
            and aim.odds > _LIKELY
            and not any(m.end > at or m.is_bound_for for m in listed)
        )
    if not byways.is_its_own(table, aim.name) and any(aim.head in words(m.phrase) for m in listed):
        return False
    return not any(m.is_bound_for and m.start >= at + len(words(aim.name)) for m in listed)


def place_name(draft: Draft, aim: Aim) -> str:
    """Without what the tags took in after it, as in "any bars open?"."""
    kind = "".join(byways.places_in(draft.table, aim.name)[-1:])
    return kind if kind and singular(aim.head) not in map(singular, words(kind)) else aim.name


def is_a_fixture(draft: Draft, name: str) -> bool:
    """The houses are one, and a tea house is not."""
    things = options.things(draft.table.state.scene.things)
    found = [m for m in mentions.find(name, things) if m.end == len(words(name))]
    is_another = byways.is_its_own(draft.table, name) or any(
        " " in kind for kind in byways.places_in(draft.table, name)
    )
    return bool(found) and not (is_another or any(aim.is_any for aim in draft.aimed(TO, name)))


def passer_by(draft: Draft, said: str) -> str | None:
    """The trade of someone who is nobody in particular: "some lady", "one of the guests"."""
    if _WHOEVER.search(said):
        return _PASSER_BY
    for aim in _beings(draft, said)[:1]:  # Whoever comes later is only spoken of.
        if aim.is_any or aim.is_one_of_many or _fits_nobody(draft, aim):
            return _trade(aim)
    return None


def seller(draft: Draft, said: str) -> str | None:
    """The trade of whoever a thing is bought from, if they are not here already."""
    strangers = (aim for aim in _beings(draft, said) if not is_among(aim, naming.everyone(draft)))
    return next(map(_trade, strangers), None)


def hailed(draft: Draft, speech: str) -> str | None:
    """The trade of someone who is called "madam" or "grandfather", and is nobody here."""
    for aim in _beings(draft, speech):
        is_called = re.search(rf"(?i)(?:^|[,\"“]) ?{re.escape(aim.name)}[,.!?]", speech)
        if is_called and _fits_nobody(draft, aim):
            return _trade(aim)
    return None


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


def person(draft: Draft, turning: str) -> str | None:
    """Whom the words in `turning` turn to, if it is nobody here: "the sailor", or a stranger."""
    state = draft.table.state
    about = " ".join((*state.names_here, *(who.description for who in state.present)))
    taken = (ANYONE | set(words(about))) - mentions.FILLER
    # One who was made up a moment ago, or for this place, answers to any trade.
    is_new_here = state.scene.id not in draft.table.adventure.scenes and state.standing("neutral")
    is_new_here = is_new_here or any(call.tool == "add_person" for call in draft.calls)
    for aim in () if is_new_here else draft.aimed(WHOM, turning):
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


def wanted(draft: Draft, said: str) -> Aim | None:
    things = (aim for aim in draft.aimed(WHAT, said) if not aim.name.startswith("something"))
    return max(things, key=lambda aim: (not aim.is_a_being, aim.odds), default=None)


def thing(draft: Draft, aim: Aim) -> str:
    """Its name as an item: one of the lamps is a lamp, and "crakes hat" is Crake's."""
    name = singular(aim.name) if aim.is_one_of_many else aim.name
    lead, _, rest = name.partition(" ")
    owners = (m.option.label for m in mentions.find(lead, naming.everyone(draft)) if m.owns)
    return next((f"{owner}'s {rest}" for owner in owners if rest), name)
