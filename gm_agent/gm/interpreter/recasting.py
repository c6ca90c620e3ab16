"""The scene can make less of a step than its words say, or more."""

import re
from dataclasses import replace

from gm_agent.base.text import words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import addressee, errands, guarded, journeys, objects
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.step import SCENE, SPEECH, Step
from gm_agent.search.classifier import Embed
from gm_agent.tools import statement
from gm_agent.tools.world import director

_A_BREATHER = re.compile(r"(?i)\b(?:minutes?|moment|sec(?:ond)?|breath(?:er)?|a bit)\b")


def recast(draft: Draft, step: Step, embed: Embed) -> Step:
    if step.tool in ("take", "give") and errands.is_needless(draft, step):
        return replace(step, tool="pause", odds={})
    if step.tool == "talk" and _wonders_on_arrival(draft, step):
        return replace(step, tool=SCENE, act="scene", odds={})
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
    if step.act == "strike" and _only_handles_a_body(draft, step):
        return replace(step, tool="pause", act="act", odds={})
    if step.tool == "unequip" and errands.is_taken_up(draft, step):
        return replace(step, tool="equip", act="equip", odds={})
    if step.tool == "take" and (way := journeys.fetched_from(draft, step)):
        return replace(step, tool="go", act="go", words=f"go to {way}", target=way, odds={})
    if step.act in ("look", "search") and journeys.seeks_a_place(draft, step):
        return replace(step, tool="go", act="go", odds={})
    return journeys.over_a_hazard(draft, step) or guarded.rolled(draft, step) or step


def _wonders_on_arrival(draft: Draft, step: Step) -> bool:
    """In "I go in. Who's there?", nobody has been turned to yet."""
    is_spoken = SPEECH.search(draft.said) or has_verb(draft.said, "addressing")
    is_to_someone = is_spoken or addressee.named(draft, step) or "you" in words(step.words)
    has_arrived = statement.changes_place(draft.table.events)
    return has_arrived and is_question(step.words) and not is_to_someone


def _only_handles_a_body(draft: Draft, step: Step) -> bool:
    """To tie up or drag one who has fallen is no blow."""
    is_violent = any(has_verb(step.words, kind) for kind in ("using", "attacking", "shoving"))
    return bool(errands.body(draft, step)) and not (is_violent or draft.table.state.standing("foe"))


def _is_to_a_friend(draft: Draft, step: Step) -> bool:
    """A companion needs no winning over, unless the adventure has them holding out."""
    table = draft.table
    named = addressee.named(draft, step)
    who = table[named.id] if named else draft.listener
    if not who or who.side != "ally" or (not named and table.state.standing("foe")):
        return False
    return not any(who.id in beat.at for _, beat in director.waiting(table))
