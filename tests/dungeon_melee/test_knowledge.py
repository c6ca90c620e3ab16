import pytest

from tests.dungeon_melee.table import GAME
from tests.support.bench import Bench, ready_made


def at(scene):
    adventure = GAME.spec.adventures["saint-orras-kettle"].model_copy(update={"start": scene})
    return Bench(GAME, adventure, ready_made(GAME, "brannoch"))


@pytest.mark.parametrize(
    ("scene", "question", "told", "untold"),
    [
        ("laundry", "useful", "the smoked ham and the holy soap.", "peg"),
        ("long-bath", "useful", "arrows", "duck"),
        ("pump-room", "useful", "the sack of taps", "teacup"),
        ("long-bath", "happened", "plum velvet climbed down", "stands out"),
        ("pump-room", "seems", "more to the fountain", "Everything"),
        ("laundry", "watch", "Nobody here is looking for a fight", "Sedge"),
        ("dukes-bath", "watch", "Captain Vash will fight", "Nobody"),
        ("laundry", "coming", "Another 8 delays", "Nothing"),
    ],
)
def test_discern_realities_answers_from_the_adventure(scene, question, told, untold):
    text = at(scene).do("discern_realities", 4, 4).pick(question).text
    assert told in text and untold not in text


def test_lore_is_about_what_was_asked_and_useful_on_a_strong_hit():
    topic = "what do I know about Saint Orra?"
    weak = at("laundry").do("spout_lore", 4, 5, topic=topic).text
    assert "founded the baths" in weak and "ham" not in weak
    assert "the smoked ham" in at("laundry").do("spout_lore", 6, 6, topic=topic).text


def test_lore_about_a_foe_says_what_they_want():
    assert "Gudrun wants her dinner" in at("sluice").do("spout_lore", 6, 6, target="gudrun").text


def test_lore_keeps_a_secret():
    b = at("laundry").do("spout_lore", 6, 6, topic="the egg, the dragon and the quest")
    assert "egg" not in b.text
