import pytest

from gm_agent.tools.infinite_city import rules
from tests.infinite_city.city import MISS, STATS, STRONG, WEAK, forwards, table, threads
from tests.support.dice import two_d6


@pytest.mark.parametrize(
    ("total", "outcome", "hold"),
    [
        (2, "miss", 0),
        (6, "miss", 0),
        (7, "weak", 1),
        (9, "weak", 1),
        (10, "strong", 3),
        (12, "strong", 3),
    ],
)
def test_each_band_gives_its_hold_and_both_sides_are_hurt(total, outcome, hold):
    b = table({"thug": "mook"}).do("combat", *two_d6(total))
    assert b.of("rolled")[0].outcome == outcome
    if hold:
        assert (b.state.pending.min, b.state.pending.max) == (0, hold)
        assert b.track("harm") == b.track("harm", "thug") == 0, "hold comes before damage"
        b.pick()
    assert b.state.pending is None
    assert (b.track("harm"), b.track("harm", "thug")) == (2, 2)
    assert b.of("resolved")[0].result == ("success" if hold else "failure")
    assert b.track("xp") == (0 if hold else 1)


@pytest.mark.parametrize("stat", STATS)
def test_the_circumstance_chooses_the_stat(stat):
    b = table({"thug": "mook"})
    b["vesper"].stats[stat] = 2
    assert b.do("combat", 4, 4, stat=stat).of("rolled")[0].total == 10


def test_no_circumstance_means_improv():
    b = table({"thug": "mook"}).do("combat", *WEAK)
    assert b.of("rolled")[0].modifiers[0].source == "Improv"


def test_the_player_picks_among_several_circumstances_before_any_roll():
    b = table({"thug": "mook"}).do("combat", stat="plan,trick")
    assert b.options == ["plan", "trick"]
    assert b.pick("trick", faces=WEAK).of("rolled")[0].modifiers[0].source == "Trick"


@pytest.mark.parametrize(
    ("weapon", "damage"),
    {"stunner": 1, "knife": 2, "sword": 2, "club": 2, "pistol": 2, "hex": 2, "monoblade": 3,
     "rifle": 3, "stormcall": 3, "explosives": 4, "cannon": 4}.items(),
)  # fmt: skip
def test_arms_set_the_damage_dealt(weapon, damage):
    b = table({"boss": "boss"}, weapon=weapon)
    b.do("combat", *WEAK, weapon=weapon, objective="wear_down").pick()
    assert b.track("harm", "boss") == damage


def test_fists_deal_one_and_need_no_gear():
    b = table({"boss": "boss"}, weapon=None).do("combat", *WEAK, objective="wear_down").pick()
    assert b.track("harm", "boss") == 1


@pytest.mark.parametrize(
    ("foes", "armor", "hold", "taken"),
    [
        (["bystander"], 0, 0, 1),
        (["war-machine"], 0, 0, 4),
        (["war-machine"], 2, 1, 1),
        (["mook"], 2, 3, 0),
        (["mook", "soldier"], 0, 0, 3),
        (["mook", "mook", "mook"], 0, 0, 3),
        (["mook", "mook", "soldier"], 1, 2, 1),
    ],
)
def test_harm_is_their_best_weapon_plus_numbers_less_armor_and_hold(foes, armor, hold, taken):
    b = table({f"foe{n}": kind for n, kind in enumerate(foes)}, armor=armor)
    b.do("combat", *STRONG, objective="get_past").pick(*["self"] * hold)
    assert b.track("harm") == taken


@pytest.mark.parametrize(
    ("foes", "friends", "clearly"),
    [(1, 1, False), (2, 1, False), (3, 1, True), (3, 2, False), (4, 2, True), (5, 3, False)],
)
def test_clearly_outnumbered(foes, friends, clearly):
    assert rules.outnumbered(foes, friends) is clearly


@pytest.mark.parametrize("dice", [WEAK, MISS])
def test_what_is_left_unbought_becomes_two_threads(dice):
    b = table({"thug": "mook"}).do("combat", *dice)
    if b.state.pending:
        b.pick("self")
    assert threads(b) == ["The fight at Ring left damage behind.", "Friends of Thug want payback."]


@pytest.mark.parametrize(
    ("picks", "left"),
    [
        (["bystanders", "payback"], []),
        (["bystanders"] * 3, ["Friends of Thug want payback."]),
        (["payback"] * 3, ["The fight at Ring left damage behind."]),
    ],
)
def test_bystanders_and_payback_are_bought_once_and_for_all(picks, left):
    b = table({"thug": "mook"}).do("combat", *STRONG).pick(*picks)
    assert (threads(b), b.track("harm")) == (left, 2)


def test_being_feared_stacks_and_waits_for_a_roll_with_bully():
    b = table({"thug": "mook", "goon": "mook"}, armor=2)
    b.do("combat", *STRONG).pick("feared", "feared")
    assert b.do("plan", *STRONG).of("rolled")[0].modifier == 0
    assert b.do("combat", *WEAK, stat="bully").of("rolled")[0].modifier == 2
    assert forwards(b) == []


