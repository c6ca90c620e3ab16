import pytest

from tests.infinite_city.city import MISS, STRONG, WEAK, table

STATUE = {"things": {"statue": {"name": "the statue", "text": "Bronze."}}}


def carried(b, who="vesper"):
    return [item.id for item in b[who].items]


@pytest.mark.parametrize(
    ("team", "dealt"), [({}, 2), ({"a": "bystander"}, 2), ({"a": "soldier", "b": "soldier"}, 3)]
)
def test_a_side_deals_its_best_weapon_once(team, dealt):
    b = table({"boss": "boss"}, allies=team).do("combat", *WEAK).pick()
    assert b.track("harm", "boss") == dealt
    assert ("backed by A's assault rifle" in b.text) == (dealt == 3)


def test_a_helping_player_s_arms_count():
    b = table({"thug": "tough"}, party=("vesper", "okoro"))
    b["okoro"].items = [b.game.item("cannon")]
    b.do("combat", helper="okoro").pick("yes", faces=WEAK).pick()
    assert b["thug"].status == "dead"


def test_a_team_follows_a_leader_who_does_not_kill():
    b = table({"thug": "mook"}, weapon="stunner", allies={"ann": "tough"})
    assert b.do("combat", *WEAK).pick()["thug"].status == "down"


@pytest.mark.parametrize(
    ("kind", "weapon", "runs"),
    [
        ("mook", "stunner", True),
        ("tough", "stunner", False),
        ("tough", "pistol", True),
        ("soldier", "pistol", False),
        ("boss", "rifle", False),
    ],
)
def test_only_a_foe_near_breaking_can_be_driven_off(kind, weapon, runs):
    b = table({"foe": kind}, weapon=weapon)
    if runs:
        assert b.do("combat", *WEAK, objective="drive_off").pick()["foe"].status == "gone"
    else:
        assert "not hurt enough" in b.do("combat", objective="drive_off").state.pending.prompt
        assert "drive_off" not in b.options


def test_a_boss_does_not_run_with_the_underlings():
    b = table({"a": "mook", "b": "mook", "boss": "boss"}, weapon="stunner", armor=2)
    b.do("combat", *STRONG, target="a", objective="drive_off").pick()
    assert [b[who].status for who in ("a", "b", "boss")] == ["gone", "gone", "up"]


def test_a_prize_is_won_on_a_hit_and_not_on_a_miss():
    won = table({"boss": "boss"}).do("combat", *WEAK, prize="orb").pick()
    assert "orb" in carried(won) and won["boss"].status == "up"
    assert "orb" not in carried(table({"boss": "boss"}).do("combat", *MISS, prize="orb"))


def test_a_fixture_is_no_prize_and_another_objective_can_be_picked():
    b = table({"boss": "boss"}, ring=STATUE).do("combat", prize="statue")
    assert b.state.pending.prompt.startswith("The statue cannot be carried off.")
    assert "past:ring" in b.pick("get_past", faces=WEAK).pick().state.flags


@pytest.mark.parametrize("aim", [{"objective": "disarm"}, {"prize": "rifle"}])
def test_a_disarmed_foe_gets_one_last_shot(aim):
    b = table({"foe": "soldier"}).do("combat", *WEAK, **aim).pick()
    assert (carried(b), carried(b, "foe"), b.track("harm")) == (["pistol", "rifle"], [], 3)
    assert b.do("combat", *WEAK, objective="get_past").pick().track("harm") == 4


@pytest.mark.parametrize("aim", [{"objective": "disarm"}, {"prize": "stormcall"}])
def test_a_spell_cannot_be_taken_away(aim):
    assert table({"boss": "boss"}).do("combat", **aim).options[0] == "wear_down"
