import pytest

from gm_agent.tools import engine
from gm_agent.tools.dice import Dice
from gm_agent.tools.nexus import fight as turns
from gm_agent.tools.nexus import gear
from gm_agent.tools.tool import Call
from tests.nexus.table import NEXUS, duel, fight, order, seated, set_tracks
from tests.support.bench import arena, ready_made

MISS = 75


@pytest.mark.parametrize(
    ("ap", "passes"), [(11, 1), (19, 1), (20, 2), (29, 2), (30, 3), (39, 3), (40, 3)]
)
def test_passes_against_a_foe_with_ten_ap(ap, passes):
    bench = fight(seated("mara", npcs={"foe": "thug"}), mara=ap, foe=10)
    assert order(bench) == ["mara", "foe", *["mara"] * (passes - 1)]


def test_everyone_has_a_first_pass_before_anyone_has_a_second():
    bench = seated("mara", "bram", npcs={"a": "thug", "b": "thug", "spent": "thug"})
    fight(bench, mara=45, bram=25, a=31, b=10, spent=0)
    assert order(bench) == ["mara", "a", "bram", "b", "mara", "a", "bram", "mara", "a"]


def test_bystanders_and_the_dead_do_not_set_the_reference():
    bench = seated("mara", npcs={"foe": "thug", "corpse": "thug", "clerk": "bystander"})
    bench["foe"].side = bench["corpse"].side = "foe"
    bench["corpse"].status = "dead"
    set_tracks(bench, "ap", foe=30, corpse=5, clerk=5)
    assert order(bench.do("look")) == ["mara", "foe"]


def test_equal_ap_goes_by_level():
    assert order(
        fight(seated("mara", "kessik", npcs={"foe": "thug"}), mara=9, kessik=9, foe=9)
    ) == [
        "kessik",
        "mara",
        "foe",
    ]


@pytest.mark.parametrize(("lot", "first"), [(1, "mara"), (2, "bram")])
def test_equal_level_goes_by_lot(lot, first):
    bench = fight(seated("mara", "bram", npcs={"foe": "thug"}), lot, foe=30)
    assert order(bench)[0] == first


def test_order_and_passes_are_worked_out_afresh_each_round():
    bench = fight(seated("mara", npcs={"foe": "thug"}), mara=21, foe=20)
    bench.do("attack", 100, MISS, MISS)
    assert [roll.actor for roll in bench.of("rolled")] == ["mara", "foe", "foe"]
    assert (bench.state.notes["round"], order(bench)) == (2, ["mara"])


def test_at_zero_ap_there_is_no_pass_and_one_comes_back():
    bench = fight(seated("mara", npcs={"foe": "thug"}), MISS, MISS, mara=0, foe=20)
    assert (bench.state.notes["round"], bench.track("ap")) == (2, 1)
    assert order(bench) == ["mara", "foe", "foe"]


def test_only_looking_and_talking_are_allowed_out_of_turn():
    bench = fight(seated("mara", "bram", npcs={"foe": "thug"}), bram=40, foe=30)
    bench.refuses("It is Mara Voss's pass", "attack", actor="bram")
    assert order(bench.do("talk", actor="bram").do("look")) == ["mara", "bram", "foe"]


def test_a_run_of_npc_passes_is_one_call():
    bench = seated("mara", npcs={"a": "thug", "b": "thug", "c": "thug"})
    fight(bench, a=32, b=31, c=30).do("pause", MISS, MISS, MISS)
    assert [roll.actor for roll in bench.of("rolled")] == ["a", "b", "c"]


def test_an_npc_goes_for_the_weakest_until_someone_hurts_it():
    bench = fight(seated("mara", "bram", npcs={"foe": "thug"}), bram=40, foe=30)
    set_tracks(bench, "hp", bram=30)
    bench.do("attack", 90).do("pause", MISS, actor="bram")
    assert bench.of("rolled")[0].against == "bram"
    bench.do("attack", 50).do("pause", MISS, actor="bram")
    assert bench.of("rolled")[0].against == "mara"


def test_a_hurt_npc_drinks_its_potion():
    bench = fight(seated("mara", npcs={"foe": "thug"}))
    bench["foe"].items += gear.outfit(["potion"])
    assert bench.do("attack", 1).track("hp", "foe") == 16
    assert not bench["foe"].item("potion")


def test_npc_templates_keep_to_their_ranges():
    for template in NEXUS.templates:
        tracks = NEXUS.npc(template, "id", "Name").tracks
        assert 15 <= tracks["ap"].max <= 50
        assert 10 <= tracks["hp"].max <= 30


def test_no_resting_or_learning_in_a_fight():
    duel().refuses("no time for that", "rest")
    duel().refuses("no time for that", "learn")


@pytest.mark.parametrize("seed", range(5))
def test_three_against_four_runs_to_its_end(seed):
    room = arena({"a": "demon", "b": "gunman", "c": "cultist", "d": "hound"})
    party = ready_made(NEXUS, "mara", "bram", "ilse")
    table = engine.begin(NEXUS, room, engine.new_state(NEXUS, {}), party, Dice(str(seed)))
    for _ in range(40):
        if table.state.standing("foe"):
            actor = turns.acting(table.state).id
            engine.perform(table, Call(tool="attack", actor=actor, args={"pace": "until_down"}))
    statuses = {who.id: who.status for who in table.state.present}
    assert statuses == dict.fromkeys("abcd", "dead") | dict.fromkeys(("mara", "bram", "ilse"), "up")
    assert {e.actor for e in table.events if e.kind == "rolled"} >= {"mara", "bram", "ilse", "a"}
    assert not turns.round_of(table.state)
