"""Works out what a step is done with: the weapon, the item or the offer that the player names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_agent.base import phrases
from gm_agent.base.text import stem, words
from gm_agent.gm.interpreter import gifts, mentions, naming
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.nouns import has_verb, is_weapon
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.gm.interpreter.trimming import wields_scenery
from gm_agent.gm.interpreter.unlisted import is_scenery
from gm_agent.tools import options
from gm_agent.tools.names import listed, the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Args, Slot, Tool

_USED = ("weapon", "item", "remedy", "spell")
_GRABBING = frozenset(("grab", "snatch", "seize", "steal", "wrest", "wrestle", "take", "get"))
_IN_WORDS = ("threat", "plea")


def used(draft: Draft, step: Step, slot: Slot, offered: Sequence[Option]) -> Option | None:
    if step.insisted and (meant := naming.exactly(step.using, offered)):
        return meant
    if slot.name == "weapon" and (lead := step.manner or _table_talk_before(draft, step)):
        step = replace(step, words=f"{lead} and then I {step.words}")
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
    foes = draft.table.state.standing("foe")
    passing += [
        each.option
        for each in named
        if each.option.refusal
        and "my" not in each.before
        and any(foe.item(each.option.id) for foe in foes)
    ]
    if found := naming.used(step, [option for option in offered if option not in passing]):
        return found.option
    if slot.name not in _USED:
        return None
    if step.tool == "give" and (awaited := gifts.implied(draft, step)):
        return awaited
    name = step.using
    claimed = naming.is_the_player_s(name, step) and phrases.mentions(step.words, f"my {name}")
    if (
        claimed
        and not draft.guessing
        and not naming.exactly(name, options.carried(draft.table, draft.actor))
    ):
        raise Refused(f"{draft.actor.name} has no {name}.{_instead(offered)}")
    if slot.name == "weapon":
        # A stool does what a fist does. Else the model's guess is no better than what is in hand.
        makeshift = naming.is_the_player_s(name, step) and phrases.mentions(step.words, f"a {name}")
        makeshift = (makeshift and not is_weapon(name.split()[-1])) or wields_scenery(draft)
        makeshift = makeshift or naming.moves_scenery(draft, step)
        return naming.exactly("fists", offered) if makeshift else None
    return naming.exactly(name, offered) or naming.exactly(step.target, offered)


def _table_talk_before(draft: Draft, step: Step) -> str:
    """In "back to the pistol, two shots", only what was dropped as no step names the weapon."""
    return "" if draft.calls else deeds(draft.said.partition(step.words or draft.said)[0]).strip()


def by_hand(step: Step, weapon: str, offered: Sequence[Option]) -> str:
    """A knee or a shove is not made with the pistol, though that is what is in the hand."""
    is_bodily = step.act == "strike" and not has_verb(step.words, "attacking")
    fists = is_bodily and has_verb(weapon, "shot") and naming.exactly("fists", offered)
    return fists.id if fists else weapon


def is_a_scuffle(draft: Draft, step: Step, args: Args) -> bool:
    """Nobody means to kill with a shove, or a boot in the back."""
    victim = draft.table.state.characters.get(args.get("target", ""))
    is_armed = any(map(is_weapon, words(step.words))) or has_verb(step.words, "attacking")
    is_bodily = has_verb(step.words, "shoving") or args.get("weapon") == "fists"
    return bool(victim and is_bodily and not is_armed)


def require_the_kind_named(draft: Draft, step: Step, tool: Tool) -> None:
    """A potion of flying is not the healing potion, though the word "potion" fits both."""
    if draft.guessing or tool.move == "none" or tool.harms:
        return
    for found in mentions.find(step.words, options.carried(draft.table, draft.actor)):
        kind = re.search(rf"(?i)\b{re.escape(found.phrase)} of (\w+)", step.words)
        described = words(step.using)
        before = found.before[-1] if found.before and found.before[-1] in described else ""
        word = (kind[1] if kind else before).lower()
        if word and not tool.rolls and not _describes(draft, word, found.option, tool):
            name = kind[0] if kind else f"{word} {found.phrase}"
            raise Refused(f"{draft.actor.name} has no {name}, only {the(found.option.label)}.")


def leverage(step: Step, offered: Sequence[Option]) -> str | None:
    """A threat, an argument, or the thing that is offered."""
    if step.act != "offer":
        return step.act if step.act in _IN_WORDS else None
    goods = [option for option in offered if option.id not in _IN_WORDS]
    named = mentions.find(f"{step.words} {step.manner}", goods)
    return next((m.option.id for m in named if not m.is_aside), None)


def prize(step: Step, offered: Sequence[Option]) -> str | None:
    """What a fight is for. Scenery, and a thing snatched up to hit someone with, are not."""
    if phrases.mentions(step.words, "with it"):
        return None
    named = (m for m in mentions.find(step.words, offered) if "my" not in m.before)
    return next((m.option.id for m in named if _GRABBING.intersection(m.before)), None)


def is_at_a_weapon(draft: Draft, step: Step, args: Args) -> bool:
    """ "I cut his club in two" is aimed at the club, and "I duck his club" is not."""
    foe = draft.table.state.characters.get(args.get("target", ""))
    if not foe or draft.guessing:
        return False
    said, names = words(deeds(step.words)), {stem(word) for word in words(foe.name)}
    for at, word in enumerate(said[2:], 2):
        lead = [each for each in said[:at] if each != "s"]
        is_theirs = lead[-1] in ("his", "her", "their") or stem(lead[-1]) in names
        if is_weapon(word) and is_theirs and has_verb(" ".join(lead[-3:-1]), "breaking"):
            return True
    return False


def _is_only_scenery(draft: Draft, mention: mentions.Mention) -> bool:
    by_name = mention.phrase in mention.option.label.lower()
    return not by_name and (wields_scenery(draft) or is_scenery(draft, mention.phrase))


def _describes(draft: Draft, word: str, option: Option, tool: Tool) -> bool:
    """Whether the game itself ever calls the item so, or the word says nothing of its kind."""
    phrasing = draft.table.game.phrasings.get(tool.name)
    known = " ".join((option.label, tool.description, *(phrasing.examples if phrasing else ())))
    return word in mentions.FILLER or phrases.mentions(f"{known} last only spare health", word)


def _instead(offered: Sequence[Option]) -> str:
    legal = listed([option.label for option in offered if not option.refusal], "or")
    return f" Try: {legal}." if legal else ""
