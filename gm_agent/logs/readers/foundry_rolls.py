"""The rolls in one of Foundry's messages: its own, or those that a module drew on its card."""

import re
from typing import Any

from gm_agent.logs.readers import markup
from gm_agent.logs.readers.base import dig, group_number, list_at, number_at, parse_json, text_at
from gm_agent.logs.readers.chat_room import Roll
from gm_agent.logs.readers.markup import Element, classes, with_class, words

_KINDS = {"attack": "attack", "damage": "damage", "healing": "healing"}
_ITEM = re.compile(r'class="(?:item-name|title)"[^<>]*>([^<>]{1,80})<|<h3[^<>]*>([^<>]{1,80})<')
_MODULE_CARD = re.compile(r"\bred-dual\b|\bmidi-qol-(?:attack|damage)-roll\b")
_LONGEST_CARD = 100_000


def mark(message: Any) -> str:
    """What dnd5e says that a roll was for."""
    flagged = text_at(message, "flags", "dnd5e", "roll", "type")
    return flagged or _KINDS.get(text_at(message, "type"), "")


def is_initiative(message: Any) -> bool:
    is_pf2e = text_at(message, "flags", "pf2e", "context", "type") == "initiative"
    return is_pf2e or bool(dig(message, "flags", "core", "initiativeRoll"))


def item(content: str) -> str:
    """The name at the head of a card."""
    found = _ITEM.search(content)
    return markup.strip_tags(found[1] or found[2]) if found else ""


def own(message: Any, flavor: str) -> list[Roll]:
    marked = mark(message)
    if is_initiative(message):
        marked, flavor = "other", "Initiative"
    elif marked == "death":
        flavor = "Death Saving Throw"  # The flavor is in the table's own language.
    rolls = []
    for raw in list_at(message, "rolls") or [message.get("roll")]:
        data = parse_json(raw) if isinstance(raw, str) else raw
        # A module that draws its own dice attaches a roll of 0, to make the sound.
        if isinstance(data, dict) and text_at(data, "formula") != "0":
            rolls.append(_roll(data, text_at(data, "options", "title") or flavor, marked))
    return rolls


def _roll(data: Any, label: str, marked: str) -> Roll:
    kind = marked and _KINDS.get(marked, "other")
    if text_at(data, "class") == "DamageRoll" and kind in ("", "attack"):
        heals = "healing" in text_at(data, "options", "type") + label.lower()
        kind = "healing" if heals else "damage"
    roll = Roll(text_at(data, "formula")[:200], number_at(data, "total"), label=label, kind=kind)
    dice = next((term for term in list_at(data, "terms") if dig(term, "results")), None)
    kept = [die for die in list_at(dice, "results") if dig(die, "active") is not False]
    roll.natural = sum(number_at(die, "result") or 0 for die in kept) or None
    roll.critical = dig(data, "options", "isCritical") is True or "(critical" in label.lower()
    return roll


def drawn(content: str) -> list[Roll]:
    """Better Rolls and Midi-QOL put an attack and its damage on one card."""
    if len(content) > _LONGEST_CARD or not _MODULE_CARD.search(content):
        return []
    rolls = []
    for part in with_class(markup.parse(content), "dice-roll"):
        totals = [e for e in with_class(part, "dice-total") if words(e)]
        # With two dice shown and neither struck out, the left one is the roll.
        counted = next((e for e in totals if "ignored" not in classes(e)), None)
        if counted is not None:
            rolls.append(_drawn_roll(part, counted, totals.index(counted), item(content)))
    return rolls


def _drawn_roll(part: Element, total: Element, index: int, label: str) -> Roll:
    title = words(next(with_class(part, "br5e-roll-label"), None))
    around = (name for parent in part.iterancestors() for name in classes(parent))
    says = " ".join([part.get("data-type") or "", title, *(n for n in around if "-roll" in n)])
    kind = next((kind for kind in ("healing", "damage", "attack") if kind in says.lower()), "other")
    if "versatile" in says.lower() and "[" not in title:
        kind = "other"  # Shown beside the usual damage, as an alternative.
    numbers = [int(n) for n in re.findall(r"-?\d{1,9}", words(total, " "))]
    roll = Roll(words(next(with_class(part, "dice-formula"), None))[:200], None, None, label, kind)
    roll.total = sum(numbers) if kind == "damage" else next(iter(numbers), None)
    faces = [words(e) for e in with_class(part, "d20") if "discarded" not in classes(e)]
    if index < len(faces):
        roll.natural = group_number(re.fullmatch(r"(\d{1,2})", faces[index]))
    return roll
