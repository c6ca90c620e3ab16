"""The right rule or sum is chosen, and where there is none the answer is not confident."""

import pytest

from gm_agent.content.files import read_as
from gm_agent.content.folder import CORPUS
from gm_agent.evals.rules import cases, fit
from gm_agent.rules.readers.calculation import calculate
from gm_agent.search.lexical import Lexical

CITY, MELEE, NEXUS = "infinite-city", "dungeon-melee", "nexus-d100"


@pytest.mark.parametrize(
    ("game", "question"),
    [
        (CITY, "How big is a team"),
        (NEXUS, "how loud is a shotgun"),
        (NEXUS, "how much money do i start with"),
        (MELEE, "My druid turns into a bear. What are the bear's stats?"),
    ],
)
def test_what_no_rule_says_of_a_known_subject_is_not_answered(ask, game, question):
    assert not ask(game, question).covered


@pytest.mark.parametrize(
    ("game", "said", "says"),
    [
        (CITY, ["Me and Priya face six goons with pistols, 1 armor. what do i take"], "2 harm:"),
        (CITY, ["six goons with pistols fire, 1 armor. what do i take"], "did not use “6"),
        (CITY, ["10 in combat, i put one into being feared, how much hold is left"], "2 hold left"),
        (NEXUS, ["shortbow with ranged combat and archery, what percent am i on"], "65%"),
        (NEXUS, ["chain over leather is 5 slashing soak, yeah?"], "does not stack"),
        (MELEE, ["what can i ask when i case the room"], "about to happen"),
        (MELEE, ["what stat is parley", "what do they want on a 9"], "solid proof"),
        (MELEE, ["how does volley work", "the door is stuck, can i smash it open"], "Defy Danger"),
    ],
)
def test_what_was_asked_is_answered(ask, game, said, says):
    found = ask(game, *said)
    assert found.covered and says in found.answer


def test_a_class_in_a_story_is_no_question_about_the_class(warm):
    game = warm.games.get(MELEE)
    assert calculate(game, "my thief has 7 hp left, how do i bribe the jailer") is None
    assert "d8" in calculate(game, "what damage does my thief deal").worked.answer


def test_a_clear_answer_has_no_second_rule(ask):
    found = ask(NEXUS, "what does a fumble do")
    assert found.answer == "A fumble misses, and costs you 2 more AP."


def test_a_short_word_is_not_respelled_as_its_neighbour():
    lexical = Lexical([("Looking", "look at the fixed armor and shield")])
    said = lexical.correct("loot fixer armr amror shiald", lambda _: False)
    assert said == "loot fixer armor armor shield"


def test_a_phrase_is_held_before_it_is_common():
    lexical = Lexical([("", "first aid")] * 5 + [("", "second wind")])
    found = [(lexical.holds(p), lexical.is_common(p)) for p in ("first aid", "second wind", "kit")]
    assert found == [(True, True), (True, False), (False, False)]


def test_no_case_is_among_the_questions_that_no_rule_answers():
    unruled = read_as(dict[str, list[str]], CORPUS / "unruled.yaml")
    asked = {case.question.lower().strip("?") for name in fit.SETS for case in cases.load(name)}
    assert not asked.intersection(text for texts in unruled.values() for text in texts)
