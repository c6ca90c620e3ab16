"""Where a line sets out for, whom it turns to and what it wants, when the scene lists none."""

import pytest

from gm_agent.gm.interpreter import aims
from gm_agent.gm.interpreter.parts import Part
from tests.support.play import THREAT, read_as, tools

CALM = {
    "dungeon-melee": "/edit nib hp 0",
    "nexus-d100": "/edit grubb hp 0",
    "infinite-city": THREAT,
}


@pytest.fixture
def calm(runtime, play, monkeypatch):
    """Types a line that is read as `act`, once the first foe is out of the way."""

    def typed(game, act, line, *rolls):
        rolls = (12, *rolls) if game == "infinite-city" else rolls
        session = play(game, CALM[game], rolls=rolls).session
        read_as(runtime, monkeypatch, **{act: 1.0})
        turn = runtime.sessions.play(session, line, use_model=False)
        assert runtime.sessions.verify(session).ok
        return turn

    return typed


def carried(runtime, turn):
    return [item.name for item in runtime.sessions.open(turn.session).state.party[0].items]


@pytest.mark.parametrize(
    ("act", "said", "role", "name"),
    [
        ("talk", "I yell at some sailor", aims.WHOM, "sailor"),
        ("talk", "I stop a baker hurrying past", aims.WHOM, "baker"),
        ("take", "I mutter an apology to the body, take his boathook", aims.WHAT, "boathook"),
        ("buy", "a mug of hot cider, please", aims.WHAT, "mug of hot cider"),
        ("feat", "I swipe the collection plate", aims.WHAT, "collection plate"),
        ("go", "I go and find somewhere to sleep", aims.TO, "somewhere to sleep"),
    ],
)
def test_an_aim_is_a_bare_noun_phrase(runtime, act, said, role, name):
    found = runtime.agent.opinion.aims([Part.surely(said, act)])
    assert (role, name) in [(aim.role, aim.name) for aim in found]


@pytest.mark.parametrize("said", ["", "…", "½ _ '", "\u0301 x²", "a " * 400])
@pytest.mark.parametrize("act", ["go", "talk", "take"])
def test_any_text_can_be_tagged(runtime, act, said):
    found = runtime.agent.opinion.aims([Part.surely(said, act)])
    assert all(aim.name in said for aim in found)


@pytest.mark.parametrize(
    ("game", "said", "title"),
    [
        ("nexus-d100", "I go to the station cafe", "The station cafe"),
        ("nexus-d100", "I follow the tracks away from the station", "The tracks"),
        ("infinite-city", "I slip into the alley behind the pawnshop", "The alley"),
        ("dungeon-melee", "I go to the chapel of Saint Orra", "The chapel of Saint Orra"),
    ],
)
def test_a_word_shared_with_a_listed_way_does_not_lead_there(calm, game, said, title):
    assert calm(game, "go", said).state.scene.title == title


def test_to_look_for_a_place_is_to_go_there_with_no_roll(calm):
    turn = calm("dungeon-melee", "search", "I look for the kitchen")
    assert not turn.rolls and turn.state.scene.title == "The kitchen"


def test_the_pub_is_the_tavern(runtime, calm):
    session = calm("dungeon-melee", "go", "I go to the tavern").session
    for line in ("I go back", "I go to the pub"):
        turn = runtime.sessions.play(session, line, use_model=False)
    assert tools(turn) == ["go"] and turn.state.scene.title == "The tavern"


def test_what_is_bought_for_someone_is_not_theirs_already(runtime, calm):
    held = carried(runtime, calm("nexus-d100", "buy", "I buy a hot tea for Tolliver"))
    assert "hot tea" in held and "Tolliver's watch" not in held


def test_a_brand_is_no_place(calm):
    turn = calm("dungeon-melee", "go", "I go to the nearest Waitrose")
    assert turn.kind == "refusal" and "Waitrose" in turn.narration


def test_madam_is_not_the_old_porter(calm):
    turn = calm("nexus-d100", "talk", '"Pardon me, madam, have you been waiting long?"')
    assert tools(turn) == ["add_person", "talk"] and "The woman is called" in turn.narration


@pytest.mark.parametrize("said", [THREAT, '"Tolliver, did a little girl come through here?"'])
def test_someone_who_is_only_spoken_of_is_not_made_up(play, said):
    game = "infinite-city" if said == THREAT else "nexus-d100"
    assert "add_person" not in tools(play(game, said))


def test_one_of_many_is_one(runtime, calm):
    turn = calm("nexus-d100", "take", "I unhook one of the gas lamps")
    assert "gas lamp" in carried(runtime, turn)


def test_two_things_are_bought_from_whoever_comes_by(calm):
    told = calm("dungeon-melee", "buy", "I buy a beer and a meat pie").narration
    assert "small change for the beer and the meat pie." in told and "hawker" in told


def test_a_bystander_hands_over_what_is_asked_for(runtime, calm):
    turn = calm("nexus-d100", "talk", "I ask a passenger for a cigarette")
    assert "cigarette" in carried(runtime, turn) and "says" in turn.narration


def test_haggling_takes_no_roll(runtime, calm):
    turn = calm("infinite-city", "offer", "I haggle for an umbrella, two coins tops")
    assert not turn.rolls and "umbrella" in carried(runtime, turn)


@pytest.mark.parametrize(("roll", "is_had"), [(12, True), (2, False)])
def test_a_theft_gets_the_thing_only_on_a_hit(runtime, calm, roll, is_had):
    turn = calm("infinite-city", "feat", "I steal a coat off a washing line", roll)
    assert turn.rolls and ("coat" in carried(runtime, turn)) == is_had


def test_a_pocket_holds_something(runtime, calm):
    turn = calm("infinite-city", "sneak", "I pick the pocket of a bystander", 12)
    assert tools(turn) == ["improv", "add_thing", "take"]
    assert "pocket" not in carried(runtime, turn)


def test_a_thing_of_the_plot_has_no_double(runtime, calm):
    turn = calm("infinite-city", "take", "I pick up an anchor")
    assert not any("anchor" in name for name in carried(runtime, turn))


def test_a_misread_line_does_not_leave_a_side_trip(runtime, calm):
    session = calm("dungeon-melee", "go", "I go to the tavern").session
    turn = runtime.sessions.play(session, "I take on whoever steps up", use_model=False)
    assert turn.state.scene.title == "The tavern"


def test_a_shop_sells_nothing_with_numbers_behind_it(runtime, calm, monkeypatch):
    session = calm("dungeon-melee", "go", "I go to the general store").session
    read_as(runtime, monkeypatch, buy=1.0)
    turn = runtime.sessions.play(session, "I buy some bandages", use_model=False)
    assert turn.kind == "refusal" and "bandages" not in carried(runtime, turn)


def test_why_one_goes_to_a_bar_is_no_place(calm):
    turn = calm("infinite-city", "go", "I head for the nearest bar to dry off")
    assert turn.state.scene.title == "The bar" and "says" in turn.narration


def test_an_order_for_something_to_drink_is_filled(runtime, calm):
    turn = calm("dungeon-melee", "buy", "I buy something cold to drink")
    assert "cold drink" in carried(runtime, turn)


def test_where_a_thing_is_sold_is_not_bought(runtime, calm):
    held = carried(runtime, calm("nexus-d100", "buy", "there must be a kiosk, I buy a postcard"))
    assert "postcard" in held and "kiosk" not in held
