"""Creation, harm, death and advancement."""

import pytest

from gm_agent.tools import creation
from gm_agent.tools.game import ReadyMade
from gm_agent.tools.infinite_city.rules import WEAPONS
from gm_agent.tools.refusal import Refused
from tests.infinite_city.city import GAME, MISS, table


def hurt(harm, **more):
    b = table(**more)
    b["vesper"].tracks["harm"].value = harm
    return b


@pytest.mark.parametrize("recipe", GAME.spec.characters, ids=lambda recipe: recipe.id)
def test_ready_made_characters_are_legal(recipe):
    who = creation.make_character(GAME, recipe)
    assert sorted(who.stats.values()) == [-1, 0, 0, 1, 1, 2]
    assert who.tracks["armor"].value in (0, 1)
    assert [WEAPONS[item.id].damage for item in who.items] == [2]
    assert [section.title for section in GAME.sheet(None, who)] == ["Stats", "Condition", "Gear"]


def test_guided_creation_ends_in_a_character():
    build = {}
    while question := creation.next_question(GAME, build):
        build[question.kind] = [question.options[-1].id]
    who = creation.make_character(GAME, ReadyMade(id="zed", name=" Zed ", build=build))
    assert (who.name, who.stats["risk"], who.stats["plan"]) == ("Zed", 2, -1)


@pytest.mark.parametrize(
    "change",
    [{"stat-2": ["improv"]}, {"armor": ["2"]}, {"weapon": ["cannon"]}, {"weapon": []}, {"x": []}],
)
def test_an_illegal_build_is_refused(change):
    recipe = GAME.spec.characters[0]
    with pytest.raises(Refused):
        creation.make_character(GAME, recipe.model_copy(update={"build": recipe.build | change}))


@pytest.mark.parametrize(("harm", "after"), [(0, 0), (1, 0), (2, 1), (3, 3), (4, 5), (5, 6)])
def test_a_night_untreated(harm, after):
    assert hurt(harm).do("rest").track("harm") == after


@pytest.mark.parametrize("harm", [3, 4, 5])
def test_treatment_stabilises_and_then_heals_one_a_day(harm):
    b = hurt(harm).do("treat")
    assert b.track("harm") == harm
    b.refuses("treated already", "treat")
    assert [b.do("rest").track("harm") for _ in range(harm)] == list(range(harm))[::-1]
    assert b["vesper"].conditions == []


def test_a_new_wound_needs_new_treatment():
    assert hurt(3).do("treat").do("risk", *MISS).do("rest").track("harm") == 5


@pytest.mark.parametrize("tool", ["rest", "treat"])
def test_nobody_mends_with_a_foe_at_hand(tool):
    hurt(2, foes={"thug": "mook"}).refuses("Thug is a threat", tool)


def test_a_character_returns_once():
    b = hurt(5).do("risk", *MISS)
    b.refuses("must choose first", "rest")
    b.pick("plan")
    assert (b.track("harm"), b["vesper"].stats["plan"], b["vesper"].status) == (3, -1, "up")
    b["vesper"].tracks["harm"].value = 5
    b.do("risk", *MISS)
    assert (b["vesper"].status, b.state.ending) == ("dead", "Death")
    b.refuses("has ended", "look")


def test_the_story_goes_on_while_another_player_lives():
    b = hurt(5, party=("vesper", "okoro")).do("risk", *MISS).pick("die")
    assert b.state.ending is None
    b.refuses("Vesper is dead", "plan")
    b.refuses("Vesper is dead", "treat", actor="okoro", target="vesper")
    assert b.do("take", actor="okoro", thing="pistol")["okoro"].item("pistol").count == 2


def test_five_xp_buy_one_step_up_to_three():
    b = table()
    b["vesper"].tracks["xp"].value = 14
    b["vesper"].stats["plan"] = 2
    assert b.do("advance", stat="plan")["vesper"].stats["plan"] == 3
    b.refuses(r"cannot pass \+3", "advance", stat="plan")
    assert b.do("advance").pick("risk").track("xp") == 4
    b.refuses("costs 5 XP", "advance", stat="risk")


def test_armor_never_passes_two():
    b = table(armor=1, beats=[{"moves": ["look"], "rewards": {"armor": 2}}]).do("look")
    assert b.track("armor") == 2
