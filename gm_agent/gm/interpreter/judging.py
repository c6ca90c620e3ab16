"""Slots that are judged and not named: which stat, how hard, who has the upper hand."""

import re
from collections.abc import Mapping

from gm_agent.base.sentences import split
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.step import Step, brief
from gm_agent.tools import slots
from gm_agent.tools.game import Phrasing
from gm_agent.tools.tool import Slot

_USUAL = 2.0
_PLAIN = 0.6
_ORDERED = 0.75
_LATELY = 300


def judged(
    draft: Draft, step: Step, slot: Slot, known: Mapping[str, Phrasing], opinion: Opinion
) -> str | None:
    table, said = (
        draft.table,
        without_claims(brief(f"{step.manner} {step.words}" if step.act else draft.said))[0],
    )
    legal = [option.id for option in slots.legal_options(table, draft.actor, slot)]
    for id in legal:  # A player may name it outright: "+DEX", or "roll with trick".
        if re.search(rf"(?i)(?:\+|\broll(?:ing)? (?:with |on )?){re.escape(id)}\b", draft.said):
            return id
    if step.judged.get(slot.name) in legal:
        return step.judged[slot.name]
    classifier = opinion.classifier(table.game, f"{step.tool} {slot.name}", known)
    parts = [said, *(split(draft.lately[-_LATELY:]) if slot.in_scene else ())]
    odds, *scene = map(classifier.odds, parts, opinion.embed(parts))
    if scene:
        # One sentence is enough to show a circumstance, and so to rule out the usual case.
        usual = slot.default and slot.default(table, draft.actor, {})
        each = [odds, *(shown for shown in scene if max(shown.values()) > _PLAIN)]
        odds = {
            id: _USUAL * min(o[id] for o in each) if id == usual else max(o[id] for o in each)
            for id in odds
        }
    best = max((id for id in legal if id in odds), key=odds.__getitem__, default=None)
    # An order that can be left out, such as "until he drops", has to be plainly given.
    is_an_order = not (slot.required or slot.default)
    return None if best and is_an_order and odds[best] < _ORDERED else best
