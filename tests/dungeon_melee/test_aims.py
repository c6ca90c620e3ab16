"""The advantage, what the player was after, and the enemy's moves."""

import pytest

from tests.dungeon_melee.table import table

CLOCK = {"clocks": {"doom": {"title": "Doom", "steps": [{"text": "Nearer."}] * 2}}}


def forwards(b):
    return [forward.amount for forward in b["brannoch"].forwards]


def won(foe, **args):
    return table(foe).do("melee", 3, 4, **args).pick("objective", "unharmed")


def test_an_advantage_waits_for_a_roll_against_that_enemy():
    b = table({"a": "troll", "b": "troll"})
    b.do("melee", 3, 4, target="a", how="I kick sand at it").pick("advantage", "unharmed")
    assert b.do("spout_lore", 6, 6).of("rolled")[0].modifiers[1:] == []
    b.do("volley", 6, 6, 1, target="b")
    bonus = b.do("volley", 6, 6, 1, target="a").of("rolled")[0].modifiers[-1]
    assert (bonus.amount, forwards(b)) == (1, []) and "I kick sand at it" in bonus.source


def test_the_player_may_describe_it_with_the_pick():
    b = table().do("melee", 3, 4, how="I attack").do("choose", picks="2 4", words="on its back")
    assert b["brannoch"].forwards[0].source == "advantage over Foe: “on its back”"


def test_an_advantage_is_lost_with_the_fight():
    b = table().do("melee", 5, 5).pick("advantage", "objective", "unharmed")
    assert forwards(b) == [1] and forwards(b.do("go")) == []


def test_a_disarmed_enemy_rolls_a_d4_until_it_gets_the_weapon_back():
    b = won("ogre", aim="disarm").do("melee", 3, 4).pick("objective", "advantage", faces=[1])
    assert b.of("rolled")[0].sides == [4]
    assert "snatches the weapon back" in b.do("melee", 1, 1).text and not b["foe"].conditions


def test_a_pinned_enemy_cannot_strike_back_and_breaks_free_on_a_miss():
    b = won("skeleton", aim="pin").do("melee", 3, 3, 1)
    assert (b.state.pending, b.track("hp", "foe"), b.track("hp")) == (None, 6, 25)
    assert "breaks free" in b.do("melee", 1, 1).text and b.track("hp") == 25


def test_attacking_someone_else_lets_go():
    b = won({"a": "skeleton", "b": "troll"}, target="a", aim="pin")
    assert b["a"].conditions == ["pinned"]
    assert b.do("melee", 3, 4, target="b")["a"].conditions == []


@pytest.mark.parametrize(("aim", "why"), [("pin", "too big"), ("disarm", "no weapon")])
def test_what_cannot_be_done_is_said_before_the_pick(aim, why):
    b = table().do("melee", 3, 4, aim=aim)
    assert why in b.state.pending.options[2].label
    assert not b.pick("objective", "unharmed")["foe"].conditions


def test_going_for_a_thing_is_force_your_way_even_with_control():
    b = won("troll", prize="orb", control="yes")
    assert b["brannoch"].item("orb") and "closes in" not in b.text


def test_every_other_move_of_the_enemy_is_not_a_blow():
    b, seen = table("goblin", **CLOCK), []
    for _ in range(3):
        b.do("melee", 1, 1).pick("bear", faces=[1])
        seen.append(b.do("melee", 1, 1).pick("bear").text)
    assert "flat" in seen[0] and "drops the" in seen[1]
    assert b.track("hp") == 25 and b.state.pending is None


def test_being_driven_back_costs_time_but_never_the_last_of_it():
    b = table("goblin", **CLOCK)
    for _ in range(2):
        b.state.notes["enemy_moves"] = 5
        b.do("melee", 1, 1).pick("bear")
        assert b.state.clocks["doom"].filled == 1


def test_half_of_a_move_that_is_no_blow():
    b = table()
    b.state.notes["enemy_moves"] = 1
    assert "knock you flat" in b.do("melee", 1, 1).state.pending.prompt
    assert forwards(b.pick("dex", faces=[3, 4])) == [-1]
