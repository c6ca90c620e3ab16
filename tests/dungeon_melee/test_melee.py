import pytest

from tests.dungeon_melee.table import table
from tests.support.dice import two_d6


@pytest.mark.parametrize(
    ("score", "total", "picks"),
    [
        (8, 7, 1),
        (8, 10, 2),
        (9, 9, 1),
        (12, 10, 2),
        (13, 7, 1),
        (16, 9, 2),
        (16, 10, 3),
        (18, 7, 3),
    ],
)
def test_force_your_way_adds_no_stat_and_picks_by_strength(score, total, picks):
    b = table()
    b["brannoch"].stats["str"] = score
    b.do("melee", *two_d6(total))
    assert b.of("rolled")[0].total == total
    assert (b.state.pending.min, b.state.pending.max) == (picks, picks)


def test_four_picks_are_all_four_options():
    b = table()
    b["brannoch"].stats["str"] = 18
    b.do("melee", 5, 5, 4)
    assert (b.state.pending, b.track("hp", "foe"), b.track("hp")) == (None, 16, 25)


def test_what_is_not_picked_does_not_happen():
    b = table().do("melee", 3, 4)
    b.refuses("only once", "choose", picks="1 1")
    b.pick("advantage", "objective", faces=[2])
    assert (b.track("hp", "foe"), b.track("hp")) == (20, 22)
    assert b.do("go").state.scene.id == "yard"


def test_an_advantage_gives_control_and_so_an_assault_with_a_forward():
    b = table().do("melee", 3, 4).pick("advantage", "unharmed").do("melee", 3, 4, 5, control="no")
    roll = b.of("rolled")[0]
    assert (roll.move, roll.total, b.track("hp", "foe"), b.track("hp")) == ("Assault", 10, 15, 25)


@pytest.mark.parametrize(("dice", "faces", "lost"), [(9, [], 0), (6, [5], 3), (5, [5], 6)])
def test_avoiding_the_blow_after_a_miss(dice, faces, lost):
    b = table().do("melee", 3, 3)
    assert b.track("xp") == 1
    assert b.pick("dex", faces=[*two_d6(dice), *faces]).track("hp") == 25 - lost


@pytest.mark.parametrize(("hero", "total"), [("brannoch", 8), ("odo", 6)])
def test_the_martial_bonus_is_for_martial_classes(hero, total):
    b = table("troll", hero, switches={"martial_bonus": 2}).do("melee", 3, 3)
    assert b.of("rolled")[0].total == total


@pytest.mark.parametrize(("total", "offered"), [(9, False), (10, True)])
def test_damage_on_a_strong_hit_only(total, offered):
    b = table(switches={"damage_on_strong_hit_only": True}).do("melee", *two_d6(total))
    assert ("damage" in b.options) == offered


def test_a_weak_assault_presses_on_or_pulls_back():
    pressed = table().do("melee", 3, 4, control="yes").pick("press", faces=[6, 2])
    assert (pressed.track("hp", "foe"), pressed.track("hp")) == (14, 22)
    pulled = table().do("melee", 3, 4, control="yes").pick("pull_back")
    assert (pulled.track("hp", "foe"), pulled.track("hp")) == (20, 25)
    assert pulled.do("melee", 3, 4, control="yes").of("rolled")[0].move == "Force Your Way"


def test_a_missed_assault_costs_a_blow_and_control():
    b = table().do("melee", 2, 2, 2, control="yes")
    assert b.track("hp") == 22 and "Foe has control" in b.text


def test_control_is_held_enemy_by_enemy():
    b = table({"a": "troll", "b": "troll"}).do("melee", 6, 6, 1, target="a", control="yes")
    assert b.do("melee", 3, 4, target="b", control="yes").of("rolled")[0].move == "Force Your Way"


def test_force_with_no_enemy_is_defy_danger():
    roll = table({}).do("melee", 5, 5, target="orb").of("rolled")[0]
    assert (roll.move, roll.total) == ("Defy Danger", 12)


def test_several_attackers_roll_the_highest_die_once():
    b = table({"a": "goblin", "b": "gnoll", "c": "goblin"}).do("melee", 1, 1, target="a")
    roll = b.pick("bear", faces=[5]).of("rolled")[0]
    assert (roll.sides, roll.total, b.track("hp")) == ([8], 7, 20)


def test_piercing_cancels_armor_and_damage_stops_at_zero():
    assert table("orc").do("melee", 1, 1).pick("bear", faces=[3]).track("hp") == 21
    assert table("goblin").do("melee", 1, 1).pick("bear", faces=[1]).track("hp") == 25


@pytest.mark.parametrize(
    ("cost", "faces", "foe", "own", "ammo"),
    [("ammo", [5], 16, 25, 2), ("less", [2, 6], 20, 25, 3), ("danger", [5, 2], 16, 22, 3)],
)
def test_a_weak_volley_has_one_cost(cost, faces, foe, own, ammo):
    b = table().do("volley", 3, 3).pick(cost, faces=faces)
    assert (b.track("hp", "foe"), b.track("hp"), b["brannoch"].item("ammo").count) == (
        foe,
        own,
        ammo,
    )