def test_each_ally_takes_it_in_full_and_one_hold_covers_the_team():
    b = table({"boss": "boss"}, allies={"ann": "tough", "bo": "tough"})
    b.do("combat", *WEAK, objective="get_past").pick("team")
    assert [b.track("harm", who) for who in ("vesper", "ann", "bo")] == [3, 2, 2]


def test_a_helping_player_agrees_adds_one_and_can_be_shielded():
    b = table({"thug": "mook"}, party=("vesper", "okoro")).do("combat", helper="okoro")
    assert b.state.pending.who == "okoro"
    assert b.pick("yes", faces=MISS).of("rolled")[0].total == 7
    b.pick("team")
    assert (b.track("harm"), b.track("harm", "okoro")) == (2, 1)


def test_another_player_is_shielded_apart_from_the_team():
    b = table({"thug": "mook"}, party=("vesper", "okoro"), allies={"ann": "tough"})
    b.do("combat", helper="okoro").pick("yes", faces=STRONG).pick(
        "ally:okoro", "ally:okoro", "team"
    )
    assert [b.track("harm", who) for who in ("vesper", "okoro", "ann")] == [2, 0, 1]


@pytest.mark.parametrize(("kind", "shots"), [("mook", 1), ("tough", 2), ("boss", 3)])
def test_npcs_are_out_at_two_four_and_six(kind, shots):
    b = table({"foe": kind}, armor=2)
    for _ in range(shots):
        assert b["foe"].status == "up"
        b.do("combat", *WEAK, objective="wear_down").pick("self")
    assert b["foe"].status == "down"


def test_a_foe_too_tough_to_take_out_is_said_so_before_the_roll():
    b = table({"boss": "boss"}).do("combat", objective="take_out")
    assert b.options == ["wear_down", "get_past", "cancel"]
    b.pick("wear_down", faces=WEAK).pick("self").do("combat", objective="take_out")
    assert b.pick("drive_off", faces=WEAK).pick("self")["boss"].status == "gone"


def test_backing_out_costs_nothing():
    b = table({"boss": "boss"}).do("combat", objective="take_out").pick("cancel")
    assert (b.dice.counter, b.track("harm"), b.state.pending) == (0, 0, None)


def test_an_impossible_objective_fails_but_a_hit_gives_hold():
    b = table({"thug": "tough"}).do("combat", objective="impossible")
    assert "cannot be achieved" in b.state.pending.prompt
    assert b.pick("impossible", faces=STRONG).state.pending.max == 3
    assert b.pick().of("resolved")[0].result == "failure"


def test_a_miss_may_drop_the_foe_and_still_fail():
    b = table({"thug": "mook", "goon": "mook"}).do("combat", *MISS, objective="drive_off")
    assert (b["thug"].status, b["goon"].status) == ("down", "up")
    b.refuses("held by Goon", "go")


def test_getting_past_opens_the_way():
    b = table({"boss": "boss"}).do("combat", *WEAK, objective="get_past").pick("payback")
    assert b.do("go").state.scene.id == "yard"


def test_stun_weapons_never_kill():
    b = table({"cop": "watchman"}, weapon="stunner")
    b["cop"].tracks["harm"].value, b["vesper"].tracks["harm"].value = 1, 5
    b.do("combat", *MISS)
    assert (b["cop"].status, b["vesper"].status, b.track("harm")) == ("down", "up", 5)
    assert "Vesper takes no harm" in b.text


def test_a_punch_can_fill_the_last_box():
    b = table({"drunk": "bystander"})
    b["vesper"].tracks["harm"].value = 5
    assert b.do("combat", *WEAK).pick().state.pending.kind == "dying"


def test_illegal_calls_change_nothing():
    b = table({"thug": "mook"}, party=("vesper", "okoro"))
    b.refuses("no target 'dragon'", "combat", target="dragon")
    b.refuses("has no assault rifle", "combat", weapon="rifle")
    b.refuses("takes no 'total'", "combat", total="12")
    b.refuses("nothing to choose", "choose", picks="1")
    b.do("combat", *WEAK)
    b.refuses("Pick 0 to 1, not 2", "choose", picks="1 2")
    b.refuses("only once", "choose", picks="1 1")
    b.refuses("no option 6", "choose", picks="6")
    b.refuses("for Vesper", "choose", picks="1", actor="okoro")
    b.refuses("must choose first", "plan")
    b.refuses("must choose first", "look", actor="okoro")


def test_an_attack_with_no_foe_left_asks_before_it_falls_on_a_bystander():
    b = table({"thug": "mook"}, neutral={"cook": "bystander"}).do("combat", *WEAK).pick()
    b.refuses("Thug is dead", "combat", target="thug")
    assert b.do("combat").options == ["cook", "cancel"]


def test_the_fallen_can_be_looted():
    b = table({"thug": "mook"}).do("combat", *WEAK).pick().do("take", thing="club")
    assert [item.id for item in b["vesper"].items] == ["pistol", "club"]
    b.refuses("no thing 'club'", "take", thing="club")
