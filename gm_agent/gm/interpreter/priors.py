"""What the scene and the form of a line say of each tool, before its meaning is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gm_agent.base import phrases
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import asides, mentions, naming, routes
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled, is_spoken
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.rehearsal import is_weapon
from gm_agent.gm.interpreter.step import SPEECH, deeds
from gm_agent.tools import options, slots
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Tool

ONLY_ASKS = 0.1
_NAMES_ITS_OBJECT = 3.0
_CALLED_FOR = 15.0
_NAMES_NOTHING_ELSE = 100.0
_ONLY_SPOKE = 0.005
_BARRED = 0.3
_CLAIMED = 0.02
_NOT_ASKED_FOR = 0.002
_STOWS = re.compile(r"(?i)\b(?:in|into|under) (?:my|our)\b")
_REPORTS = re.compile(r"(?i)\W*(?:(?:and|then|i|we) )*(?:ask|tell)\b(?!.*\b(?:and|then)\b)")
_ONESELF = re.compile(r"(?i)\b(?:i|we|let'?s)\b")


@dataclass(frozen=True)
class _Form:
    """What is true of a line whatever the tool."""

    only_speaks: bool
    is_put_to_someone: bool
    only_asks: bool
    only_enquires: bool


def priors(draft: Draft, names: Iterable[str], words: str, *, claimed: bool) -> dict[str, float]:
    form, found = _form(draft, words), {}
    for name in names:
        tool = draft.table.game.tools.get(name)
        # Nobody argues about the dice over something that needs no roll.
        weight = _CLAIMED if claimed and not is_rolled(tool) else 1.0
        if tool and not draft.guessing and slots.barred(draft.table, draft.actor, tool):
            weight *= _BARRED
        errand = _ERRANDS.get(name)
        found[name] = weight * _by_form(form, name, tool) * (errand(draft, words) if errand else 1)
    return found


def _form(draft: Draft, words: str) -> _Form:
    quoted, done = bool(SPEECH.search(words)), re.findall(r"\w+", deeds(words))
    armed = quoted and any(map(is_weapon, done))
    return _Form(
        only_speaks=quoted and not done,
        is_put_to_someone=naming.is_put_to_someone(draft, words),
        only_asks=asides.only_asks(words),
        only_enquires=not armed and asides.only_enquires(words),
    )


def _by_form(form: _Form, name: str, tool: Tool | None) -> float:
    if name == "talk":
        return 1
    sways = bool(tool and is_spoken(tool))
    spoke = (form.only_speaks and not is_rolled(tool)) or (form.is_put_to_someone and not sways)
    weight = _ONLY_SPOKE if spoke else 1.0
    if tool and not (tool.informs or name == "look") and form.only_asks:
        return weight * _NOT_ASKED_FOR
    return weight * (ONLY_ASKS if sways and form.only_enquires else 1)


def _to_go(draft: Draft, words: str) -> float:
    """ "I take the tram" is more likely a journey where the tram is a way out."""
    if _REPORTS.match(words):  # Any going is someone else's.
        return ONLY_ASKS
    table, told = draft.table, phrases.each_sentence(deeds(words))
    done = " ".join(each for each in told if not is_question(each) or _ONESELF.search(each))
    named = mentions.find(done, options.things(table.state.scene.exits))
    far = None if draft.guessing else routes.named(table, done)
    if not (named or far):
        return ONLY_ASKS if is_question(words) and not _ONESELF.search(words) else 1
    heads_there = (far and far.is_bound_for) or _is_plain([m for m in named if m.is_bound_for])
    if heads_there and not (draft.guessing or table.state.standing("foe") or is_question(words)):
        return _CALLED_FOR * _by_name(words, named, plainly=False)
    return _by_name(words, named, plainly=bool(far) or _is_plain(named))


def _to_take(draft: Draft, words: str) -> float:
    done = deeds(words)
    if named := mentions.find(done, options.loose(draft.table)):
        return _by_name(words, named, plainly=_is_plain(named))
    return _BARRED if mentions.find(done, options.carried(draft.table, draft.actor)) else 1


def _to_give(draft: Draft, words: str) -> float:
    """To pay with the token that the adventure is waiting for is no bargain to be rolled."""
    table = draft.table
    verbs = any(phrases.mentions(words, verb) for verb in nouns()["giving"])
    if not verbs or _STOWS.search(words):
        return _NOT_ASKED_FOR
    spare = [Option(id=it.id, label=it.name) for it in draft.actor.items if not it.equipped]
    found = mentions.find(deeds(words), spare)
    named = {each.option.id for each in found if not (is_weapon(each.phrase) or each.is_aside)}
    beats = [b for b in table.adventure.place(table.state.scene.id).beats if "give" in b.moves]
    if any(named.intersection(b.at) and b.allows(table.state.facts) for b in beats):
        return _NAMES_ITS_OBJECT * _CALLED_FOR
    return _NAMES_ITS_OBJECT if named else 1


def _is_plain(named: list[mentions.Mention]) -> bool:
    return any(each.strength >= 1 and not each.is_aside for each in named)


def _by_name(words: str, named: list[mentions.Mention], *, plainly: bool) -> float:
    alone = named and mentions.is_all_names(words, named)
    return (_NAMES_NOTHING_ELSE if alone else 1) * (_NAMES_ITS_OBJECT if plainly else 1)


_ERRANDS = {"go": _to_go, "take": _to_take, "give": _to_give}
