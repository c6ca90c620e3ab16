"""Sums of several steps, with a story's numbers around them."""

import pytest

from gm_agent.rules.readers.calculation import calculate
from gm_agent.rules.readers.dialects import dialect
from gm_agent.rules.readers.question import STORY, Question
from gm_agent.rules.views import views

CITY, MELEE, NEXUS = "infinite-city", "dungeon-melee", "nexus-d100"


@pytest.mark.parametrize(
    ("game", "question", "says"),
    [
        (CITY, "3 of us vs 6 of them, outnumbered?", "3 against 6 is clearly"),
        (CITY, "2 of us against 3 guards, outnumbered?", "2 against 3 is not"),
        (CITY, "we have a knife and a rifle, what do we deal", "deals 3 damage"),
        (CITY, "can a rifle drive off a boss", "3 harm, which is not enough"),
        (CITY, "i have 7 xp and plan is +0, how high can it go", "from +0 to +1"),
        (CITY, "rolled 11, 1 hold on payback, the rest on me. 4 damage, 0 armor", "take 2 harm"),
        (MELEE, "bard with 14 cha, 10 con, down to 2 hp. we camp", "from 2 to 10 HP"),
        (MELEE, "at 9 of 15 hp i use 2 bandages", "from 9 to 15 HP, your max"),
        (MELEE, "greatsword and 1 ally, die shows 4 against an ogre", "takes 6 damage"),
        (MELEE, "the troll rolls 5 on its d10 and im in chain", "You take 7 damage"),
        (MELEE, "i take half of 9 damage, in plate", "You take 3 damage"),
        (MELEE, "dex 16, shaky, in scale, dice show 4 and 3 on volley", "7 + 2 - 1 - 1 = 7"),
        (NEXUS, "died twice at level 15, what cp does it cost", "30 CP in all"),
        (NEXUS, "im at 5 ap and wait 2 hours", "13 AP (from 5)"),
        (NEXUS, "how many acid bolts can i cast with 20 mp", "6 casts at 3 MP each, with 2 left"),
        (NEXUS, "how many sword hits to kill 10 hp in plate", "It takes 4 hits"),
        (NEXUS, "morality 3 and i murder a farmer", "now -2"),
        (NEXUS, "with advanced evasion in the juggernaut, whats my defense", "ranged defense is 0"),
    ],
)
def test_a_sum_is_chained(warm, game, question, says):
    assert says in calculate(warm.games.get(game), question).worked.answer


def test_a_storys_numbers_are_no_roll_and_are_not_searched(warm):
    game = warm.games.get(CITY)
    text = "its session 8 in a 10 minute fight with 50 creds, what stat"
    question = Question(text, dialect(game).labels, game)
    assert [number.label for number in question.numbers] == [STORY] * 3
    assert views(question).whole == "its in a fight with , what stat"
    assert calculate(game, text) is None
