"""Reads questions about the catalogue."""

from functools import partial

from gm_agent.rules.readers.nexus import chains
from gm_agent.rules.readers.nexus.words import ARMORS, SKILL_NAMES, TYPES, WEAPONS, hit_points
from gm_agent.rules.readers.question import Question, Reading
from gm_agent.tools.nexus.calculators import items as calc
from gm_agent.tools.nexus.catalogue import ATTACKS, GEAR, JUGGERNAUT, SELF_HEALING

_GEAR = {id: words for id, words in (WEAPONS | ARMORS).items() if id in GEAR} | {
    "first-aid-kit": "(first.aid )?kit",
    "potion": "potion",
}


_KNOWN = r"(have|know|got|own|free) ({0})|({0})( \w+){{0,2}} (free|freebie)"


def read_load(q: Question) -> Reading | None:
    items = q.named(_GEAR)
    counts = {id: next(iter(q.match(rf"\d+ (healing )?({_GEAR[id]})s?")), 1) for id in items}
    if not items or not q.has(r"carry\w*|weigh\w*|load|encumb\w+|too heavy|lug|haul"):
        return None
    if sum(counts.values()) < 2 and not q.has(r"carry\w*"):
        return None
    strong = q.has("strength|stamina")
    return partial(
        calc.load, items=counts, strength=strong or bool(q.me and "strength" in q.me.skills)
    )


def read_healing(q: Question) -> Reading | None:
    known = [id for id in q.named(SKILL_NAMES) if id in ("first-aid", "surgery")]
    remedy = q.first({"first-aid-kit": "kit", "potion": "potion"})
    if not remedy or not q.has(r"heal\w*|hp|restor\w+|how much"):
        return None
    hp, most = hit_points(q)
    if hp is not None:
        return partial(chains.healed_to, remedy=remedy, hp=hp, max_hp=most, known=known)
    return partial(calc.healing, remedy=remedy, known=known) if known else None


def read_casts(q: Question) -> Reading | None:
    spells = {id: words for id, words in WEAPONS.items() if ATTACKS[id].mp}
    spell = q.first(spells | {SELF_HEALING.id: r"self.heal\w*|heal(ing)? spell"})
    if not spell or not q.asks("how (many|often)(?! [a-z]p)"):
        return None
    mp = q.take("mp")
    level = q.take("level") if mp is None else None
    return partial(chains.casts, spell=spell, mp=mp, level=level) if mp or level else None


def read_best(q: Question) -> Reading | None:
    if not q.has(r"best|most|highest|strongest|hardest|biggest|top|(which|what|any) armor"):
        return None
    if q.has(r"armor|soak\w*|protect\w*") and not q.named(ARMORS):
        kind = q.first(TYPES)
        return partial(calc.best_gear, by="soak", type=kind) if kind else None
    if (
        not q.has("weapons?|guns?")
        or q.has(r"skills?|spells?|weigh\w*|light|heavy")
        or q.named(ARMORS)
    ):
        return None
    return partial(
        calc.best_gear,
        by="to_hit" if q.has(r"accura\w+|to hit|chance") else "damage",
        close="close" if q.has("melee|close") else "ranged" if q.has("ranged|guns?") else None,
    )


def read_soak(q: Question) -> Reading | None:
    armor, types = q.named(ARMORS), q.named(TYPES)
    guards = r"soak\w*|against|vs|block\w*|stop\w*|protect\w*|resist\w*|reduc\w+|absorb\w*|help"
    if not armor or not types or not q.has(rf"{guards}|through|ignores?|bypass\w*"):
        return None
    return partial(calc.armor_soak, armor=armor[:3], types=types[:3])


def read_skill(q: Question) -> Reading | None:
    named = q.named(SKILL_NAMES)
    about = r"costs?|cp|price|afford|prerequisites?|needs?|requires?|before|unlock\w*|buy|learn"
    about += r"|how much is|what (does|is)|gives?|bonus"
    # What a skill leads to is in the rule, and not in the calculator's answer.
    if q.asks(r"(does|do) .* (unlock|lead|open)\w*|next|after"):
        return None
    if not named or not q.has(about) or q.has(rf"{JUGGERNAUT}|against|vs|tier|carry\w*|roll|ap"):
        return None
    known = [id for id in named if q.has(_KNOWN.format(SKILL_NAMES[id]))]
    known = known if len(known) < len(named) else []
    return partial(
        calc.skill_details,
        wanted=[id for id in named if id not in known][:8],
        known=known,
        cp=next(iter(q.match(r"(have|got|with|is|starting|my|of) \d+ cp")), None),
        in_all=q.has(
            r"total|in all|altogether|scratch|all the way|whole|together|both|afford|left"
        ),
    )


def read_weapon(q: Question) -> Reading | None:
    weapons = q.named(WEAPONS)
    about = r"damage|stats?|to hit|base|accura\w+|chance|weigh\w*|heavy|light|type|family|mp|cp"
    about += r"|hard|deals?|better|vs|cast|learn|about|how much (does|do)( \w+)+ do"
    if not weapons or not q.has(about) or q.has(rf"{JUGGERNAUT}|ap|critical|fumble|skills?"):
        return None
    return partial(calc.weapon_stats, weapons=weapons[:3])


READERS = (read_load, read_healing, read_casts, read_best, read_soak, read_skill, read_weapon)
