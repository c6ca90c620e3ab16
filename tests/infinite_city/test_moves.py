import pytest

from gm_agent.tools.state import Forward
from tests.infinite_city.city import MISS, STATS, STRONG, WEAK, forwards, table, threads
from tests.support.dice import two_d6

PAIR = ("vesper", "okoro")
UNDERSTAND, UNHURT, CLEAN = "1", "2", "3"


@pytest.mark.parametrize("move", STATS)
@pytest.mark.parametrize(("total", "band"), [(6, "miss"), (7, "weak"), (9, "weak"), (10, "strong")])
def test_each_move_rolls_its_own_stat_and_only_a_miss_marks_xp(move, total, band):
    b = table(neutral={"clerk": "mook"})
    b["vesper"].stats[move] = 2
    (roll,) = b.do(move, *two_d6(total - 2)).of("rolled")
    assert (roll.total, roll.outcome, b.track("xp")) == (total, band, int(band == "miss"))
    assert roll.odds == {"strong": 15 / 36, "weak": 15 / 36, "miss": 6 / 36}


@pytest.mark.parametrize(("dice", "snagged"), [(STRONG, False), (WEAK, True)])
def test_plan_has_one_snag_on_a_weak_hit(dice, snagged):
    b = table(snags=[{"text": "The rope is short."}]).do("plan", *dice)
    assert ("The rope is short." in b.text) is snagged


@pytest.mark.parametrize(("dice", "gained"), [(STRONG, [(1, None)]), (WEAK, []), (MISS, [])])
def test_improv_gives_forward_on_a_strong_hit(dice, gained):
    assert forwards(table().do("improv", *dice)) == gained


@pytest.mark.parametrize("move", ["plan", "improv", "bully", "network", "trick"])
def test_a_miss_lets_a_foe_strike_with_its_own_weapon(move):
    b = table({"guard": "soldier"}, armor=1).do(move, *MISS)
    assert (b.track("harm"), b["guard"].side) == (2, "foe")


@pytest.mark.parametrize(
    ("move", "dice", "attitude", "hanging"),
    [
        ("bully", STRONG, "afraid", 0),
        ("bully", WEAK, "angry", 1),
        ("trick", STRONG, "fooled", 0),
        ("trick", WEAK, "fooled", 1),
        ("network", STRONG, "friendly", 0),
    ],
)
def test_an_npc_complies_on_a_hit_and_a_weak_one_comes_back(move, dice, attitude, hanging):
    b = table({"thug": "mook"}).do(move, *dice)
    assert (b["thug"].side, b["thug"].attitude, len(threads(b))) == ("neutral", attitude, hanging)
    b.do("go").do("go").do("go")
    assert [who.id for who in b.state.standing("foe")] == ["thug"] * hanging


@pytest.mark.parametrize(("pick", "side", "owed"), [("1", "neutral", 1), ("2", "foe", 0)])
def test_network_wants_something_first_on_a_weak_hit(pick, side, owed):
    b = table({"thug": "mook"}).do("network", *WEAK)
    assert b["thug"].side == "foe" and not b.of("resolved")
    assert (b.pick(pick)["thug"].side, len(threads(b))) == (side, owed)


@pytest.mark.parametrize(
    ("dice", "pick", "xp", "taken"),
    [(STRONG, "1", 1, []), (STRONG, "2", 0, [(-1, None)]), (WEAK, "1", 1, []), (WEAK, "2", 0, [])],
)
def test_a_bullied_player_chooses(dice, pick, xp, taken):
    b = table(party=PAIR).do("bully", *dice, target="okoro")
    assert b.state.pending.who == "okoro"
    assert (b.pick(pick).track("xp", "okoro"), forwards(b, "okoro")) == (xp, taken)


def test_an_offer_to_a_player_is_not_rolled():
    b = table(party=PAIR).do("network", target="okoro")
    assert (b.state.pending.who, b.dice.counter) == ("okoro", 0)
    assert b.pick("2").text == "Okoro declines."


@pytest.mark.parametrize("dice", [STRONG, WEAK])
def test_a_lie_never_forces_a_player_to_believe(dice):
    b = table(party=PAIR).do("trick", *dice, target="okoro")
    before = b["okoro"]
    assert "credible" in b.text and b.state.pending.who == "okoro"
    assert b.pick("2")["okoro"] == before


@pytest.mark.parametrize(
    ("dice", "picks", "understood", "harm", "side_effects"),
    [
        (STRONG, (UNDERSTAND, UNHURT), 1, 0, 1),
        (STRONG, (UNDERSTAND, CLEAN), 1, 1, 0),
        (STRONG, (UNHURT, CLEAN), 0, 0, 0),
        (WEAK, (UNDERSTAND,), 1, 1, 1),
        (WEAK, (UNHURT,), 0, 0, 1),
        (WEAK, (CLEAN,), 0, 1, 0),
        (MISS, (), 0, 1, 1),
    ],
)
def test_on_risk_what_is_not_picked_happens_through_any_armor(
    dice, picks, understood, harm, side_effects
):
    b = table(armor=2).do("risk", *dice, subject="orb")
    if picks:
        b.pick(*picks)
    assert b.state.pending is None
    assert len(b["vesper"].skills) == understood
    assert (b.track("harm"), len(threads(b))) == (harm, side_effects)


def test_risk_picks_are_distinct_and_counted():
    b = table().do("risk", *STRONG)
    b.refuses("only once", "choose", picks="2 2")
    b.refuses("Pick 2, not 1", "choose", picks="2")
    b.refuses("Pick 2, not 3", "choose", picks="1 2 3")


def test_an_understood_thing_repeats_freely_even_when_carried_off():
    b = table().do("risk", *STRONG, subject="orb").pick(UNDERSTAND, CLEAN)
    b.do("take", thing="orb").do("go").do("risk", subject="orb")
    assert (b.of("resolved")[0].result, b.track("harm"), threads(b)) == ("success", 1, [])
    assert b.do("risk", *WEAK, subject="pistol").of("rolled")


def test_unnamed_meddling_is_always_rolled():
    b = table().do("risk", *STRONG).pick(UNDERSTAND, CLEAN)
    assert b.do("risk", *WEAK).of("rolled")


@pytest.mark.parametrize(
    ("amounts", "net"),
    [([1], 1), ([-1], -1), ([1, -1], 0), ([1] * 4, 3), ([-1] * 4, -3), ([1, 1, 1, 1, -1], 3)],
)
def test_forwards_add_up_to_three_and_are_used_once(amounts, net):
    b = table()
    b["vesper"].forwards = [Forward(amount=amount, source="test") for amount in amounts]
    assert b.do("plan", 6, 6).of("rolled")[0].total == 12 + net
    assert b.do("plan", 6, 6).of("rolled")[0].total == 12


@pytest.mark.parametrize(("answer", "bonus", "harm"), [("yes", 1, 1), ("no", 0, 0)])
def test_a_helper_adds_one_and_shares_the_risk(answer, bonus, harm):
    b = table(party=PAIR).do("risk", helper="okoro").pick(answer, faces=(1, 1))
    assert (b.of("rolled")[0].modifier, b.track("harm", "okoro")) == (bonus, harm)


def test_an_ally_named_as_both_target_and_helper_is_helping():
    b = table(allies={"ann": "tough"}).do("plan", *WEAK, target="ann", helper="ann")
    assert b.of("rolled")[0].modifier == 1


@pytest.mark.parametrize("free", ["look", "talk", "pause"])
def test_looking_and_talking_need_no_roll(free):
    b = table({"thug": "mook"}).do(free)
    assert (b.dice.counter, b.of("resolved")[0].result) == (0, "success")
