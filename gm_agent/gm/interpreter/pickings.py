"""Things that no scene lists, and how they are come by: bought, begged, stolen or turned up."""

import re
from dataclasses import replace
from itertools import pairwise

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.asking import is_open, questions
from gm_agent.gm.interpreter import addressee, bystanders, mentions, naming
from gm_agent.gm.interpreter.acts import SPOKEN
from gm_agent.gm.interpreter.aims import WHAT, Aim
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import has_verb, nouns, singular
from gm_agent.gm.interpreter.step import Step, deeds, speech
from gm_agent.gm.interpreter.verbs import NUMBERS
from gm_agent.tools import options
from gm_agent.tools.world import director
from gm_agent.tools.world.actions import extras, in_sight, is_an_extra

_HAWKER = "hawker"
_SOMETHING = re.compile(r"(?i)\bsomething (?:(?!to\b)(\w+ )to |to )?")
_BUYS = re.compile(r"(?i)\b(?:buy|order|purchase)s?\b")
_POCKETS = re.compile(r"(?i)\bpickpocket|\bpick\w* (?:[\w'’]+ ){1,3}pocket|\bpockets\b")


def wanted(draft: Draft, said: str) -> Aim | None:
    return max(_things(draft, said), key=lambda aim: (not aim.is_a_being, aim.odds), default=None)


def _things(draft: Draft, said: str) -> list[Aim]:
    """In "there must be a kiosk, I buy a paper", the kiosk is not bought."""
    after = _BUYS.split(said, maxsplit=1)[-1]
    aims = draft.aimed(WHAT, after) or draft.aimed(WHAT, said)
    return list(filter(_is_solid, aims))


def _is_solid(aim: Aim) -> bool:
    is_vague = "something" in (*aim.before[-3:], *words(aim.name))
    return singular(aim.head) not in nouns()["favours"] and not is_vague


def thing(draft: Draft, aim: Aim) -> str:
    """Its name as an item: one of the lamps is a lamp, and "crakes hat" is Crake's."""
    name = singular(aim.name) if aim.is_one_of_many else aim.name
    lead, _, rest = name.partition(" ")
    owners = (m.option.label for m in mentions.find(lead, naming.everyone(draft)) if m.owns)
    return next((f"{owner}'s {rest}" for owner in owners if rest), name)


def one_by_one(draft: Draft, step: Step) -> list[Step]:
    """A step for each of several things, as in "a beer and a pie"."""
    every, loose = _things(draft, step.words), options.loose(draft.table)
    every[1:] = [aim for aim in every[1:] if _is_listed_after(aim) or aim.is_among(loose)]
    each = (f"{' '.join(aim.before[-1:])} {aim.name}" for aim in every if every[1:])
    return [replace(step, words=words_for_it, target="", odds={}) for words_for_it in each]


def _is_listed_after(aim: Aim) -> bool:
    """The pie is, and in "take the club and test the weight", the weight is not."""
    lead = [word for word in aim.before if word not in ("a", "an", "the", "some")]
    return lead[-1:] == ["and"]


def fare(draft: Draft, step: Step) -> str | None:
    """What is brought to one who orders "something hot to drink"."""
    found = _SOMETHING.search(step.words) if step.act == "buy" else None
    if not found or wanted(draft, step.words) or not draft.table.state.standing("neutral"):
        return None
    return f"{found[1] or ''}{'drink' if 'drink' in words(step.words) else 'snack'}".lower()


def haggled(draft: Draft, step: Step) -> Step | None:
    """To beat down the price of something small is to buy it, and no roll."""
    aim, table = wanted(draft, step.words), draft.table
    if step.act not in SPOKEN or not aim or table.state.standing("foe"):
        return None
    prices = [word for word in words(step.words) if word.isdecimal() or word in ("one", *NUMBERS)]
    if (prices[1:] or has_verb(step.words, "haggling")) and byways.is_ordinary(aim.name):
        return replace(step, tool="take", act="buy", target="", odds={})
    return None


def begged(draft: Draft, step: Step) -> Step | None:
    """To ask a bystander for something ordinary is to get it."""
    asked = questions(speech(step.words))
    if step.tool != "talk" or not wanted(draft, step.words) or any(map(is_open, asked)):
        return None
    named = addressee.named(draft, step)
    who = draft.table[named.id] if named else draft.listener
    if not (addressee.bystander(draft, step) or (who and is_an_extra(draft.table, who))):
        return None
    act = "buy" if has_verb(step.words, "selling") else "take"
    return replace(step, tool="take", act=act, target="", odds={})


def dealer(draft: Draft, step: Step) -> str | None:
    """The trade of whoever has to turn up, for a thing to be had from them."""
    table, state = draft.table, draft.table.state
    if state.standing("foe") or any(call.tool == "add_person" for call in draft.calls):
        return None
    if trade := bystanders.passer_by(draft, deeds(step.words)) or addressee.bystander(draft, step):
        return trade
    about = state.standing("neutral")
    sells = extras(table) or (about and has_verb(state.scene.text, "selling"))
    is_listed = mentions.find(step.words, [*options.loose(table), *map(options.person, about)])
    if step.act != "buy" or sells or is_listed or not bystanders.is_public(table):
        return None
    return bystanders.seller(draft, deeds(step.words)) or _HAWKER


def stolen(draft: Draft, feat: Step) -> str | None:
    """What a feat that has hit was reaching for."""
    table = draft.table
    if table.state.standing("foe") or director.has_paid_off(table.events):
        return None
    aim = wanted(draft, draft.up_to(feat))
    if aim and not (aim.head in nouns()["holders"] or aim.is_a_being):
        is_listed = aim.is_among(in_sight(table, draft.actor))
        return None if is_listed else thing(draft, aim)
    return byways.trinket(table) if picks_a_pocket(feat) or _names_a_holder(feat) else None


def picks_a_pocket(step: Step) -> bool:
    return bool(_POCKETS.search(deeds(step.words)))


def rummaged(draft: Draft, step: Step) -> str | None:
    """What turns up in bags or drawers that the adventure has no words for."""
    table, said = draft.table, deeds(step.words)
    if step.act != "search" or table.state.standing("foe"):
        return None
    is_listed = mentions.find(said, [*in_sight(table, draft.actor), *options.fallen(table)])
    return byways.trinket(table) if _names_a_holder(step) and not is_listed else None


def _names_a_holder(step: Step) -> bool:
    said = pairwise([*words(deeds(step.words)), ""])
    return any(word in nouns()["holders"] and then not in ("it", "them") for word, then in said)
