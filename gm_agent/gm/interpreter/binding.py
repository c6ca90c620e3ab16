"""Turns a step into a call, with an id in each slot that the player's words settle."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.base import phrases
from gm_agent.gm.interpreter import (
    addressee,
    bystanders,
    gifts,
    means,
    mentions,
    naming,
    outings,
    pickings,
    routes,
)
from gm_agent.gm.interpreter.acts import SPOKEN
from gm_agent.gm.interpreter.aims import Aim
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.judging import judged
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.gm.interpreter.nouns import is_a_beast, is_a_crowd
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.step import Step, brief
from gm_agent.gm.interpreter.unlisted import Anyone, Misfit, Unheard, Unlisted, is_scenery
from gm_agent.tools import options, slots
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Option
from gm_agent.tools.tool import MAX_TEXT, Args, Call, Slot, Tool
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import GROUND, prop

_AIMED = ("target", "subject", "exit", "thing")
_HELPING = re.compile(r"(?i)\b(?:help|assist|together|back(?:s|ing)? me|cover(?:s|ing)? me|aid)")
_SOME = frozenset(("a", "an", "one", "some", "couple", "few", "handful", "piece", "bunch", "those"))
_NEAR = 0.35
_STATS = {"lie": "cha", "sneak": "dex", "flee": "dex"}
_POTION = "potion"


def bind(draft: Draft, step: Step, opinion: Opinion) -> Call:
    """Raises `Refused` if the step names someone or something that is not there."""
    table, args = draft.table, Args()
    tool = table.game.tools[step.tool]
    means.require_the_kind_named(draft, step, tool)
    for slot in tool.slots:
        settled = slot.settled and slot.settled(table, draft.actor, args)
        if value := settled or _value(draft, step, tool, slot, args, opinion):
            args[slot.name] = value
    return Call(tool=tool.name, args=args, actor=draft.actor_id)


def _value(
    draft: Draft, step: Step, tool: Tool, slot: Slot, args: Args, opinion: Opinion
) -> str | None:
    table, actor = draft.table, draft.actor
    if slot.spoken:
        return None
    if slot.options is None:
        return brief(step.words)[:MAX_TEXT]
    phrasing = table.game.phrasings.get(tool.name)
    if phrasing and slot.name in phrasing.slots:
        if (stat := _STATS.get(step.act, "")) in phrasing.slots[slot.name]:
            step = replace(step, judged={slot.name: stat})
        if slot.name == "mercy" and means.is_a_scuffle(draft, step, args):
            return "spare"
        return judged(draft, step, slot, phrasing.slots[slot.name], opinion)
    offered = slot.options(table, actor)
    if slot.name == "helper":
        offered = [o for o in offered if o.id != args.get("target") and not o.refusal]
        found = mentions.find(step.words, offered) if _HELPING.search(step.words) else []
        return found[0].option.id if found else None
    if slot.name == "leverage":
        return means.leverage(step, offered)
    if slot.name == "amount":
        return (
            next((m.option.id for m in mentions.find(step.words, offered)), None)
            if args.get("leverage")
            else None
        )
    if slot.name in ("objective", "aim") and means.is_at_a_weapon(draft, step, args):
        return "disarm"
    if slot.name == "prize":
        return means.prize(step, offered)
    if slot.name == "exit" and not (draft.guessing or step.insisted):
        if tool.name != "go" and (route := routes.named(table, step.words)):
            return route.steps[0]
        _require_a_way(draft, step)
    if step.act == "drop" and slot.name == "target":
        return GROUND
    if step.act == "buy" and slot.name == "paid" and table.state.standing("neutral", "ally"):
        return offered[0].id
    if slot.name == "target" and (tool.name == "talk" or is_spoken(tool) or step.act in SPOKEN):
        option = _hearer(draft, step, tool, offered, opinion)
    elif slot.name in _AIMED:
        option = _target(draft, step, tool, slot, offered)
    else:
        option = means.used(draft, step, slot, offered)
    if value := option.id if option else slots.implied(table, actor, slot, args):
        if value == _POTION and not (option or draft.guessing) and step.act == "heal":
            raise Refused(f"{actor.name} has nothing to dress a wound with, only a potion.")
        is_unnamed = slot.name == "weapon" and not (option or draft.guessing)
        return means.by_hand(step, value, offered) if is_unnamed else value
    nearest = _nearest(step.words, offered, opinion) if slot.required else None
    return nearest or (_onward(draft, offered) if slot.name == "exit" else None)


def _onward(draft: Draft, ways: Sequence[Option]) -> str | None:
    """With no way named, the only new one that has been opened, or else that is open."""
    state = draft.table.state
    shut = scenes.shut(draft.table.adventure, state)
    fresh = [way.id for way in ways if way.id not in shut and not scenes.is_visited(state, way.id)]
    gated = {way.to for way in draft.table.adventure.place(state.scene.id).exits if way.needs}
    fresh = [id for id in fresh if id in gated] or fresh
    return fresh[0] if len(fresh) == 1 else None


def _require_a_way(draft: Draft, step: Step) -> None:
    """A place that is none of the ways is never swapped for one."""
    if name := outings.place(draft, step):
        kind = Misfit if outings.is_a_fixture(draft, name) else Unlisted
        raise kind(_no_way(draft, name), name)


def _hearer(
    draft: Draft, step: Step, tool: Tool, offered: Sequence[Option], opinion: Opinion
) -> Option | None:
    if name := addressee.bystander(draft, step):
        raise (Unheard if is_a_beast(name) else Anyone)(f"There is no “{name}” here.", name)
    if option := addressee.named(draft, step):
        if option.id not in {each.id for each in offered}:
            raise Refused(option.refusal or _out_of_bounds(draft, tool, option))
        return option
    if not draft.guessing:
        turning, state = addressee.turning(step), draft.table.state
        here = listed([who.name for who in state.standing("foe", "neutral", "ally")])
        name = bystanders.person(draft, turning)
        if name and is_a_crowd(name) and here:  # It is said for the ears of whoever it is about.
            return next((m.option for m in mentions.find(step.words, offered)), None)
        if name:
            reason = f"There is no “{name}” here." + (f" Here: {here}." if here else "")
            raise (Unheard if is_a_beast(name) else Unlisted)(reason, name)
        if step.act and len(state.standing("foe", "neutral", "ally", "party")) == 1:
            raise Unheard("There is nobody here to hear it.", "")
    return addressee.assumed(draft, step, offered)


def _target(
    draft: Draft, step: Step, tool: Tool, slot: Slot, offered: Sequence[Option]
) -> Option | None:
    people = naming.everyone(draft)
    loose = [option for option in offered if not option.refusal]
    wanted = pickings.wanted(draft, step.words) if slot.name == "thing" else None
    if slot.name == "thing" and not naming.exactly(step.target, loose) and not draft.guessing:
        own = naming.exactly(step.target, options.carried(draft.table, draft.actor))
        is_the_price = own and any("with" in m.before for m in mentions.find(step.words, [own]))
        if is_the_price or (own and wanted and not wanted.is_among([own])):
            step = replace(step, target="")
        elif own and naming.is_the_player_s(step.target, step):
            raise Refused(f"{draft.actor.name} already has {the(own.label)}.")
    at_people = slot.name == "target" and (slot.default is not None or slot.required)
    # Look among everyone first, so that "I stab Odo" is never taken to mean someone else.
    among = list({option.id: option for option in (*people, *offered)}.values())
    option = naming.aimed(draft, step, among if at_people else offered)
    if tool.name == "give" and not mentions.find(step.words, offered) and not step.insisted:
        option = gifts.receiver(draft, step) or option
    if tool.name == "give" and not (option or draft.guessing) and (who := _far_off(draft, step)):
        raise Refused(f"{who} is not here.")
    if option and any(m.is_passed_over for m in mentions.find(step.words, [option])):
        option = None if slot.name == "thing" else option
    if step.act == "potion" and option not in offered:
        option = None  # Whoever else is named is only looking on.
    is_settled = step.insisted or draft.guessing
    if option and wanted and not (is_settled or _is_meant(step, option, wanted)):
        option = None
    named = option and (step.insisted or mentions.find(step.words, [option]))
    if option and named and option not in offered:
        raise Refused(option.refusal or _out_of_bounds(draft, tool, option))
    if slot.name == "thing" and option and named and not is_settled:
        _require_the_whole(draft, step, option, wanted)
    if option and named:
        return option
    unfitted = not naming.exactly(step.target, offered) and not naming.exactly(step.using, offered)
    name = step.target if unfitted and naming.is_the_player_s(step.target, step) else ""
    if wanted and (name or not option):
        name = pickings.thing(draft, wanted)
    if tool.name == "give" and naming.exactly(name, options.carried(draft.table, draft.actor)):
        name = ""  # That is the gift, and not whom it is for.
    if tool.harms and not draft.guessing and (thing := naming.struck_thing(draft, step)):
        raise Misfit(f"{tool.title} is for people, and “{thing}” is not one.", thing)
    if tool.harms:
        name = "" if naming.pronoun(step.words) else naming.stranger(draft, step.words) or name
    if name and not draft.guessing and (at_people or slot.name in ("exit", "thing")):
        is_new = re.search(rf"(?i)\b(?:an?|some|another) (?:\w+ )?{re.escape(name)}", step.words)
        _refuse_unknown(draft, tool, slot, name, None if is_new else option)
    return option if option in offered else None


def _is_meant(step: Step, option: Option, wanted: Aim) -> bool:
    """A tea for Tolliver is not Tolliver's watch."""
    is_named = any(each.strength >= 1 for each in mentions.find(step.words, [option]))
    is_vague = not (wanted.is_any or step.act == "buy")  # "The shiny thing" may be anything.
    return is_named or is_vague or wanted.is_among([option])


