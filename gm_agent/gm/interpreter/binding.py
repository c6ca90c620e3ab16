"""Turns a step into a call, with an id in each slot that the player's words settle."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.base import phrases
from gm_agent.base.text import stem, words
from gm_agent.gm.interpreter import addressee, mentions, naming, objects
from gm_agent.gm.interpreter.acts import SPOKEN
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.judging import judged
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.rehearsal import is_weapon
from gm_agent.gm.interpreter.step import Step, brief, deeds
from gm_agent.gm.interpreter.trimming import wields_scenery
from gm_agent.tools import options, slots
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Option
from gm_agent.tools.tool import MAX_TEXT, Args, Call, Slot, Tool
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import GROUND, prop

_AIMED = ("target", "subject", "exit", "thing")
_USED = ("weapon", "item", "remedy", "spell")
_HELPING = re.compile(r"(?i)\b(?:help|assist|together|back(?:s|ing)? me|cover(?:s|ing)? me|aid)")
_GRABBING = frozenset(("grab", "snatch", "seize", "steal", "wrest", "wrestle", "take", "get"))
_SOME = frozenset(("a", "an", "one", "some", "couple", "few", "handful", "piece"))
_NEAR = 0.35
_CHARM = "cha"
_THREAT = "threat"


class Unlisted(Refused):
    """The player named someone or something that the state does not have here."""

    def __init__(self, reason: str, name: str) -> None:
        super().__init__(reason)
        self.name = name


class Misfit(Unlisted):
    """The player named something in the scene that this tool cannot be aimed at."""


class NotToBeHad(Refused):
    """The story's own "no", after which no other reading is tried."""


class Unheard(Misfit):
    """Words for an animal, or for the empty air, which no person is made up to answer."""


def bind(draft: Draft, step: Step, opinion: Opinion) -> Call:
    """Raises `Refused` if the step names someone or something that is not there."""
    table, args = draft.table, Args()
    tool = table.game.tools[step.tool]
    _require_the_kind_named(draft, step, tool)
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
        if step.act == "lie" and _CHARM in phrasing.slots[slot.name]:
            step = replace(step, judged={slot.name: _CHARM})
        return judged(draft, step, slot, phrasing.slots[slot.name], opinion)
    offered = slot.options(table, actor)
    if slot.name == "helper":
        offered = [o for o in offered if o.id != args.get("target") and not o.refusal]
        found = mentions.find(step.words, offered) if _HELPING.search(step.words) else []
        return found[0].option.id if found else None
    if slot.name == "leverage":
        return _leverage(step, offered)
    if slot.name == "amount":
        return (
            next((m.option.id for m in mentions.find(step.words, offered)), None)
            if args.get("leverage")
            else None
        )
    if slot.name == "prize":
        return _prize(step, offered)
    if slot.name == "exit" and not (draft.guessing or step.insisted):
        _require_a_way(draft, step, offered, opinion)
    if step.act == "drop" and slot.name == "target":
        return GROUND
    if step.act == "buy" and slot.name == "paid":
        return offered[0].id
    if slot.name == "target" and (tool.name == "talk" or is_spoken(tool) or step.act in SPOKEN):
        option = _hearer(draft, step, tool, offered, opinion)
    elif slot.name in _AIMED:
        option = _target(draft, step, tool, slot, offered)
    else:
        option = _means(draft, step, slot, offered)
    if value := option.id if option else slots.implied(table, actor, slot, args):
        return value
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


def _leverage(step: Step, offered: Sequence[Option]) -> str | None:
    """A threat, or the thing that is offered."""
    if step.act != "offer":
        return _THREAT if step.act == "threat" else None
    goods = [option for option in offered if option.id != _THREAT]
    return next((m.option.id for m in mentions.find(step.words, goods) if not m.is_aside), None)


def _prize(step: Step, offered: Sequence[Option]) -> str | None:
    """What a fight is for. Scenery, and a thing snatched up to hit someone with, are not."""
    if phrases.mentions(step.words, "with it"):
        return None
    named = (m for m in mentions.find(step.words, offered) if "my" not in m.before)
    return next((m.option.id for m in named if _GRABBING.intersection(m.before)), None)


def _require_a_way(draft: Draft, step: Step, ways: Sequence[Option], opinion: Opinion) -> None:
    """A place that is none of the ways is never swapped for one."""
    name = objects.place(step.words, opinion.embed)
    if name and not mentions.find(name, ways):
        last = len(words(step.words.lower().partition(name)[0]))
        if not any(m.strength > 1 and m.start > last for m in mentions.find(step.words, ways)):
            raise (Misfit if _is_a_fixture(draft, name) else Unlisted)(_no_way(draft, name), name)


