import pytest

from gm_agent.tools import slots
from gm_agent.tools.table import Table
from tests.nexus.table import NEXUS, duel, fight, seated, set_tracks


@pytest.mark.parametrize(
    ("difficulty", "roll", "result"),
    [
        ("normal", 40, "success"),
        ("normal", 41, "partial"),
        ("normal", 50, "partial"),
        ("normal", 51, "failure"),
        ("easy", 70, "partial"),
        ("easy", 71, "failure"),
        ("hard", 30, "partial"),
        ("hard", 31, "failure"),
    ],
)
def test_a_check_is_fifty_give_or_take_twenty(difficulty, roll, result):
    bench = seated("mara").do("check", roll, difficulty=difficulty)
    assert bench.of("resolved")[0].result == result


def test_an_adventure_overrules_the_models_difficulty():
    bench = seated("mara", ring={"beats": [{"sets": ["hard:orb"]}]})
    assert bench.do("check", 1, target="orb", difficulty="easy").of("rolled")[0].target == 30


def test_the_hidden_are_searched_for_and_strike_at_ten_more():
    bench = fight(seated("wren", npcs={"foe": "thug"})).do("hide", 70, 31)
    assert [(r.move, r.target) for r in bench.of("rolled")] == [("Hide", 70), ("Search", 30)]
    assert bench.do("attack", 90).of("rolled")[0].target == 85
    assert not bench["wren"].conditions


def test_running_is_a_roll_unless_hidden():
    bench = duel().do("flee", 31)
    assert bench.state.scene.id == "ring"
    assert bench.do("flee", 30).state.scene.id == "yard"
    assert "round" not in bench.state.notes
    assert duel().do("hide", 1).do("go").state.scene.id == "yard"


def test_a_stunt_in_a_fight_opens_the_way_and_costs_a_foe_a_pass():
    assert duel().do("check", 1).do("go").state.scene.id == "yard"
    bench = fight(seated("mara", npcs={"foe": "thug"}), mara=12, foe=10).do("check", 1)
    assert "Foe is thrown off" in bench.text and "Foe misses" not in bench.text


def test_one_who_is_spent_walks_on_after_a_breather():
    bench = seated("mara")
    set_tracks(bench, "ap", mara=0)
    assert bench.do("go").state.scene.id == "yard" and "breather" in bench.text


def test_a_hound_follows_those_who_run():
    assert duel(foe="hound").do("flee", 1).state.threads[0].who == "foe"


def test_a_foe_listens_once_a_round_and_more_readily_when_beaten():
    bench = fight(seated("mara", npcs={"foe": "thug"}), mara=40, foe=1).do("persuade", 31, 90)
    bench.refuses("has heard enough", "persuade")
    bench = duel().do("persuade", 31)
    set_tracks(bench, "hp", foe=50)
    bench.do("persuade", 50)
    assert (bench["foe"].side, bench["mara"].stats["morality"]) == ("neutral", 1)
    duel(foe="hound").refuses("past reasoning with", "persuade")


def test_a_rehearsal_rules_nothing_out():
    bench = duel()
    table, mara = Table(NEXUS, bench.adventure, bench.state, bench.dice), bench["mara"]
    assert slots.barred(table, mara, NEXUS.tools["respawn"])
    NEXUS.rehearse(table, None)
    for name in ("attack", "rest", "equip", "unequip", "respawn"):
        assert not slots.barred(table, mara, NEXUS.tools[name])
    for name, slot in (("attack", 1), ("equip", 0), ("unequip", 0)):
        legal = slots.legal_options(table, mara, NEXUS.tools[name].slots[slot])
        assert "shotgun" in [option.id for option in legal]


def test_a_way_can_need_something_carried():
    ways = [{"to": "yard", "name": "the yard", "needs": ["has:orb"], "blocked": "It is dark."}]
    b = seated("mara", ring={"exits": ways})
    b.refuses("dark", "go", exit="yard")
    assert b.do("take", thing="orb").do("go", exit="yard").state.scene.id == "yard"
