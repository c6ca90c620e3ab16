"""The numbers in each rule's text, in order, are the engine's."""

import re

import pytest

from gm_agent.content.games import CORPUS
from gm_agent.content.rules import load_rules
from gm_agent.tools.nexus import attack, checks, death, figures, recovery
from gm_agent.tools.nexus import catalogue as c
from gm_agent.tools.nexus import rules as r
from gm_agent.tools.nexus.skills import SKILLS
from tests.nexus.table import NEXUS

TEXT = {rule.id.split("/")[1]: rule.text for rule in load_rules(CORPUS / NEXUS.id, NEXUS.id)}
SUIT = c.ARMOR[c.JUGGERNAUT]


def skills(*ids):
    """Each skill's cost and its bonus."""
    return [(SKILLS[id].cost, *dict.fromkeys(SKILLS[id].gives.values())) for id in ids]


def power(id):
    skill, attack = SKILLS[id], c.POWERS[id]
    return [skill.tier] * (skill.tier == 3), skill.cost, attack.base, attack.damage, attack.mp or ""


def weapons(*, close):
    return [(w.base, w.damage, w.weight) for w in c.WEAPONS.values() if w.close == close]


def criticals():
    rows, above = [], None
    for least, critical, fumble in r.CRITICAL_TABLE:
        span = [least] if above is None else [least, above - 1] if least else [above]
        rows.append((span, sorted({1, critical}), sorted({fumble, 100})))
        above = least
    return rows


def bolt(type):
    spell = c.SPELLS[f"{type}-bolt"]
    return spell.damage, spell.mp, spell.cp


START_CP = r.total_cp(r.START_LEVEL)
ORDINARY = [armor for armor in c.ARMOR.values() if armor is not SUIT]
NUMBERS = {
    "melee-skills": skills("melee-combat", "melee-weapons", "advanced-light", "advanced-heavy"),
    "unarmed-skills": skills("unarmed", "advanced-unarmed"),
    "dodge": skills("dodge", "advanced-dodge"),
    "ranged-skills": skills("ranged-combat", "firearms", "advanced-firearms"),
    "evasion": skills("evasion", "advanced-evasion"),
    "strength": skills("strength", "stamina"),
    "first-aid": skills("first-aid", "surgery"),
    "hide": skills("hide"),
    "casting": [skills("read-magic"), c.CAST_TO_HIT, skills("combat-casting", "advanced-casting")],
    "angel-skills": [skills("wings"), power("smite"), skills("lay-on-hands"), power("judgment")],
    "demon-skills": [power(id) for id in ("blood-claws", "whip-of-suffering", "death-touch")],
    "transcendent-skills": [power("arcane-lance"), skills("phase-step"), power("nexal-rift")],
    "melee-weapons": weapons(close=True),
    "ranged-weapons": weapons(close=False),
    "armor": [armor.weight for armor in ORDINARY],
    **{armor.id: [armor.weight, list(armor.soak.values())[:7]] for armor in ORDINARY},
    "spells": [bolt("bludgeon"), bolt("fire"), bolt("acid")],
    "self-healing": [c.SELF_HEALING.heals, c.SELF_HEALING.mp, c.SELF_HEALING.cp],
    "healing-items": [(remedy.heals, remedy.weight) for remedy in c.MEDICINE.values()],
    "new-character": [r.START_LEVEL, START_CP, START_CP - r.skill_cost(1, 0)],
    "pools": [r.max_hp(30) - 30, r.max_ap(1), r.max_mp(0)],
    "carry": [r.CARRY, r.CARRY + SKILLS["strength"].gives["carry"]],
    "action-cost": [r.ACTION_AP],
    "skill-cost": [(r.skill_cost(tier, 0), tier) for tier in (1, 2, 3)],
    "level-cp": [(r.level_cp(level), tier) for tier, level in r.TIER_LEVEL.items()],
    "tiers": [
        (1, r.TIER_LEVEL[1], r.TIER_LEVEL[2] - 1),
        (2, r.TIER_LEVEL[2], r.TIER_LEVEL[3] - 1, r.TIER_CP_SPENT[2]),
        (3, r.TIER_LEVEL[3], r.MAX_LEVEL, r.TIER_CP_SPENT[3], r.MAX_LEVEL),
    ],
    "morality": [[r.MAX_MORALITY] * 2, r.TIER_LEVEL[2], [r.PATH_MORALITY] * 2],
    "paths": [r.TIER_LEVEL[2], [r.PATH_MORALITY] * 2],
    "deeds": [1, r.MAX_DEED],
    "common-deeds": [attack.ASSAULT, attack.MURDER, *{checks.MERCY, recovery.KINDNESS}],
    "check": [100, r.CHECK_BASE, r.DIFFICULTY["easy"], r.DIFFICULTY["hard"]],
    "narrow-success": [checks.NARROW],
    "hiding": [SKILLS["hide"].gives["hide"], figures.AMBUSH],
    "hazards": list(death.HAZARDS.values()),
    "standing-order": [attack.MAX_RUN],
    "rest": [(percent, hours) for hours, percent in reversed(r.REST_TABLE)],
    "recovery": [r.AP_PER_HOUR, r.MP_PER_HOUR],
    "criticals": criticals(),
    "fumble": [r.FUMBLE_AP],
    "passes": [r.MAX_PASSES, [r.passes(times, 1) for times in (2, 3, 4)]],
    "juggernaut": [
        (SUIT.weight, SUIT.soak["slashing"], r.JUGGERNAUT_DAMAGE),
        (*{r.JUGGERNAUT_ATTACK, r.JUGGERNAUT_DEFENSE}, r.JUGGERNAUT_HIDE),
    ],
    "juggernaut-soak": list(dict.fromkeys(SUIT.soak.values())),
    "juggernaut-equip": [r.JUGGERNAUT_ON_AP, r.JUGGERNAUT_OFF_AP],
    "respawn-cost": [r.respawn_cost(9), 1, 1, r.TIER_LEVEL[2] - 1, 2, 3],
    "respawn-wait": [r.RESPAWN_WAIT, 1, r.respawn_round(1)],
    "respawn-health": [r.respawn_hp(100)],
    "respawn-penalty": [
        ([r.RESPAWN_PENALTY] * 2, r.RESPAWN_PENALTY_STEP),
        [r.respawn_penalty(alive) for alive in range(1, 7)],
    ],
    "respawn-gear": [r.RESPAWN_AP],
}


@pytest.mark.parametrize("rule", NUMBERS)
def test_text_and_engine_agree(rule):
    assert re.findall(r"\d+", TEXT[rule]) == re.findall(r"\d+", str(NUMBERS[rule]))


def test_every_tool_has_a_rule_and_every_players_tool_a_phrasing():
    for tool in NEXUS.moves():
        assert tool.rule is None or tool.rule in TEXT
        assert tool.improvises or tool.name in NEXUS.phrasings
