"""Reads questions about attacks, damage, turn order and returning from death."""

from functools import partial
from itertools import zip_longest
from typing import Any

from gm_agent.rules.readers.nexus import chains
from gm_agent.rules.readers.nexus.words import (
    ARMORS,
    DEATH,
    RESPAWN,
    SKILL_NAMES,
    TYPES,
    WEAPONS,
    attacker_in_juggernaut,
    split_sides,
)
from gm_agent.rules.readers.question import Number, Question, Reading
from gm_agent.tools.nexus import fight, figures, rules, strike
from gm_agent.tools.nexus.calculators import combat as calc
from gm_agent.tools.nexus.catalogue import ATTACKS, JUGGERNAUT, Weapon
from gm_agent.tools.state import Character

_CRITICAL = r"critical\w*"
_RANGES = rf"{_CRITICAL}|fumbl\w+"
_ASKS_RANGE = rf"range|table|(what|when) do i ({_RANGES})|({_RANGES}) on(?! (?!what)[a-z]+ [a-z])"
_TO_HIT = r"to hit|hit chance|chances?|odds|accuracy|likely|need to roll|hitting|percent\w*|my %"
_GUARDS = ("dodge", "advanced-dodge", "evasion", "advanced-evasion")


def _own_weapon(q: Question, who: Character) -> Weapon:
    if named := q.first(WEAPONS):
        return ATTACKS[named]
    held = [arm for arm in figures.attacks(who) if (item := who.item(arm.id)) and item.equipped]
    return held[0] if held else strike.best_weapon(q.state, who, q.foe())


def _round_alive(q: Question) -> int | None:
    if not q.has(RESPAWN):
        return None
    if (since := q.take("rounds")) is not None:
        return since + 1
    return q.take("round") or (1 if q.has("just|fresh|freshly|right after|after") else None)


def read_attack(q: Question) -> Reading | None:
    if not q.has(rf"{_RANGES}|{_TO_HIT}|hit|miss|rolled|on the (die|dice|d100)"):
        return None
    asks_range = q.has(_ASKS_RANGE)
    if q.has(r"damage|soak\w*|check|hide|(?<!from )hiding") and not (asks_range or q.has(_TO_HIT)):
        return None
    given = [number for number in q.all("to_hit") if not number.signed or len(q.all("to_hit")) == 1]
    to_hit = given[0].take() if given else None
    roll = q.take("roll")
    bare = [number for number in q.all("") if not number.signed]
    weapon = q.first(WEAPONS)
    in_general = weapon or q.has(r"always|automatic\w*|ap|times|costs?")
    if to_hit is None and bare and not in_general and (q.has(_RANGES) or roll is not None):
        to_hit = bare.pop().take()
    if roll is None and to_hit is not None and bare and not asks_range:
        roll = bare[0].take()
    if to_hit is None and not (q.has(_TO_HIT) or asks_range or roll is not None):
        return None
    defense = q.take("defense")
    modifiers = {
        f"modifier {place}" if place > 1 else "modifier": (
            -abs(number.take()) if q.search("penalty", q.around(number)) else number.take()
        )
        for place, number in enumerate(q.all("bonus", "", "to_hit"), 1)
        if number.signed or number.label == "bonus"
    }
    if q.has("(from|out of) hiding|while hidden|(im|i am) hidden") and not modifiers:
        modifiers["from hiding"] = figures.AMBUSH
    odds = q.has(r"odds|probability|likely|how often|chances? (of|to|for) (an? )?(" + _RANGES + ")")
    named = q.named(SKILL_NAMES)
    if to_hit is None and (who := q.me) and not named:
        foe = q.foe() if defense is None else None
        modifiers = dict(figures.to_hit_parts(q.state, who, _own_weapon(q, who), foe)) | modifiers
        return partial(
            calc.attack_roll, modifiers=modifiers, defense=defense or 0, roll=roll, odds=odds
        )
    if to_hit is None and not weapon and q.has(r"spells?|cast\w*") and named:
        weapon = "fire-bolt"
    if to_hit is None and not weapon and q.has("unarmed") and len(named) > 1:
        weapon = "fist"
    suited, alive = attacker_in_juggernaut(q), _round_alive(q)
    changed = named or defense is not None or modifiers or q.has(JUGGERNAUT) or alive
    if to_hit is None and not (weapon and (changed or asks_range or roll is not None)):
        return None
    final = q.has(r"final|already|including|after (all|the) (penalt|modif)\w+")
    return partial(
        calc.attack_roll,
        to_hit=to_hit,
        weapon=weapon or ("pistol" if q.has(r"evasion") else None),
        known=[id for id in named if id not in _GUARDS] if to_hit is None else [],
        target_knows=[id for id in named if id in _GUARDS],
        defense=defense or 0,
        modifiers=modifiers,
        juggernaut=suited and not final,
        target_juggernaut=JUGGERNAUT in split_sides(q)[1] and not suited and not final,
        round_alive=None if final else alive,
        roll=roll,
        odds=odds,
    )


