"""Each edge of each table. The expected values are copied from the rules, not computed."""

import pytest

from gm_agent.tools.nexus import catalogue, rules
from gm_agent.tools.nexus.skills import SKILLS


@pytest.mark.parametrize(
    ("to_hit", "last_critical", "first_fumble"),
    [
        (-15, 1, 76),
        (0, 1, 76),
        (14, 1, 76),
        (15, 1, 81),
        (29, 1, 81),
        (30, 1, 86),
        (44, 1, 86),
        (45, 5, 91),
        (59, 5, 91),
        (60, 10, 96),
        (74, 10, 96),
        (75, 15, 100),
        (89, 15, 100),
        (90, 20, 100),
        (125, 20, 100),
    ],
)
def test_critical_and_fumble_ranges(to_hit, last_critical, first_fumble):
    outcomes = {roll: rules.attack_outcome(roll, to_hit) for roll in range(1, 101)}
    assert [r for r in outcomes if outcomes[r] == "critical"] == list(range(1, last_critical + 1))
    assert [r for r in outcomes if outcomes[r] == "fumble"] == list(range(first_fumble, 101))


@pytest.mark.parametrize("to_hit", [14, 15, 29, 30, 44, 45, 59, 60, 74, 75, 89, 90])
def test_at_the_to_hit_is_a_hit_and_one_over_a_miss(to_hit):
    assert rules.attack_outcome(to_hit, to_hit) == "hit"
    assert rules.attack_outcome(to_hit + 1, to_hit) == "miss"


@pytest.mark.parametrize(
    ("to_hit", "faces"),
    [(-5, (1, 0, 74, 25)), (14, (1, 13, 61, 25)), (60, (10, 50, 35, 5)), (110, (20, 79, 0, 1))],
)
def test_exact_odds(to_hit, faces):
    assert tuple(rules.attack_odds(to_hit).values()) == faces


@pytest.mark.parametrize(
    ("ap", "passes"),
    [(0, 0), (1, 1), (10, 1), (19, 1), (20, 2), (29, 2), (30, 3), (39, 3), (40, 3), (70, 3)],
)
def test_passes_against_ten_ap(ap, passes):
    assert rules.passes(ap, 10) == passes


@pytest.mark.parametrize(
    ("level", "tier", "hp", "mp", "respawn", "worth"),
    [
        (1, 1, 50, 20, 10, 10),
        (7, 1, 50, 26, 10, 70),
        (9, 1, 50, 28, 10, 90),
        (10, 2, 50, 29, 10, 110),
        (11, 2, 51, 30, 11, 130),
        (19, 2, 59, 38, 19, 290),
        (20, 3, 60, 39, 20, 320),
        (30, 3, 70, 49, 30, 620),
    ],
)
def test_what_a_level_brings(level, tier, hp, mp, respawn, worth):
    assert rules.tier(level) == tier
    assert (rules.max_hp(level), rules.max_ap(level), rules.max_mp(level)) == (hp, hp, mp)
    assert (rules.respawn_cost(level), rules.total_cp(level)) == (respawn, worth)


@pytest.mark.parametrize(
    ("morality", "paths"),
    [(19, []), (20, ["angel"]), (40, ["angel"]), (-19, []), (-20, ["demon"]), (0, [])],
)
def test_paths_by_morality(morality, paths):
    assert rules.paths_open(morality) == [*paths, "transcendent"]


def test_rest_rounds_down_but_heals_at_least_one():
    assert [rules.rest_healing(8, most) for most in (50, 59, 3)] == [7, 8, 1]
    assert rules.rest_healing(5.99, 50) == 0


def test_skill_costs():
    by_cost = {
        10: "melee-combat ranged-combat strength first-aid hide read-magic",
        20: "melee-weapons unarmed dodge firearms archery thrown evasion stamina surgery"
        " combat-casting wings smite blood-claws whip-of-suffering arcane-lance",
        30: "advanced-light advanced-heavy advanced-unarmed advanced-dodge advanced-firearms"
        " advanced-archery advanced-thrown advanced-evasion advanced-casting",
        40: "lay-on-hands phase-step",
        60: "judgment death-touch nexal-rift",
    }
    expected = {id: cost for cost, ids in by_cost.items() for id in ids.split()}
    assert {id: skill.cost for id, skill in SKILLS.items()} == expected


def test_weapons():
    assert {
        w.name: (w.family, w.base, w.damage, w.type, w.weight) for w in catalogue.WEAPONS.values()
    } == {
        "fist": ("unarmed", 20, 4, "bludgeon", 0),
        "dagger": ("light", 20, 4, "piercing", 3),
        "crowbar": ("light", 20, 5, "bludgeon", 5),
        "rapier": ("light", 25, 5, "piercing", 5),
        "sword": ("light", 20, 6, "slashing", 6),
        "greatsword": ("heavy", 15, 7, "slashing", 9),
        "throwing knives": ("thrown", 20, 5, "piercing", 5),
        "shortbow": ("archery", 25, 7, "piercing", 4),
        "pistol": ("firearm", 30, 7, "ballistic", 4),
        "shotgun": ("firearm", 10, 10, "ballistic", 6),
        "flamethrower": ("firearm", 20, 9, "fire", 7),
    }


@pytest.mark.parametrize(
    ("id", "weight", "soaks"),
    [
        ("leather-jacket", 7, (2, 1, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0)),
        ("bulletproof-vest", 8, (1, 0, 1, 2, 0, 0, 2, 0, 0, 0, 0, 0)),
        ("chainmail-shirt", 14, (3, 2, 1, 2, 1, 2, 1, 0, 0, 0, 0, 0)),
        ("riot-armor", 19, (3, 2, 2, 3, 2, 1, 1, 0, 0, 0, 0, 0)),
        ("plate-armor", 20, (3, 3, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0)),
        ("juggernaut", 45, (7, 7, 7, 7, 6, 6, 5, 5, 0, 0, 0, 0)),
    ],
)
def test_armor(id, weight, soaks):
    types = "slashing piercing bludgeon ballistic fire cold electrical acid"
    types += " holy unholy magical nexal"
    assert catalogue.ARMOR[id].weight == weight
    assert tuple(catalogue.soak([id], type) for type in types.split()) == soaks


@pytest.mark.parametrize(
    ("types", "dice", "mp", "cp"),
    [
        ("bludgeon slashing piercing", "2d4", 1, 2),
        ("fire cold electrical", "2d5", 2, 4),
        ("acid holy unholy", "2d6", 3, 6),
    ],
)
def test_spells(types, dice, mp, cp):
    for type in types.split():
        bolt = catalogue.SPELLS[f"{type}-bolt"]
        assert (bolt.base, bolt.damage, bolt.type, bolt.mp, bolt.cp) == (45, dice, type, mp, cp)


def test_all_twelve_damage_types_have_a_source():
    dealt = {attack.type for attack in catalogue.ATTACKS.values()}
    assert dealt == set(catalogue.DAMAGE_TYPES)
    assert len(dealt) == 12