def _hearer(
    draft: Draft, step: Step, tool: Tool, offered: Sequence[Option], opinion: Opinion
) -> Option | None:
    if option := addressee.named(draft, step):
        if option.id not in {each.id for each in offered}:
            raise Refused(option.refusal or _out_of_bounds(draft, tool, option))
        return option
    if not draft.guessing:
        turning, state = addressee.turning(step), draft.table.state
        here = listed([who.name for who in state.standing("foe", "neutral", "ally")])
        if name := objects.person(draft, step, turning, opinion.embed):
            reason = f"There is no “{name}” here." + (f" Here: {here}." if here else "")
            is_a_beast = stem(words(name)[-1]) in map(stem, nouns()["animals"])
            raise (Unheard if is_a_beast else Unlisted)(reason, name)
        if step.act and len(state.standing("foe", "neutral", "ally", "party")) == 1:
            raise Unheard("There is nobody here to hear it.", "")
    return addressee.assumed(draft, step, offered)


def _is_a_fixture(draft: Draft, name: str) -> bool:
    return bool(mentions.find(name, options.things(draft.table.state.scene.things)))


def _target(
    draft: Draft, step: Step, tool: Tool, slot: Slot, offered: Sequence[Option]
) -> Option | None:
    people = naming.everyone(draft)
    loose = [option for option in offered if not option.refusal]
    if slot.name == "thing" and not naming.exactly(step.target, loose) and not draft.guessing:
        own = naming.exactly(step.target, _carried(draft))
        if own and naming.is_the_player_s(step.target, step):
            raise Refused(f"{draft.actor.name} already has {the(own.label)}.")
    at_people = slot.name == "target" and (slot.default is not None or slot.required)
    # Look among everyone first, so that "I stab Odo" is never taken to mean someone else.
    among = list({option.id: option for option in (*people, *offered)}.values())
    option = naming.aimed(draft, step, among if at_people else offered)
    if option and any(m.is_passed_over for m in mentions.find(step.words, [option])):
        option = None if slot.name == "thing" else option
    named = option and (step.insisted or mentions.find(step.words, [option]))
    if option and named and option not in offered:
        raise Refused(option.refusal or _out_of_bounds(draft, tool, option))
    if option and named and slot.name == "thing" and option.refusal and not draft.guessing:
        # The heap cannot be carried off, and one suitcase from it can.
        found = mentions.find(step.words, [option])
        part = next((m for m in found if _SOME & set(m.before) or _is_a_part(draft, m)), None)
        if part and not step.insisted:
            raise Misfit(option.refusal, part.phrase)
    if option and named:
        return option
    unfitted = not naming.exactly(step.target, offered) and not naming.exactly(step.using, offered)
    name = step.target if unfitted and naming.is_the_player_s(step.target, step) else ""
    if slot.name == "thing" and not (name or option):
        name = objects.thing(step.words)
    if tool.harms and not draft.guessing and (thing := naming.struck_thing(draft, step)):
        raise Misfit(f"{tool.title} is for people, and “{thing}” is not one.", thing)
    if tool.harms:
        name = "" if naming.pronoun(step.words) else naming.stranger(draft, step.words) or name
    if name and not draft.guessing and (at_people or slot.name in ("exit", "thing")):
        is_new = re.search(rf"(?i)\b(?:an?|some|another) (?:\w+ )?{re.escape(name)}", step.words)
        _refuse_unknown(draft, tool, slot, name, None if is_new else option)
    return option if option in offered else None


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
    elif guess and name.islower() and not _is_scenery(draft, name):
        return  # "The mutt" may well be the dog, and the player is asked before any blow.
    else:
        here = listed([who.name for who in state.standing("foe", "neutral", "ally")])
        reason = f"There is no “{name}” here." + (f" Here: {here}." if here else "")
    raise (Misfit if _is_scenery(draft, name) else Unlisted)(reason, name)


def _no_way(draft: Draft, name: str) -> str:
    ways = listed([the(way.name) for way in draft.table.state.scene.exits], "or") or "nowhere yet"
    return f"No way leads from here to “{name}”. {draft.actor.name} can go to {ways}."


def _is_scenery(draft: Draft, name: str) -> bool:
    table = draft.table
    scene = table.state.scene
    told = (scene.text, draft.lately, *(who.description for who in table.state.present))
    seen = " ".join((*told, *table.adventure.place(scene.id).details, *table.state.names_here))
    return any(phrases.mentions(seen, word) for word in set(words(name)) - mentions.FILLER)


