"""The scene can make less of a step than its words say, or more."""

import re
from dataclasses import replace

from gm_agent.gm.interpreter import addressee, errands, guarded, journeys, objects
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import Step
from gm_agent.search.classifier import Embed
from gm_agent.tools.world import director

_A_BREATHER = re.compile(r"(?i)\b(?:minutes?|moment|sec(?:ond)?|breath(?:er)?|a bit)\b")


def recast(draft: Draft, step: Step, embed: Embed) -> Step:
    if step.tool in ("take", "give") and errands.is_needless(draft, step):
        return replace(step, tool="pause", odds={})
    if step.tool == "take" and objects.passer_by(step.words, embed):
        return replace(step, tool="talk", act="talk", words=draft.said, odds={})
    if step.act in ("plea", "offer") and _is_to_a_friend(draft, step):
        return replace(step, tool="talk", act="talk", odds={})
    if errands.is_awaited(draft, step):
        return replace(step, tool="give", act="drop", odds={})
    if errands.is_a_pass(draft, step):
        return replace(step, tool="give", act="give", odds={})
    is_a_night = step.tool == "rest" and not draft.table.game.tools["rest"].slots
    if is_a_night and _A_BREATHER.search(step.words):
        return replace(step, tool="pause", act="act", odds={})
    if step.act == "search" and (body := errands.body(draft, step)):
        return replace(step, tool="look", target=body.label, insisted=True, odds={})
    if step.act in ("look", "search") and journeys.seeks_a_place(draft, step):
        return replace(step, tool="go", act="go", odds={})
    return guarded.rolled(draft, step) or step


def _is_to_a_friend(draft: Draft, step: Step) -> bool:
    """A companion needs no winning over, unless the adventure has them holding out."""
    table = draft.table
    named = addressee.named(draft, step)
    who = table[named.id] if named else draft.listener
    if not who or who.side != "ally" or (not named and table.state.standing("foe")):
        return False
    return not any(who.id in beat.at for _, beat in director.waiting(table))
