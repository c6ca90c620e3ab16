import pytest

from gm_agent.tools.nexus import figures
from tests.nexus.table import fight, order, seated, set_tracks, wear

HIT, MISS = 20, 99


def killed(hero="mara", ap=30, **more):
    """Dead in round 1, by a sturdy thug who acts second."""
    bench = seated(hero, npcs={"foe": "thug"}, **more)
    set_tracks(bench, "hp", **{hero: 1, "foe": 200})
    return fight(bench, **{hero: ap, "foe": ap - 1}).do("pause", HIT)


def test_dead_in_round_one_is_back_on_the_first_pass_of_round_four():
    bench = killed()
    gear = bench["mara"].items
    assert (bench["mara"].status, bench.options) == ("dead", ["respawn"])
    bench.refuses("is dead", "attack")
    bench.do("respawn")
    assert (bench.state.notes["round"], bench.state.notes["queue"][0]) == (4, [1, "mara"])
    assert (bench["mara"].status, bench.track("hp")) == ("up", 25)
    assert (bench.state.scene.id, bench["mara"].items) == ("ring", gear)


def test_answering_the_choice_or_waiting_respawns_too():
    assert killed().pick("respawn")["mara"].status == "up"
    assert killed().do("pause")["mara"].status == "up"


def test_the_living_cannot_respawn():
    seated("mara").refuses("is not dead", "respawn")


def test_the_fight_goes_on_around_the_dead():
    bench = seated("bram", "mara", npcs={"foe": "thug"})
    set_tracks(bench, "hp", mara=1)
    fight(bench, HIT, foe=45, bram=40, mara=35)
    for _ in (1, 2):
        bench.refuses("returns in round 4", "respawn", actor="mara")
        bench.do("pause", 70)
    bench.do("pause", 70)
    assert (bench.state.notes["round"], bench["mara"].status) == (4, "dead")
    bench.do("pause")
    assert (bench["mara"].status, order(bench)) == ("up", ["mara"])


def test_a_wiped_party_returns_when_anyone_waits():
    bench = seated("bram", "mara", npcs={"a": "thug", "b": "thug"})
    set_tracks(bench, "hp", mara=1, bram=1)
    fight(bench, HIT, HIT, a=30, b=29, bram=20, mara=19)
    assert not bench.state.standing("party")
    bench.do("respawn", actor="mara")
    assert (bench.state.notes["round"], bench["bram"].status) == (4, "up")


def test_the_penalty_fades_by_five_a_round_on_attack_and_defense():
    bench = killed().do("respawn")
    mine, theirs = [], []
    for _ in range(7):
        bench.do("attack", 81, 90)
        mine.append(bench.of("rolled")[0].target)
        theirs.append(bench.of("rolled")[1].target)
    assert mine == [55, 60, 65, 70, 75, 80, 80]
    assert theirs == [85, 80, 75, 70, 65, 60, 60]


def test_the_penalty_resets_on_a_new_death_and_ends_with_the_fight():
    bench = killed().do("respawn").do("pause", MISS)
    assert figures.penalty(bench.state, bench["mara"]) == 20
    set_tracks(bench, "hp", mara=1, foe=1)
    bench.do("pause", HIT).do("respawn")
    assert (bench.state.notes["round"], figures.penalty(bench.state, bench["mara"])) == (8, 25)
    bench.do("attack", HIT)
    assert figures.penalty(bench.state, bench["mara"]) == 0


@pytest.mark.parametrize(
    ("hero", "cost", "hp"), [("mara", 10, 25), ("kessik", 12, 26), ("seraphine", 22, 36)]
)
def test_the_cost_by_tier_in_either_currency(hero, cost, hp):
    bench = killed(hero)
    cp = bench.track("cp")
    bench.do("respawn")
    assert (cp - bench.track("cp"), bench.track("ap"), bench.track("hp")) == (cost, 30, hp)

    bench = killed(hero, ap=45, switches={"respawn_currency": "ap"})
    set_tracks(bench, "ap", foe=20)
    bench.do("respawn")
    assert (bench.track("cp"), 45 - bench.track("ap")) == (cp, cost)


def test_the_juggernaut_doubles_a_respawn_paid_in_ap():
    bench = killed(ap=45, switches={"respawn_currency": "ap"})
    wear(bench, "mara", "juggernaut")
    set_tracks(bench, "ap", foe=20)
    assert bench.do("respawn").track("ap") == 25


def test_ap_is_raised_to_ten():
    assert killed(ap=3).do("respawn").track("ap") == 10


def test_debt_blocks_purchases():
    bench = killed().do("respawn")
    set_tracks(bench, "hp", foe=1)
    assert bench.do("attack", HIT).track("cp") == -10
    bench.refuses("debt of 10 CP", "learn", skill="hide")


def test_out_of_combat_the_return_is_immediate_and_has_no_penalty():
    bench = seated("mara", ring={"troubles": [{"harm": 1}]})
    set_tracks(bench, "hp", mara=3)
    bench.do("check", 51, 1)
    assert [event.status for event in bench.of("status_set")] == ["dead", "up"]
    assert (bench.track("hp"), figures.penalty(bench.state, bench["mara"])) == (25, 0)