def _means(draft: Draft, step: Step, slot: Slot, offered: Sequence[Option]) -> Option | None:
    if step.insisted and (meant := naming.exactly(step.using, offered)):
        return meant
    if slot.name == "weapon" and step.manner:
        step = replace(step, words=f"{step.manner} {step.words}")
    if slot.name == "item":
        verbs = [each.option for each in mentions.find(step.words, offered) if each.is_a_verb]
        offered = [option for option in offered if option not in verbs]
    # The jacket that is swapped for armor is not the one to put on, and snow is no spell.
    named = mentions.find(step.words, offered)
    other = any(not each.option.refusal and each.strength > 1 for each in named)
    passing = [
        each.option
        for each in named
        if each.option.refusal
        and (other if draft.actor.item(each.option.id) else _is_only_scenery(draft, each))
    ]
    if found := naming.used(step, [option for option in offered if option not in passing]):
        return found.option
    if slot.name not in _USED:
        return None
    if step.tool == "give" and (awaited := _awaited(draft, step, offered)):
        return awaited
    name = step.using
    claimed = naming.is_the_player_s(name, step) and phrases.mentions(step.words, f"my {name}")
    if claimed and not draft.guessing and not naming.exactly(name, _carried(draft)):
        raise Refused(f"{draft.actor.name} has no {name}.{_instead(offered)}")
    if slot.name == "weapon":
        # A stool does what a fist does. Else the model's guess is no better than what is in hand.
        makeshift = naming.is_the_player_s(name, step) and phrases.mentions(step.words, f"a {name}")
        makeshift = (makeshift and not is_weapon(name.split()[-1])) or wields_scenery(draft)
        makeshift = makeshift or naming.moves_scenery(draft, step)
        return naming.exactly("fists", offered) if makeshift else None
    return naming.exactly(name, offered) or naming.exactly(step.target, offered)


def _awaited(draft: Draft, step: Step, carried: Sequence[Option]) -> Option | None:
    """In "I give it back", the thing that the adventure is waiting for."""
    beats = draft.table.adventure.place(draft.table.state.scene.id).beats
    wanted = [o for o in carried if any("give" in b.moves and o.id in b.at for b in beats)]
    return wanted[0] if len(wanted) == 1 and "it" in words(deeds(step.words)) else None


def _is_only_scenery(draft: Draft, mention: mentions.Mention) -> bool:
    by_name = mention.phrase in mention.option.label.lower()
    return not by_name and (wields_scenery(draft) or _is_scenery(draft, mention.phrase))


def _require_the_kind_named(draft: Draft, step: Step, tool: Tool) -> None:
    """A potion of flying is not the healing potion, though the word "potion" fits both."""
    if draft.guessing or tool.move == "none" or tool.harms:
        return
    for found in mentions.find(step.words, _carried(draft)):
        kind = re.search(rf"(?i)\b{re.escape(found.phrase)} of (\w+)", step.words)
        described = words(step.using)
        before = found.before[-1] if found.before and found.before[-1] in described else ""
        word = (kind[1] if kind else before).lower()
        if word and not tool.rolls and not _describes(draft, word, found.option, tool):
            name = kind[0] if kind else f"{word} {found.phrase}"
            raise Refused(f"{draft.actor.name} has no {name}, only {the(found.option.label)}.")


def _describes(draft: Draft, word: str, option: Option, tool: Tool) -> bool:
    """Whether the game itself ever calls the item so, or the word says nothing of its kind."""
    phrasing = draft.table.game.phrasings.get(tool.name)
    known = " ".join((option.label, tool.description, *(phrasing.examples if phrasing else ())))
    return word in mentions.FILLER or phrases.mentions(f"{known} last only spare health", word)


def _carried(draft: Draft) -> list[Option]:
    return [Option(id=item.id, label=item.name) for item in draft.actor.items]


def _instead(offered: Sequence[Option]) -> str:
    legal = listed([option.label for option in offered if not option.refusal], "or")
    return f" Try: {legal}." if legal else ""


def _nearest(said: str, offered: Sequence[Option], opinion: Opinion) -> str | None:
    """The option that is meant though not named, if one stands out."""
    legal = [option for option in offered if not option.refusal]
    if len(legal) < 2:
        return None
    vectors = opinion.embed([said, *(", ".join((o.label, *o.words)) for o in legal)])
    nearness = vectors[1:] @ vectors[0]
    second, best = nearness.argsort()[-2:]
    return legal[best].id if nearness[best] > max(_NEAR, nearness[second] + 0.1) else None