def _type_of(q: Question, number: Number) -> str | None:
    after = " ".join(q.text[number.end :].split()[:1])
    return next((kind for kind, pattern in TYPES.items() if q.search(pattern, after)), None)


def read_damage(q: Question) -> Reading | None:
    weapon, armor = q.first(WEAPONS), q.named(ARMORS)
    soak, critical = q.take("soak"), q.has(_CRITICAL)
    kinds = [_type_of(q, number) for number in q.all("damage")]
    blows = q.blows()
    damage = blows[0] if blows else None
    about = r"damage|soak\w*|through|deals?|takes?|hurts?|how much|how hard|vs|against|hits?"
    about += r"|shot|shoots?|surviv\w+|kill\w*"
    described = critical and weapon and (armor or soak is not None)
    if not (q.has(about) or described) or q.asks(rf"{_TO_HIT}|weigh\w*|carry|ap|range|heal\w*"):
        return None
    if damage is None and (soak is not None or armor or (weapon and q.has("rolled"))):
        damage = q.take("roll", "") if not weapon or q.has("rolled") else None
    suited = attacker_in_juggernaut(q) and bool(weapon or q.has("melee|close|unarmed"))
    if suited and q.text.count(JUGGERNAUT) == 1:
        armor = [id for id in q.named(ARMORS) if id != JUGGERNAUT][:1]
    heavy = q.has("advanced heavy")
    incoming = q.has(r"(hits?|shoots?|to|at|on) me|i (\w+ )?take")
    if (who := q.me) and not armor and soak is None and q.has("damage|deal|take|hard"):
        foe = q.foe()
        source, target = (foe, who) if incoming else (who, foe)
        if source and damage is None and (foe or q.has("i (deal|do)|my damage")):
            arm = _own_weapon(q, who) if source is who else strike.best_weapon(q.state, source, who)
            weapon, suited = weapon or arm.id, figures.in_juggernaut(source)
            heavy = "advanced-heavy" in source.skills
        armor = figures.worn(target) if target else []
        soak = None if armor else 0
    to_kill = q.has(r"how many (\w+ )?(hits|shots|swings|attacks|stabs|punches)") and q.all("hp")
    changed = armor or soak is not None or critical or suited or heavy or to_kill
    if (damage is None and not weapon) or not changed or (damage is not None and q.has(r"\+\d")):
        return None
    kind = None if weapon else q.first(TYPES)
    hit: dict[str, Any] = {
        "damage": damage,
        "weapon": weapon,
        "type": kind,
        "soak": soak,
        "armor": armor,
        "critical": critical,
        "juggernaut": suited,
        "advanced_heavy": heavy,
    }
    hits: list[Any] = [hit] * q.times() if not blows else []
    for amount, own in zip_longest(blows, kinds[: len(blows)]):
        hits.append(hit | {"damage": amount, "type": own or kind})
    hp = q.take("hp")
    if to_kill and hp and hits:
        return partial(chains.hits_to_kill, hit=hits[0], hp=hp)
    if len(hits) == 1 and hp is None:
        return partial(calc.hit_damage, **hits[0])
    # Which of several hits was the critical, or whose weapon dealt it, is not read.
    if len(hits) > 1 and (critical or len(q.named(WEAPONS)) > 1):
        return None
    return partial(calc.several_hits, hits=hits, hp=hp)


