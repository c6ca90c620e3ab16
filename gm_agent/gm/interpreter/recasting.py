"""The scene can make less of a step than its words say, or more."""

import re
from dataclasses import replace

from gm_agent.base.text import words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import (
    addressee,
    bystanders,
    errands,
    gifts,
    guarded,
    journeys,
    mentions,
    pickings,
)
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.step import SCENE, SPEECH, Step
from gm_agent.tools import options, statement
from gm_agent.tools.world import director

_STOWS = re.compile(r"(?i)\bin(?:to)? my (?:coat|jacket|pocket|bag|pack|belt)")
_WHETHER = re.compile(r"(?i)\b(?:if|whether) there")
_MAY_SEEK = ("look", "search", "sneak", "feat", "meddle")
_MAY_BE_SAFE = 0.05
_A_BREATHER = re.compile(r"(?i)\b(?:minutes?|moment|sec(?:ond)?|breath(?:er)?|a bit)\b")


def recast(draft: Draft, step: Step) -> Step:
    if step.tool in ("take", "give") and errands.is_needless(draft, step):
        return replace(step, tool="pause", odds={})
    if step.tool == "talk" and _wonders_on_arrival(draft, step):
        return replace(step, tool=SCENE, act="scene", odds={})
    if step.tool == "take" and _only_hails(draft, step):
        return replace(step, tool="talk", act="talk", words=draft.said, odds={})
    if step.act in ("plea", "offer") and _is_to_a_friend(draft, step):
        return replace(step, tool="talk", act="talk", odds={})
    if gift := gifts.as_awaited(draft, step):
        return gift
    is_a_night = step.tool == "rest" and not draft.table.game.tools["rest"].slots
    if is_a_night and _A_BREATHER.search(step.words):
        return replace(step, tool="pause", act="act", odds={})
    if step.act == "search" and (body := errands.body(draft, step)):
        return replace(step, tool="look", target=body.label, insisted=True, odds={})
    if step.act == "act" and words(step.words)[:1] in (["see"], ["check"]):
        return journeys.wondered(step) or step
    if step.act == "go" and journeys.goes_nowhere(draft, step):
        return replace(step, tool="pause", act="act", odds={})
    if step.act == "strike" and _only_handles_a_body(draft, step):
        return replace(step, tool="pause", act="act", odds={})
    is_stowed = step.tool == "unequip" or (step.act == "act" and _STOWS.search(step.words))
    if is_stowed and errands.is_picked_up(draft, step):
        return replace(step, tool="take", act="take", odds={})
    if step.tool == "unequip" and errands.is_taken_up(draft, step):
        return replace(step, tool="equip", act="equip", odds={})
    if step.tool == "take" and (way := journeys.fetched_from(draft, step)):
        return replace(step, tool="go", act="go", words=f"go to {way}", target=way, odds={})
    if step.act in _MAY_SEEK and journeys.seeks_a_place(draft, step):
        tool = SCENE if _WHETHER.search(step.words) else "go"
        return replace(step, tool=tool, act=tool, odds={})
    if step.act == "feat" and _risks_nothing(draft, step):
        return replace(step, tool="pause", act="act", odds={})
    kinds = (journeys.over_a_hazard, guarded.rolled, pickings.begged, pickings.haggled)
    return next(filter(None, (kind(draft, step) for kind in kinds)), step)


def _risks_nothing(draft: Draft, step: Step) -> bool:
    """In peace, to drag a bench about is no roll, unless it touches what the adventure has."""
    table, scene = draft.table, draft.table.state.scene
    listed = [*options.things((*scene.things, *scene.exits)), *options.others(table, draft.actor)]
    is_risky = any(has_verb(step.words, kind) for kind in ("climbing", "stealing"))
    moves = {move for _, beat in director.waiting(table) if not beat.at for move in beat.moves}
    is_awaited = not moves.isdisjoint(("roll", step.tool))
    if is_risky or is_awaited or table.state.standing("foe") or mentions.find(step.words, listed):
        return False
    return step.odds.get("pause", 0) > _MAY_BE_SAFE


def _only_hails(draft: Draft, step: Step) -> bool:
    """To grab a passing sailor is to stop him for a word."""
    is_for_a_thing = pickings.wanted(draft, step.words) or pickings.picks_a_pocket(step)
    return bool(bystanders.passer_by(draft, step.words)) and not is_for_a_thing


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
