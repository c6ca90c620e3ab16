"""Mistakes in written adventures."""

import pytest

from tests.infinite_city.city import GAME, table
from tests.support.bench import arena, mistakes


@pytest.mark.parametrize(
    ("more", "path", "says"),
    [
        ({"start": "moon"}, ("start",), "no scene 'moon'"),
        ({"foes": {"orc": "orc"}}, ("people", "orc", "template"), "no template 'orc'"),
        ({"yard": {"people": ["bo"]}}, ("scenes", "yard", "people"), "no person 'bo'"),
        ({"ring": {"exits": []}}, ("scenes", "yard"), "can reach the scene"),
        ({"beats": [{"moves": ["fly"]}]}, ("beats", 0, "moves"), "no move 'fly'"),
        ({"beats": [{"needs": ["lit"]}]}, ("beats", 0, "needs"), "the flag"),
        ({"beats": [{"unless": ["has:cup"]}]}, ("beats", 0, "unless"), "no item 'cup'"),
        ({"snags": [{"rewards": {"gold": 1}}]}, ("snags", 0, "rewards"), "no reward 'gold'"),
        ({"troubles": [{"ending": "doom"}]}, ("troubles", 0, "ending"), "no ending 'doom'"),
        (
            {"endings": {"won": {"title": "Won", "text": ""}}},
            ("endings", "won"),
            "can reach the ending",
        ),
    ],
)
def test_each_mistake_is_found_where_it_stands(more, path, says):
    ((where, message),) = mistakes(GAME, arena(**more))
    assert where[: len(path)] == path and says in message


def test_a_homebrew_reward_of_gear_needs_no_item_entry():
    b = table(beats=[{"moves": ["look"], "gives": ["rifle"]}])
    assert mistakes(GAME, b.adventure) == []
    assert b.do("look")["vesper"].item("rifle").name == "assault rifle"


@pytest.mark.parametrize("flag", ["", ":ending:{ending}", ":met:{who}", ":dead:{who}", ":{sets}"])
def test_an_adventure_may_test_what_an_earlier_one_left(flag):
    first = GAME.spec.adventures["lantern-street"]
    sets = next(flag for scene in first.scenes.values() for b in scene.beats for flag in b.sets)
    flag = flag.format(ending=next(iter(first.endings)), who=next(iter(first.people)), sets=sets)
    assert mistakes(GAME, arena(beats=[{"needs": [f"after:lantern-street{flag}"]}])) == []


def test_a_flag_that_the_earlier_adventure_never_leaves_is_a_mistake():
    ((_, message),) = mistakes(GAME, arena(beats=[{"needs": ["after:lantern-street:ending:nap"]}]))
    assert "lantern-street leaves 'ending:nap'" in message