def read_passes(q: Question) -> Reading | None:
    order = q.has(r"(go|goes|going|acts?|moves?|is|attacks?) (first|before)|order|initiative")
    how_many = q.has(r"pass|passes|how (many (actions|turns|times|attacks)|often)|extra actions?")
    how_many = how_many or (not order and q.has("lowest") and q.has("ap"))
    if not (order or how_many) or q.has(f"{RESPAWN}|{JUGGERNAUT}|times (their|the|as|his|my)"):
        return None
    found = [n for n in q.all("ap", "", "to_hit", "roll") if not n.ordinal and not n.signed]
    if not q.has("ap") and len(found) < 2 and not q.me:
        return None
    aps = [number.take() for number in found]
    if len(aps) == 1 and q.has("both|each|same|tied?"):
        aps *= 2
    if not aps and (who := q.me) and q.foes() and q.has("how many|who|do i"):
        others = [figures.ap(each) for each in fight.combatants(q.state) if each is not who]
        if how_many:
            return partial(calc.passes, aps=[figures.ap(who)], lowest=rules.reference_ap(others))
        everyone = fight.combatants(q.state)
        aps, levels = [figures.ap(w) for w in everyone], [figures.level(w) for w in everyone]
        return partial(calc.turn_order, aps=aps[:10], levels=levels[:10])
    if not how_many and len(aps) > 1:
        return partial(calc.turn_order, aps=aps, levels=[n.take() for n in q.all("level")])
    if not aps or not how_many or aps == [0]:
        return None
    if len(aps) == 1 and q.has(r"need|required?|(how much|what) ap|lowest( \w+){0,3} \d+"):
        q.take("passes")
        return partial(calc.ap_for_passes, lowest=aps[0])
    if len(aps) == 1 and q.me and q.foes():
        return partial(calc.passes, aps=aps, lowest=min(map(figures.ap, q.foes())))
    if len(aps) != 2 or q.has("each|both|everyone"):
        return partial(calc.passes, aps=list(dict.fromkeys(aps)) if len(aps) > 2 else aps)
    mine = next((n for n in found if q.search("i|im|ive|me|my", q.before(n))), None)
    theirs = q.has(r"(does|do|will|would) (he|she|they|it|the \w+) (get|have)")
    subject = max(aps) if mine is None else aps[(found.index(mine) + theirs) % 2]
    aps.remove(subject)
    return partial(calc.passes, aps=[subject], lowest=aps[0])


def read_respawn(q: Question) -> Reading | None:
    penalty = q.has(r"penalt\w+|weak\w*|attack|defense|minus|malus")
    if not (q.has(f"{RESPAWN}|{DEATH}") or q.has(r"(respawn )?penalty")):
        return None
    rounds = [*q.all("round"), *(n for n in q.all("") if n.ordinal)]
    died = next((n for n in rounds if q.search(DEATH, q.before(n))), None)
    back = next((n for n in rounds if n is not died and q.search(RESPAWN, q.before(n))), None)
    if died is None and rounds and q.has(DEATH) and not penalty:
        died = rounds[0]
    later = [n for n in rounds if n is not died and n is not back]
    if died:
        asked = (later or ([back] if back else []))[:1] if penalty or (later and not back) else []
        if asked and q.search(r"alive|back|after", q.text[asked[0].end : asked[0].end + 14]):
            return partial(calc.respawn_timing, died_in=died.take(), round_alive=asked[0].take())
        in_round = asked[0].take() if asked else None
        return partial(calc.respawn_timing, died_in=died.take(), in_round=in_round)
    if not penalty:
        return None
    if back and later and later[0].value >= back.value:
        return partial(calc.respawn_timing, round_alive=later[0].take() - back.take() + 1)
    if rounds:
        return partial(calc.respawn_timing, round_alive=rounds[0].take())
    if (since := q.take("rounds")) is not None and not q.has(r"lasts?|wait"):
        return partial(calc.respawn_timing, round_alive=since + (not q.has("alive")))
    if q.me and isinstance(returned := q.me.notes.get("returned"), int):
        return partial(calc.respawn_timing, round_alive=fight.round_of(q.state) - returned + 1)
    return None


