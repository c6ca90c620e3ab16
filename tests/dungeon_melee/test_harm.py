import pytest

from tests.dungeon_melee.table import hit_for, table
from tests.support.dice import two_d6

LESSER = ["debility", "bleeding", "footing", "drop", "reeling"]
SEVERE = ["debilities", "stubborn", "limb", "out"]


@pytest.mark.parametrize(
    ("damage", "options"),
    [
        (6, None),
        (7, LESSER),
        (9, LESSER),
        (10, [*SEVERE, "gm"]),
        (11, [*SEVERE, "gm"]),
        (12, SEVERE),
    ],
)
def test_each_edge_of_the_wound_table(damage, options):
    b = hit_for(damage)
    assert b.track("hp") == 25 - damage
    assert (b.state.pending and b.options) == options


def test_a_mortal_wound_is_one_severe_and_one_lesser_and_not_death():
    b = hit_for(12).pick("stubborn")
    assert b.options == LESSER
    assert (b.pick("bleeding").state.pending, b["brannoch"].status) == (None, "up")


def test_the_gm_picks_two_different_lesser_ones():
    assert sorted(hit_for(10).pick("gm")["brannoch"].conditions) == ["bleeding", "weak"]


def test_debilities_lower_later_rolls_and_are_held_once():
    b = hit_for(10).pick("debilities").pick("weak", "shaky")
    assert b.do("melee", 3, 4).state.pending.max == 1
    b.pick("damage", faces=[1, 6]).pick("debility")
    assert b.options == ["sick", "stunned", "confused", "scarred"]


def test_a_limb_matters_only_where_it_is_used():
    b = hit_for(10).pick("limb").pick("disabled leg")
    assert b.do("defy_danger", 6, 6, stat="dex").of("rolled")[0].total == 12
    assert b.do("defy_danger", 6, 6, stat="str").of("rolled")[0].total == 14


def test_the_stunned_must_defy_danger_to_act():
    b = hit_for(7).pick("reeling").do("melee", 6, 6, 3, 4)
    assert [roll.move for roll in b.of("rolled")] == ["Defy Danger", "Force Your Way"]
    assert b["brannoch"].conditions == []


def test_bleeding_costs_hp_until_tended_and_a_dropped_sword_is_gone():
    b = hit_for(7).pick("bleeding").do("defy_danger", 6, 6, stat="wis")
    assert b.track("hp") == 17
    assert (b.do("tend").track("hp"), b["brannoch"].conditions) == (21, [])
    hit_for(7).pick("drop").refuses("sword", "melee", weapon="sword")


def test_a_stubborn_wound_heals_only_on_a_safe_day():
    b = hit_for(10, table(ring={"safe": True})).pick("stubborn")
    b["foe"].status = "dead"
    assert b.do("rest", length="camp").track("hp") == 15
    assert b.do("rest", length="day").track("hp") == 25


@pytest.mark.parametrize(
    ("total", "pick", "status"),
    [(6, None, "dead"), (7, "refuse", "dead"), (9, "accept", "down"), (10, None, "down")],
)
def test_last_breath_adds_nothing_and_comes_before_any_wound(total, pick, status):
    b = table("troll", "brannoch", "odo")
    b["brannoch"].tracks["hp"].value = 3
    b.do("melee", 1, 1).pick("bear", faces=[10, *two_d6(total)])
    assert b.of("rolled")[-1].total == total
    if pick:
        b.pick(pick)
    assert (b["brannoch"].status, b.track("hp"), b.state.pending) == (status, 0, None)


def test_camp_potions_and_safe_days():
    b = table({}, ring={"safe": True})
    b["brannoch"].tracks["hp"].value, b["brannoch"].conditions = 1, ["sick"]
    assert b.do("rest", length="camp").track("hp") == 13
    assert b["brannoch"].item("ration").count == 2
    assert b.do("drink_potion").pick("hp").track("hp") == 23
    assert b.do("rest", length="day")["brannoch"].conditions == ["sick"]
    assert b.do("rest", length="days")["brannoch"].conditions == []
