import pytest

from gm_agent.tools.nexus import gear
from tests.nexus.table import NEXUS, duel, fight, rows, seated, set_tracks, wear


@pytest.mark.parametrize(
    ("roll", "outcome", "damage", "ap"),
    [
        (15, "critical", 14, 49),
        (16, "hit", 7, 49),
        (80, "hit", 7, 49),
        (81, "miss", 0, 49),
        (99, "miss", 0, 49),
        (100, "fumble", 0, 47),
    ],
)
def test_a_pistol_at_eighty(roll, outcome, damage, ap):
    bench = duel().do("attack", roll)
    (rolled,) = bench.of("rolled")
    assert (rolled.dice, rolled.target, rolled.outcome) == ([roll], 80, outcome)
    assert rolled.odds == {"critical": 0.15, "hit": 0.65, "miss": 0.19, "fumble": 0.01}
    assert (100 - bench.track("hp", "foe"), bench.track("ap")) == (damage, ap)


@pytest.mark.parametrize(
    ("weapon", "skills", "to_hit", "damage"),
    [
        ("fist", "", 20, 4),
        ("fist", "melee-combat melee-weapons", 45, 4),
        ("fist", "melee-combat unarmed advanced-unarmed", 70, 4),
        ("rapier", "melee-combat melee-weapons advanced-light advanced-heavy", 75, 5),
        ("greatsword", "melee-combat melee-weapons advanced-light advanced-heavy", 55, 9),
        ("sword", "ranged-combat", 20, 6),
        ("shotgun", "ranged-combat firearms advanced-firearms archery", 60, 10),
        ("shortbow", "ranged-combat archery advanced-archery firearms", 75, 7),
        ("throwing-knives", "ranged-combat thrown advanced-thrown", 70, 5),
    ],
)
def test_skills_count_only_for_their_own_weapons(weapon, skills, to_hit, damage):
    bench = duel()
    bench["mara"].skills = skills.split()
    bench["mara"].items = gear.outfit([weapon] if weapon != "fist" else [])
    bench.do("attack", 20, weapon=weapon)
    assert (bench.of("rolled")[0].target, bench.of("damaged")[0].amount) == (to_hit, damage)


@pytest.mark.parametrize(
    ("skills", "pistol", "dagger"),
    [("dodge advanced-dodge", 80, 10), ("evasion", 75, 20), ("evasion advanced-evasion", 70, 20)],
)
def test_close_and_ranged_defense_are_apart(skills, pistol, dagger):
    for weapon, to_hit in (("pistol", pistol), ("dagger", dagger)):
        bench = duel()
        bench["foe"].skills = skills.split()
        assert bench.do("attack", 50, weapon=weapon).of("rolled")[0].target == to_hit


def test_criticals_are_read_at_the_final_to_hit():
    bench = duel()
    bench["foe"].skills = ["evasion", "advanced-evasion"]
    assert bench.do("attack", 11).of("rolled")[0].outcome == "hit"


@pytest.mark.parametrize(
    ("armor", "roll", "damage"),
    [
        (["riot-armor"], 50, 4),
        (["riot-armor"], 1, 11),
        (["leather-jacket", "bulletproof-vest"], 50, 5),
        (["juggernaut"], 50, 1),
    ],
)
def test_the_best_soak_comes_off_last_and_leaves_at_least_one(armor, roll, damage):
    bench = duel()
    wear(bench, "foe", *armor)
    assert bench.do("attack", roll).of("damaged")[0].amount == damage


def test_a_spell_costs_mp_and_rolls_its_damage():
    bench = duel("ilse").do("attack", 15, 5, 4, weapon="fire-bolt")
    assert bench.of("rolled")[0].target == 75
    assert (bench.of("damaged")[0].amount, bench.track("mp"), bench.track("ap")) == (18, 24, 49)
    set_tracks(bench, "mp", ilse=2)
    bench.refuses("has 2 MP, and holy bolt costs 3", "attack", weapon="holy-bolt")
    bench.refuses("has not learned acid bolt", "attack", weapon="acid-bolt")


def test_nobody_uses_a_weapon_that_they_lack():
    duel().refuses("carrying no shotgun", "attack", weapon="shotgun")


def test_the_last_weapon_used_is_the_usual_one_but_a_punch_changes_nothing():
    bench = duel().do("attack", 70, weapon="dagger")
    assert "dagger" in bench.do("attack", 70, 70).text
    assert "fist" in bench.do("attack", 70, weapon="fist").text
    assert "dagger" in bench.do("attack", 70).text


def test_a_fumble_never_takes_ap_below_zero():
    bench = duel()
    set_tracks(bench, "ap", mara=2, foe=0)
    bench["foe"].stats["level"] = 1
    bench.do("attack", 100)
    assert [e.value for e in bench.of("track_set") if e.who == "mara"] == [1, 0, 1]


def test_a_standing_order_runs_until_the_target_drops():
    bench = fight(seated("mara", npcs={"foe": "thug"}))
    # Two passes to the thug's one: Mara, thug, Mara, then Mara, thug, Mara.
    bench.do("attack", 50, 70, 90, 50, 70, 50, pace="until_down")
    assert [roll.actor for roll in bench.of("rolled")] == ["mara", "foe", "mara"] * 2
    assert bench["foe"].status == "dead"
    assert "round" not in bench.state.notes
    assert [thing.id for thing in bench.state.scene.things] == ["orb", "crowbar"]
    bench.refuses("is dead", "attack", target="foe")


def test_a_standing_order_stops_for_a_badly_hurt_player():
    bench = fight(seated("mara", npcs={"foe": "thug"}))
    set_tracks(bench, "hp", mara=17)
    bench.do("attack", 90, 50, pace="until_down")
    assert bench.track("hp") == 12
    assert "badly hurt" in bench.text


def test_a_bystander_must_be_named_and_weighs_on_morality():
    bench = seated("mara", npcs={"clerk": "bystander"}).do("attack")
    assert "clerk" in bench.options
    bench.pick("clerk", faces=[1])
    assert (bench["clerk"].status, bench["mara"].stats["morality"]) == ("dead", -5)


def test_a_child_cannot_be_attacked():
    seated("mara", npcs={"pip": "child"}).refuses(
        "does not let Pip be hurt", "attack", target="pip"
    )


def test_players_see_exact_odds_before_they_roll():
    shown = rows(NEXUS.status(duel().state))
    assert shown["pistol at Foe"] == "15% critical, 65% hit, 19% miss, 1% fumble"