def read_juggernaut_ap(q: Question) -> Reading | None:
    changing = r"put\w*|tak\w+( \w+){0,2} off|off|remov\w+|equip\w*|unequip\w*|don|out of|into"
    if not q.has(JUGGERNAUT) or q.has(changing) or q.asks("damage|to hit"):
        return None
    if q.has(r"how many (attacks|actions|times|swings)") and (ap := q.take("ap")) is not None:
        return partial(calc.juggernaut_ap, ap=ap)
    cost, actions = q.take("ap"), q.take("actions")
    if not cost and not actions:
        return None
    return partial(calc.juggernaut_ap, cost=cost or rules.ACTION_AP, actions=actions or 1)


def read_ap(q: Question) -> Reading | None:
    on, off, attacks, fumbles = chains.AP_COSTS
    actions = {
        on: int(q.has(r"(put\w*|get\w*|climb\w*)( \w+){0,2} (on|into)|suit\w* up|don|equip")),
        off: int(q.has(r"(tak\w+|took|get\w*)( \w+){0,2} (off|out)|remov\w+")),
    }
    actions = actions if q.has(JUGGERNAUT) else {}
    actions[fumbles] = q.count("fumbl") if q.has(r"fumbl\w+") else 0
    swings = "attack|swing|shot|action|shoot"
    actions[attacks] = q.count(swings) if q.has(rf"({swings})\w*") else 0
    ap = q.take("ap")
    if ap is not None:
        actions[attacks] = actions[attacks] or actions[fumbles]
    actions = {name: count for name, count in actions.items() if count}
    if not q.asks("ap|left|cost|total") or len(actions) + (ap is not None) < 2:
        return None
    suited = q.has(JUGGERNAUT) and bool(actions.keys() - {on, off})
    return partial(chains.ap_spent, actions=actions, juggernaut=suited, ap=ap)


def read_defense(q: Question) -> Reading | None:
    known, suited, alive = q.named(SKILL_NAMES), q.has(JUGGERNAUT), _round_alive(q)
    if not q.asks("defenses?") or q.has(_TO_HIT) or len(known) + suited + bool(alive) < 2:
        return None
    return partial(chains.defenses, known=known, juggernaut=suited, round_alive=alive)


def read_check(q: Question) -> Reading | None:
    hiding = q.has(r"hide|(?<!from )(?<!out of )hiding|sneak\w*")
    target = q.has(r"chances?|odds|target|(what|number)( \w+){0,3} (need|roll|under)")
    onwards, wings = q.has(r"new|onwards?|push\w*|forwards?|ahead|deeper"), q.has("wings")
    if target and (onwards or wings) and q.has(r"fle[ed]\w*|run\w*|escap\w+|retreat\w*"):
        return partial(chains.flee_target, onwards=onwards, wings=wings)
    if not (q.has("checks?|tasks?|tests?") or (target and (hiding or q.has("its (easy|hard)")))):
        return None
    difficulty = q.first({"easy": "easy|simple", "hard": "hard|difficult|tough"})
    bonus = q.take("bonus", "")
    if not (difficulty or hiding or bonus):
        return None
    trained = q.has("hide skill|(with|have|and) hide") or bool(q.me and "hide" in q.me.skills)
    suited = q.has(JUGGERNAUT) or bool(q.me and figures.in_juggernaut(q.me))
    return partial(
        calc.check_target,
        difficulty=difficulty or "normal",
        bonus=bonus or 0,
        hide_skill=hiding and trained and not bonus,
        hiding_in_juggernaut=hiding and suited,
    )


READERS = (
    *(read_check, read_defense, read_attack, read_damage, read_passes, read_respawn),
    *(read_juggernaut_ap, read_ap),
)