def _require_the_whole(draft: Draft, step: Step, option: Option, wanted: Aim | None) -> None:
    """The heap cannot be carried off, and one suitcase from it can."""
    if not option.refusal:
        return
    # "The smallest suitcase" is one from the heap, though "the suitcases" is a name for it.
    is_picked_out = wanted and wanted.name.split()[0].endswith("est")
    if wanted and (is_picked_out or not wanted.is_among([option])):
        raise Misfit(f"There is no “{wanted.name}” to be had here.", pickings.thing(draft, wanted))
    found = mentions.find(step.words, [option])
    parts = (m for m in found if _SOME & set(m.before) or _is_a_part(draft, m))
    if part := next(iter(found) if step.act == "buy" else parts, None):
        raise Misfit(option.refusal, pickings.thing(draft, wanted) if wanted else part.phrase)


def _far_off(draft: Draft, step: Step) -> str | None:
    """Someone of the adventure's, not yet met, who is named as the one to be given something."""
    name = naming.stranger(draft, step.words)
    is_an_owner = name and re.search(rf"(?i)\b{name}['’]?s\b", step.words)
    return name if name and name.istitle() and not is_an_owner else None


def _is_a_part(draft: Draft, mention: mentions.Mention) -> bool:
    """The kettle of a camp: not the thing's name, and something that its text tells of."""
    whole = prop(draft.table, mention.option.id)
    told = whole and phrases.mentions(whole.text, f"a {mention.phrase}")
    return bool(told) and not phrases.mentions(mention.option.label, mention.phrase)


