"""Handling things, which can come to several calls or to none: an armful, a thing already held."""

import re
from dataclasses import replace

from gm_agent.gm.interpreter import mentions, naming, pickings
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import has_verb, is_weapon
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.tools import events as ev
from gm_agent.tools import options, statement
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call
from gm_agent.tools.world import director
from gm_agent.tools.world.actions import gifts, heard, open_lines, prop
from gm_agent.tools.world.gm import item_named

_THE_LOT = re.compile(r"(?i)\b(?:both|all|everything|the lot)\b")
_KEEPS = re.compile(r"(?i)\b(?:and|then) (?:pocket|keep|take) (?:it|them|one)\b")
_A_BODY = re.compile(r"(?i)\b(?:body|bodies|corpses?|pockets)\b")
_HANDS = frozenset(("give", "gimme", "hand", "pass", "surrender"))
_TAKEN_FROM = frozenset("from off in on under behind beside with into".split())


def took_several(draft: Draft, step: Step) -> bool:
    """Each thing that is named, or "both", or "everything"."""
    loose = options.loose(draft.table)
    found = [each for each in mentions.find(deeds(step.words), loose) if not each.is_aside]
    found = [m for m in found if _TAKEN_FROM.isdisjoint(m.before[-2:]) and "out" not in m.before]
    # Of the things that one name fits, only one is meant.
    wanted = list({each.start: each.option.id for each in found}.values())
    if not wanted and _THE_LOT.search(step.words) and step.act != "buy":
        told = [each.option.id for each in mentions.find(draft.lately, loose)]
        wanted = told if len(set(told)) > 1 else [option.id for option in loose]
    if len(set(wanted)) < 2:
        return False
    for thing in dict.fromkeys(wanted):
        draft.run(Call(tool="take", args={"thing": thing}))
    return True


def other_half(draft: Draft, step: Step, done: Call) -> Call | None:
    """ "I read it and pocket it" is a look and a taking, whichever it was read as."""
    said, id = deeds(f"{step.words} {step.manner}"), done.args.get("thing", done.args.get("target"))
    if not id:
        return None
    if done.tool == "look" and _KEEPS.search(said):
        is_loose = any(thing.id == id for thing in options.loose(draft.table))
        return Call(tool="take", args={"thing": id}) if is_loose else None
    look = Call(tool="look", args={"target": id})
    is_wanted = done.tool == "take" and has_verb(said, "looking") and prop(draft.table, id)
    return look if is_wanted and not is_just_seen(draft, look) else None


def demanded(draft: Draft, step: Step) -> Call | None:
    """One who gives in to "hand over the crowbar" does so."""
    held = [Option(id=item.id, label=item.name) for _, item in gifts(draft.table)]
    named = (m for m in mentions.find(step.words, held) if _HANDS.intersection(m.before))
    return next((Call(tool="take", args={"thing": m.option.id}) for m in named), None)


def is_just_won(draft: Draft, step: Step) -> bool:
    """Whether the story has, in this very line, put what it reaches for in the player's hands."""
    held = mentions.find(deeds(step.words), options.carried(draft.table, draft.actor))
    is_only_that = held and not mentions.find(deeds(step.words), options.loose(draft.table))
    return bool(is_only_that) and director.has_paid_off(draft.table.events)


def is_just_seen(draft: Draft, call: Call) -> bool:
    """Whether it is a look at something that this line has looked at, or a roll has changed."""
    seen = {done.args.get("target") for done in draft.calls if done.tool == "look"}
    # A view, or the first sight of a place that was made up, has shown all that there is.
    is_shown = any("afar" in done.args or done.tool == "add_place" for done in draft.calls)
    if call.tool == "look" and is_shown:
        return True
    events = draft.table.events
    if director.has_paid_off(events) and any(isinstance(event, ev.Rolled) for event in events):
        told = " ".join(event.text for event in events if statement.is_written(event))
        things = options.things(draft.table.state.scene.things)
        seen |= {each.option.id for each in mentions.find(told, things) if each.strength > 1}
        seen |= {done.args.get("target") for done in draft.calls}
    return call.tool == "look" and call.args.get("target", "") in seen


def asked_for(draft: Draft, step: Step) -> bool:
    """To buy or take what someone here would hand over is to ask them for it."""
    table = draft.table
    if mentions.find(deeds(step.words), options.loose(table)):
        return False
    for who in table.state.standing("neutral", "ally"):
        for number, line in open_lines(table, who).items():
            wares = [Option(id=id, label=item_named(table, id).name) for id in line.gives]
            if heard(who, number) not in table.state.flags and mentions.find(step.words, wares):
                draft.run(Call(tool="talk", args={"target": who.id, "lines": number}))
                return True
    return False


def is_needless(draft: Draft, step: Step) -> bool:
    """Whether a taking or a putting down would move nothing that the state keeps track of."""
    said, table = deeds(step.words), draft.table
    loose = mentions.find(said, options.loose(table))
    own = mentions.find(said, options.carried(table, draft.actor))
    if loose and not own:
        return all(each.is_passed_over for each in loose) and step.act != "buy"
    wanted = pickings.wanted(draft, said)
    if not (loose or own) and has_verb(wanted.head if wanted else said, "body"):
        return True
    if step.act == "drop":
        return not own and not re.search(r"(?i)\bit\b", said)
    first = mentions.find(
        said, [*options.things(table.state.scene.things), *(m.option for m in own)]
    )
    is_held = bool(own) and not loose and own[0].start == first[0].start
    return step.act == "take" and is_held and not own[0].is_someone_elses


def fixture(draft: Draft, step: Step) -> Option | None:
    """What a step reaches for, if it cannot be carried off and so can only be looked at."""
    fixed = options.things([it for it in draft.table.state.scene.things if not it.loose])
    named = (each.option for each in mentions.find(deeds(step.words), fixed))
    return next((thing for thing in named if prop(draft.table, thing.id)), None)


def is_picked_up(draft: Draft, step: Step) -> bool:
    """To put on or shoulder what is lying here is to take it."""
    own = mentions.find(step.words, options.carried(draft.table, draft.actor))
    return bool(mentions.find(step.words, options.loose(draft.table))) and not own


def is_taken_up(draft: Draft, step: Step) -> bool:
    """Whether it turns to something that is carried and not in use: "back to the pistol"."""
    spare = {item.id for item in draft.actor.items if not item.equipped}
    named = mentions.find(step.words, options.carried(draft.table, draft.actor))
    return any(m.is_bound_for and m.option.id in spare for m in named[:1])


def body(draft: Draft, step: Step) -> Option | None:
    """Whom of the fallen a step names, which takes no roll to search."""
    fallen = options.fallen(draft.table)
    named = [each.option for each in mentions.find(step.words, fallen)]
    unnamed = fallen[-1:] if _A_BODY.search(step.words) else []
    return next(iter(named or unnamed), None)


def pick_up_first(draft: Draft, step: Step) -> None:
    """To hand over what is lying here, or to fight with it, is to pick it up as well."""
    loose = options.loose(draft.table)
    if step.tool != "give":
        loose = [option for option in loose if is_weapon(option.label.split()[-1])]
    else:
        loose += [
            Option(id=i.id, label=i.name) for who, i in gifts(draft.table) if who.side == "ally"
        ]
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
