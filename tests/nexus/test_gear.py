import pytest

from gm_agent.tools.nexus import figures, gear
from tests.nexus.table import duel, fight, seated, set_tracks, wear

SUIT = {"things": {"juggernaut": {"name": "the suit", "text": "Big.", "portable": True}}}


def suited(hero="mara"):
    bench = duel(hero)
    wear(bench, hero, "juggernaut")
    return bench


def test_on_costs_ten_ap_and_off_costs_five():
    bench = seated("mara", ring=SUIT)
    wear(bench, "mara")
    assert bench.do("equip", item="juggernaut").track("ap") == 40
    assert figures.worn(bench["mara"]) == ["juggernaut"]
    assert bench.do("unequip").track("ap") == 35
    set_tracks(bench, "ap", mara=9)
    bench.refuses("costs 10 AP, and Mara Voss has 9", "equip", item="juggernaut")


def test_it_goes_with_no_other_armor_whichever_is_first():
    bench = seated("mara", ring=SUIT)
    bench.refuses("Take off the leather jacket", "equip", item="juggernaut")
    bench.do("unequip", item="leather-jacket").do("equip", item="juggernaut")
    bench.refuses("Take off the Juggernaut", "equip", item="leather-jacket")


def test_other_armors_can_be_worn_together():
    bench = seated("mara")
    bench["mara"].items.append(gear.item("bulletproof-vest"))
    assert len(figures.worn(bench.do("equip", item="bulletproof-vest")["mara"])) == 2


@pytest.mark.parametrize(
    ("hero", "carried", "fits"),
    [
        ("wren", ["crowbar"], True),
        ("wren", ["sword"], False),
        ("mara", ["plate-armor", "crowbar"], True),
        ("mara", ["plate-armor", "sword"], False),
    ],
)
def test_it_weighs_45_of_a_carry_of_50_or_70_with_strength(hero, carried, fits):
    bench = seated(hero, ring=SUIT)
    bench[hero].items = gear.outfit(carried)
    if fits:
        assert bench.do("take", thing="juggernaut")[hero].item("juggernaut")
    else:
        bench.refuses("weighs 45.*Drop 1 first", "take", thing="juggernaut")


@pytest.mark.parametrize(
    ("weapon", "roll", "to_hit", "damage"),
    [("pistol", 50, 70, 7), ("dagger", 5, 10, 7), ("fist", 5, 10, 7), ("fist", 1, 10, 14)],
)
def test_attacks_are_ten_worse_cost_two_and_deal_three_more_up_close(weapon, roll, to_hit, damage):
    bench = suited().do("attack", roll, weapon=weapon)
    assert (bench.of("rolled")[0].target, bench.of("damaged")[0].amount) == (to_hit, damage)
    assert bench.track("ap") == 48


def test_a_fumble_is_doubled_too():
    assert suited().do("attack", 100).track("ap") == 44


def test_defense_is_ten_lower_and_hiding_twenty():
    bench = suited().do("hide", 31)
    assert bench.of("rolled")[0].target == 30
    assert bench.do("pause", 80).of("rolled")[0].target == 70


def test_it_bars_body_skills_and_allows_magical_ones():
    bench = suited("kessik")
    bench["kessik"].skills.append("death-touch")
    bench.refuses("bars skills that alter the body", "attack", weapon="blood-claws")
    assert bench.do("attack", 50, weapon="whip-of-suffering").of("damaged")[0].amount == 10
    assert bench.do("attack", 50, 90, weapon="death-touch").of("damaged")[0].amount == 16


def test_wings_do_nothing_inside_it():
    bench = duel("seraphine")
    assert figures.defense(bench.state, bench["seraphine"], close=True) == 20
    wear(bench, "seraphine", "juggernaut")
    assert figures.defense(bench.state, bench["seraphine"], close=True) == 0


def test_one_ap_inside_it_is_no_deadlock():
    bench = seated("mara", npcs={"foe": "thug"})
    wear(bench, "mara", "juggernaut")
    assert fight(bench, mara=1, foe=0).track("ap") == 2


def test_changing_gear_takes_a_pass():
    bench = fight(seated("mara", npcs={"foe": "thug"})).do("equip", 70, item="dagger")
    assert (bench.track("ap"), bench.of("rolled")[0].actor) == (49, "foe")


def test_armor_means_the_piece_that_is_meant_even_when_refused():
    bench = seated("mara")
    (slot,) = bench.game.tools["equip"].slots
    (meant,) = (o for o in slot.options(bench, bench["mara"]) if "armor" in o.words)
    assert meant.refusal == "Mara Voss is already using the leather jacket."