def _out_of_bounds(draft: Draft, tool: Tool, option: Option) -> str:
    whose = ", who is another player's character" if draft.table[option.id].is_player else ""
    return f"{tool.title} cannot be aimed at {option.label}{whose}."


def _refuse_unknown(draft: Draft, tool: Tool, slot: Slot, name: str, guess: Option | None) -> None:
    state = draft.table.state
    if slot.name == "exit":
        reason = _no_way(draft, name)
    elif slot.name == "thing":
        loose = listed([the(thing.name) for thing in state.scene.things if thing.loose])
        reason = f"There is no “{name}” here to take." + (f" Loose here: {loose}." if loose else "")
        for who in state.standing("foe", "neutral", "ally"):
            if held := naming.exactly(name, options.carried(draft.table, who)):
                raise Refused(f"{who.name} has {the(held.label)}, and is keeping hold of it.")
    elif guess and name.islower() and not is_scenery(draft, name):
        return  # "The mutt" may well be the dog, and the player is asked before any blow.
    else:
        here = listed([who.name for who in state.standing("foe", "neutral", "ally")])
        reason = f"There is no “{name}” here." + (f" Here: {here}." if here else "")
    raise (Misfit if is_scenery(draft, name) else Unlisted)(reason, name)


def _no_way(draft: Draft, name: str) -> str:
    ways = listed([the(way.name) for way in draft.table.state.scene.exits], "or") or "nowhere yet"
    return f"No way leads from here to “{name}”. {draft.actor.name} can go to {ways}."


def _nearest(said: str, offered: Sequence[Option], opinion: Opinion) -> str | None:
    """The option that is meant though not named, if one stands out."""
    legal = [option for option in offered if not option.refusal]
    if len(legal) < 2:
        return None
    vectors = opinion.embed([said, *(", ".join((o.label, *o.words)) for o in legal)])
    nearness = vectors[1:] @ vectors[0]
    second, best = nearness.argsort()[-2:]
    return legal[best].id if nearness[best] > max(_NEAR, nearness[second] + 0.1) else None
