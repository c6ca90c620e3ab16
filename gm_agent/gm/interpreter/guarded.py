"""Deeds that look safe and take a roll, such as reaching for a letter in a locked trunk."""

import re
from dataclasses import replace

from gm_agent.base import phrases
from gm_agent.base.text import words
from gm_agent.gm.interpreter import addressee, errands, mentions, pickings
from gm_agent.gm.interpreter.aims import WHOM
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat, likeliest_feat
from gm_agent.gm.interpreter.step import SPEECH, Step, deeds
from gm_agent.gm.interpreter.verbs import is_done_to_it
from gm_agent.tools import options
from gm_agent.tools.adventure import Beat
from gm_agent.tools.state import Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Call
from gm_agent.tools.world import director
from gm_agent.tools.world.gm import item_named

_ON_SOMEONE = re.compile(r"(?i)(?:\bhis|\bher|['’]s) (?:pockets?|purse|wallet)\b")
_GOES_ON = re.compile(r"(?i)\b(?:it|them|at)\b")
"""In "I grab the girder and hurl it", it is not kept."""
_REACHING = frozenset("grab take snatch pull steal nick swipe pocket yank get fish lift".split())


def rolled(draft: Draft, step: Step) -> Step | None:
    """The step as a roll, if it turns out to need one."""
    kinds = (_feat_for, _foreseen, _theft, _consulted)
    return next(filter(None, (kind(draft, step) for kind in kinds)), None)


def is_reached_for(draft: Draft, said: str) -> bool:
    """Whether some words reach for what the adventure gives on a roll."""
    return _feat_for(draft, Step("look", said)) is not None


def picks_up(draft: Draft, said: str) -> bool:
    """Whether some words plainly reach for a thing that is lying here."""
    return any(each.strength > 1 for each in _reached_for(draft, deeds(said)))


def _reached_for(draft: Draft, said: str) -> list[mentions.Mention]:
    named = (m for m in mentions.find(said, options.loose(draft.table)) if not m.is_aside)
    grabs_it = is_done_to_it(said, _REACHING)
    return [m for m in named if grabs_it or _REACHING.intersection(m.before)]


def snatched(draft: Draft, feat: Step) -> Call | None:
    """Taking the loose thing that a feat has just reached for."""
    said = deeds(draft.up_to(feat))
    wanted, grabs_it = _reached_for(draft, said), is_done_to_it(said, _REACHING)
    if not wanted or (_GOES_ON.search(said.partition(wanted[-1].phrase)[2]) and not grabs_it):
        return None
    return Call(tool="take", args={"thing": wanted[-1].option.id})


def _consulted(draft: Draft, step: Step) -> Step | None:
    """To ask an oracle of coral is to work it, where a beat waits on that roll."""
    if step.tool != "talk" or SPEECH.search(step.words):
        return None
    table, turning = draft.table, addressee.turning(step)
    here = [*options.things(table.state.scene.things), *options.others(table, draft.actor)]
    asked = [m.option for m in mentions.find(turning, here) if "ask" in m.before[-2:]][:1]
    for thing in (option for option in asked if option.id not in table.state.characters):
        beats = (beat for _, beat in director.waiting(table) if thing.id in beat.at)
        if move := next(filter(None, (_feat(table, beat, step) for beat in beats)), None):
            return replace(
                step, tool=move, act="meddle", target=thing.label, odds={}, insisted=True
            )
    return None


def _foreseen(draft: Draft, step: Step) -> Step | None:
    """A small deed is a feat, where the scene has it as a stunt and a beat waits on its roll."""
    table, said = draft.table, deeds(step.words)
    things = options.things(table.state.scene.things if step.act == "act" else ())
    named = {each.option.id for each in mentions.find(said, things)}
    stunts = table.adventure.place(table.state.scene.id).stunts
    asks = [ask for stunt in stunts if named.intersection(stunt.at) for ask in stunt.asks]
    verbs = [[word for word in words(ask) if word not in mentions.FILLER][:1] for ask in asks]
    if not any(phrases.mentions(said, verb[0]) for verb in verbs if verb):
        return None
    beats = (beat for _, beat in director.waiting(table) if named.intersection(beat.at))
    move = next(filter(None, (_feat(table, beat, step) for beat in beats)), None)
    return replace(step, tool=move, act="feat", odds={}) if move else None


def _feat(table: Table, beat: Beat, step: Step) -> str | None:
    """The likeliest of the feats that would set a beat off."""
    feats = [name for name, tool in table.game.tools.items() if is_feat(tool)]
    fitting = [name for name in feats if "roll" in beat.moves or name in beat.moves]
    return max(fitting, key=lambda name: step.odds.get(name, 0), default=None)


def _theft(draft: Draft, step: Step) -> Step | None:
    """To take what is on someone who is up and about is a feat, and makes up no new thing."""
    table, said = draft.table, deeds(step.words)
    known = [*options.things(table.state.scene.things), *options.others(table, draft.actor)]
    if step.tool != "take" or not (
        (_ON_SOMEONE.search(said) and draft.listener) or pickings.picks_a_pocket(step)
    ):
        return None
    is_of_a_thing = any(
        m.option.id not in table.state.characters for m in mentions.find(said, known)
    )
    if is_of_a_thing or (errands.body(draft, step) and not draft.aimed(WHOM, said)):
        return None
    move = likeliest_feat(table.game, step.odds)
    return replace(step, tool=move, act="feat", odds={}) if move else None


def _feat_for(draft: Draft, step: Step) -> Step | None:
    """The roll that would win what the player reaches for, if it is not simply lying here."""
    table, state = draft.table, draft.table.state
    if draft.guessing or not (
        step.tool in ("take", "look") or is_feat(table.game.tools[step.tool])
    ):
        return None
    free = [*options.loose(table), *options.carried(table, draft.actor)]
    things = {thing.id: thing.name for thing in state.scene.things}
    for beat in table.adventure.place(state.scene.id).beats:
        if not (beat.gives and beat.allows(state.facts)):
            continue
        held = [Option(id=id, label=item_named(table, id).name) for id in beat.gives]
        named = mentions.find(deeds(step.words), [*held, *free])
        wanted = [m for m in named if _REACHING.intersection(m.before) or step.tool == "take"]
        holder = next((things[id] for id in beat.at if id in things), None)
        move = _feat(table, beat, step)
        is_guarded = wanted and all(m.option not in free for m in wanted)
        if is_guarded and move and (holder or not beat.at):
            return replace(step, tool=move, target=holder or "", using="", odds={}, insisted=True)
    return None
