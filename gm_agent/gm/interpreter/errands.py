"""Steps that come to several calls, or to none: a journey, an armful, a thing already held."""

import re
from dataclasses import replace
from itertools import pairwise

from gm_agent.base.text import words
from gm_agent.gm import byways
from gm_agent.gm.interpreter import mentions, naming, routes
from gm_agent.gm.interpreter.draft import Draft, Voiced
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.rehearsal import is_weapon
from gm_agent.gm.interpreter.step import SCENE, Step, deeds
from gm_agent.tools import options
from gm_agent.tools.names import the
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import in_sight

_THE_LOT = re.compile(r"(?i)\b(?:both|all|everything|the lot)\b")
_LOOKS_FOR = re.compile(r"(?i)\b(?:(?:look|search|hunt)\w* (?:\w+ )?for|find) ((?:\w+ ?){1,4}\b)")
_A_BODY = re.compile(r"(?i)\b(?:body|bodies|corpses?|pockets)\b")
_PUTS = frozenset("put set place lay slot return tip drop".split())
_TAKEN_FROM = frozenset("from off in on under behind beside with into".split())


def travelled(draft: Draft, step: Step, voiced: Voiced) -> bool:
    """Through places that are known, and no farther than the first that is not."""
    if not (route := routes.named(draft.table, step.words)):
        return False
    for to in route.steps:
        is_known = scenes.is_visited(draft.table.state, to)
        draft.run(voiced(draft, Call(tool="go", args={"exit": to})))
        if draft.stopped or not is_known or scenes.in_the_way(draft.table):
            break
    if draft.table.state.scene.id != route.steps[-1] and not draft.stopped:
        draft.stopped = True
        if not scenes.in_the_way(draft.table):  # Or it is plain why they go no farther.
            draft.refusal = f"The way to {the(route.goal)} leads on from here."
    return True


def is_on_the_way(draft: Draft, step: Step) -> bool:
    """The bridge in "over the bridge and on to the lair" is no side trip."""
    table, rest = draft.table, deeds(draft.said.partition(step.words)[2])
    ways = options.things(table.state.scene.exits)
    named = any(each.strength > 1 for each in mentions.find(rest, ways))
    return named or routes.named(table, rest) is not None


def seeks_a_place(draft: Draft, step: Step) -> bool:
    """To look for the kitchen is to go there, and to look for the trunk is not."""
    sought = _LOOKS_FOR.search(deeds(step.words))
    if not sought or mentions.find(sought[1], in_sight(draft.table, draft.actor)):
        return False
    name = sought[1].lower().strip()
    return any(map(name.endswith, byways.places_in(draft.table, name)))


def peeked_through(draft: Draft, step: Step) -> str | None:
    """The way that a step listens at or looks through, if the adventure says what that gets."""
    table, said = draft.table, deeds(draft.said)
    if step.tool not in ("look", "pause", SCENE) or not has_verb(said, "peeking"):
        return None
    ways = table.adventure.place(table.state.scene.id).exits
    unseen = {way.to for way in ways if way.glimpse and not scenes.is_visited(table.state, way.to)}
    here = in_sight(table, draft.actor)
    if any(each.option in here and each.strength >= 1 for each in mentions.find(step.words, here)):
        return None
    named = mentions.find(said, options.things(table.state.scene.exits))
    return next((the(m.option.label) for m in named if m.option.id in unseen), None)


def took_several(draft: Draft, step: Step) -> bool:
    """Each thing that is named, or "both", or "everything"."""
    loose = options.loose(draft.table)
    found = [each for each in mentions.find(deeds(step.words), loose) if not each.is_aside]
    found = [m for m in found if _TAKEN_FROM.isdisjoint(m.before[-2:]) and "out" not in m.before]
    # Of the things that one name fits, only one is meant.
    wanted = list({each.start: each.option.id for each in found}.values())
    if not wanted and _THE_LOT.search(step.words):
        told = [each.option.id for each in mentions.find(draft.lately, loose)]
        wanted = told if len(set(told)) > 1 else [option.id for option in loose]
    if len(set(wanted)) < 2:
        return False
    for thing in dict.fromkeys(wanted):
        draft.run(Call(tool="take", args={"thing": thing}))
    return True


def is_needless(draft: Draft, step: Step) -> bool:
    """Whether a taking or a putting down would move nothing that the state keeps track of."""
    said, table = deeds(step.words), draft.table
    loose = mentions.find(said, options.loose(table))
    own = mentions.find(said, options.carried(table, draft.actor))
    if loose and not own:
        return all(each.is_passed_over for each in loose) and step.act != "buy"
    if step.act == "drop":
        return not own and not re.search(r"(?i)\bit\b", said)
    first = mentions.find(
        said, [*options.things(table.state.scene.things), *(m.option for m in own)]
    )
    is_held = bool(own) and not loose and own[0].start == first[0].start
    return step.act == "take" and is_held and not own[0].is_someone_elses


def body(draft: Draft, step: Step) -> Option | None:
    """Whom of the fallen a step names, which takes no roll to search."""
    fallen = options.fallen(draft.table)
    named = [each.option for each in mentions.find(step.words, fallen)]
    unnamed = fallen[-1:] if _A_BODY.search(step.words) else []
    return next(iter(named or unnamed), None)


def is_awaited(draft: Draft, step: Step) -> bool:
    """Whether a small deed puts down something that the adventure is waiting for."""
    beats = draft.table.adventure.place(draft.table.state.scene.id).beats
    wanted = {id for beat in beats if "give" in beat.moves for id in beat.at}
    carried, said = options.carried(draft.table, draft.actor), deeds(step.words)
    own = [option for option in carried if option.id in wanted]
    puts = any(not _PUTS.isdisjoint(each.before) for each in mentions.find(said, own))
    puts_it = any(verb in _PUTS and it == "it" for verb, it in pairwise(words(said)))
    puts_it = puts_it and bool(mentions.find(draft.said, own))
    return (puts or puts_it) and step.act in ("act", "look", "meddle")


def pick_up_first(draft: Draft, step: Step) -> None:
    """To hand over what is lying here, or to fight with it, is to pick it up as well."""
    loose = options.loose(draft.table)
    if step.tool != "give":
        loose = [option for option in loose if is_weapon(option.label.split()[-1])]
    whole = replace(step, words=f"{step.manner} {step.words}")
    named = naming.used(whole, [*options.carried(draft.table, draft.actor), *loose])
    if named and named.option in loose and not draft.actor.item(named.option.id):
        draft.run(Call(tool="take", args={"thing": named.option.id}))


def put_away_first(draft: Draft, call: Call) -> None:
    """Whatever is in use and has to come off, before a thing can be handed over or put on."""
    for item in draft.actor.items if draft.tried(call) is None else ():
        unequip = Call(tool="unequip", args={"item": item.id})
        if item.equipped and draft.tried(unequip, call) is not None:
            draft.run(unequip)
            return
