import pytest

from tests.nexus.table import seated, set_tracks


def hurt(hero="mara", hp=10, **more):
    bench = seated(hero, **more)
    set_tracks(bench, "hp", **{hero: hp})
    return bench


@pytest.mark.parametrize(
    ("hours", "healed"), [(5, 0), (6, 5), (7, 5), (8, 7), (9, 7), (10, 10), (24, 10)]
)
def test_rest_heals_a_share_of_fifty(hours, healed):
    bench = hurt().do("rest", hours=str(hours))
    assert (bench.track("hp") - 10, bench.state.minutes) == (healed, hours * 60)


def test_broken_hours_do_not_add_up():
    assert hurt().do("rest", hours="3").do("rest", hours="3").track("hp") == 10


def test_rest_heals_once_a_day_and_medicine_still_works():
    bench = hurt().do("rest", hours="10").do("rest", hours="23")
    assert bench.track("hp") == 20
    assert "once a day" in bench.text
    assert bench.do("heal", remedy="first-aid-kit").track("hp") == 25
    assert hurt().do("rest", hours="10").do("rest", hours="24").track("hp") == 30


def test_ap_returns_at_four_an_hour_and_mp_at_two_up_to_the_most():
    bench = seated("mara")
    set_tracks(bench, "ap", mara=0)
    set_tracks(bench, "mp", mara=0)
    bench.refuses("costs 1 AP.*Wait or rest", "check")
    bench.do("pause").do("pause")
    assert (bench.track("ap"), bench.track("mp")) == (2, 1)
    bench.do("rest", hours="3")
    assert (bench.track("ap"), bench.track("mp")) == (14, 7)
    bench.do("rest", hours="24")
    assert (bench.track("ap"), bench.track("mp")) == (50, 26)


def test_naps_add_up_on_the_storys_clock():
    bench = seated("mara", clocks={"doom": {"title": "Doom", "steps": [{}, {}]}})
    assert not bench.do("rest", hours="5").state.clocks
    assert bench.do("rest", hours="5").state.clocks["doom"].filled == 1


@pytest.mark.parametrize(
    ("hero", "remedy", "healed"),
    [
        ("mara", "first-aid-kit", 5),
        ("bram", "first-aid-kit", 10),
        ("seraphine", "first-aid-kit", 15),
        ("bram", "potion", 30),
    ],
)
def test_medicine_is_used_up(hero, remedy, healed):
    bench = hurt(hero).do("heal", remedy=remedy)
    assert bench.track("hp") - 10 == healed
    bench.refuses("has no", "heal", remedy=remedy)


def test_self_healing_is_five_hp_for_six_mp_on_the_caster_alone():
    bench = hurt("ilse", npcs={"porter": "casualty"})
    bench["ilse"].skills.append("self-healing")
    bench.do("heal", remedy="self-healing")
    assert (bench.track("hp"), bench.track("mp")) == (15, 20)
    bench.refuses("only on its caster", "heal", remedy="self-healing", target="porter")


def test_healing_stops_at_max_hp():
    bench = hurt(hp=45).do("heal", remedy="potion")
    assert bench.track("hp") == 50
    bench.refuses("is not hurt", "heal")


def test_a_potion_is_not_wasted_on_a_scratch():
    assert hurt(hp=45).do("heal")["mara"].item("potion")
    assert not hurt(hp=15).do("heal")["mara"].item("potion")
