"""Finds the place that a step sets out for, when no way leads there: a bar, a roof, home."""

import re

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.interpreter import mentions, routes
from gm_agent.gm.interpreter.aims import TO, Aim
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import nouns, singular
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.tools import options
from gm_agent.tools.state import Option

_TOWARDS = frozenset(("to", "into"))
_BESIDE = frozenset("behind beneath under near by beside opposite past at".split())
_LEAVING = frozenset("from leave leaving left".split())
_THERE = re.compile(r"(?i)\bthere\b|\b(?:find|for|to|into) (?:the \w+ )?(?:it|one)\b")
_AHEAD = (
    r"(?i)\b(?:to|into|onto|down|along|for|look at|(?:find|follow|go|head|check|search|visit)s?) "
    r"(?:\w+ ){0,2}"
)
_ARTICLES = frozenset("a an the some my his her our their that another s".split())
_LIKELY = 0.5


def place(draft: Draft, step: Step) -> str | None:
    """The last place that a step sets out for, if no way leads there."""
    table, ways = draft.table, options.things(draft.table.state.scene.exits)
    named = (m for m in mentions.find(step.words, ways) if m.phrase not in nouns()["grammar"])
    is_named = any(not each.is_aside for each in named)
    # "There must be a kitchen. Take me there."
    said = draft.said if not is_named and _THERE.search(step.words) else step.words
    aims = [aim for aim in draft.aimed(TO, said) if _LEAVING.isdisjoint(aim.before[-2:])]
    aims = [aim for aim in aims if _is_a_noun(draft, aim)]
    aims = [aim for aim in aims if _BESIDE.isdisjoint(aim.before[-2:])] or aims
    onward = [aim for aim in aims[1:] if _TOWARDS.intersection(aim.before[-2:])]
    written = byways.places_in(table, deeds(said))
    ahead = [name for name in written if re.search(_AHEAD + re.escape(name), said)]
    if ahead and not (is_named or any(name in aim.name for name in ahead for aim in aims)):
        aims = onward  # In "back to my flat to see if the landlady is in", the tags miss the flat.
    for aim in onward[-1:] or sorted(aims, key=lambda aim: aim.odds)[-1:]:
        # "A shop" is not the pawnshop, though "the shop" is.
        listed = [Option(id=way.id, label=way.label) for way in ways] if aim.is_any else ways
        is_short_for = any(
            word.startswith(aim.head + "way") for way in ways for word in words(way.label)
        )
        if not (is_short_for or aim.is_among(listed)) and _is_off_the_path(draft, aim, said):
            return place_name(draft, aim)
    return ahead[-1] if ahead and not (is_named or routes.named(table, said)) else None


def _is_a_noun(draft: Draft, aim: Aim) -> bool:
    """The "dry" of "to dry off" is not."""
    is_known = byways.places_in(draft.table, aim.name) or aim.is_a_name
    return bool(is_known or _ARTICLES.intersection(aim.before[-2:]))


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
