from dataclasses import replace

import pytest

from gm_agent.base.sentences import sentences
from gm_agent.gm.narrator.check import fault
from gm_agent.gm.narrator.facts import Facts, Person

ADA, GRIG = Person("Ada", pronoun="she", player=True), Person("Grig", ["goblin"], "he")
MISS = Facts([ADA, GRIG], "Ada misses Grig.", "failure", "Ada", "Grig", True, known="a sword")
HIT = replace(
    MISS, people=[ADA, replace(GRIG, hurt=True)], statement="Ada hits.", outcome="success"
)
DEAD = replace(HIT, people=[ADA, replace(GRIG, hurt=True, status="dead")])
REFUSED = replace(MISS, statement="Grig refuses.", attack=False, speech=True)


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        (MISS, "She rolls a 4 and a 6, for a total of 10."),
        (HIT, "It is a critical hit."),
        (HIT, "The die shows six pips."),
        (MISS, "Her blade bites into Grig."),
        (MISS, "Blood runs down the goblin's arm."),
        (HIT, "Grig dodges with a sneer."),
        (HIT, "She beheads him in one stroke."),
        (HIT, "Grig crumples in a heap."),
        (DEAD, "Grig snarls and lunges at her."),
        (REFUSED, "Grig nods and steps aside."),
        (REFUSED, '"Very well, I accept," says Ada.'),
        (REFUSED, "Ada decides to leave him be."),
        (REFUSED, "Ada finds a ruby in the straw."),
        (HIT, "Behind her, Captain Moss applauds."),
        (HIT, "She levels her crossbow."),
        (HIT, '<tool_call>{"name": "attack"} is what happens.'),
        (REFUSED, "The gate shatters into splinters."),
        (HIT, "The battle is over."),
        (REFUSED, "She slips a coin to him."),
        (HIT, "What do you do next?"),
        (replace(HIT, banned=["forgery"]), "The ink smells of forgeries."),
        (
            replace(HIT, earlier=["The rain drums on the tin roof."]),
            "The rain drums on the tin roof.",
        ),
    ],
)
def test_a_sentence_that_the_events_do_not_bear_out_is_stopped(facts, sentence):
    assert fault(sentence, facts)


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        (MISS, "Her sword rings on the stone, and the goblin grins."),
        (HIT, "Grig clutches his arm, wincing."),
        (DEAD, "Grig lies dead among the barrels."),
        (REFUSED, '"Not for all the tea in the market," says Grig.'),
        (replace(HIT, people=[*HIT.people, replace(GRIG, status="gone")]), "Grig's lip curls."),
    ],
)
def test_a_true_sentence_passes(facts, sentence):
    assert fault(sentence, facts) is None


@pytest.mark.parametrize(
    "pieces",
    [
        ["<th", "in", "k>Let me see. Yes.</th", "ink>Rain falls. ", "Wind blows."],
        ["The user wants rain</think>", "Rain falls. Wind blows. And th"],
    ],
)
def test_reasoning_and_a_cut_off_sentence_are_left_out(pieces):
    assert list(sentences(pieces)) == ["Rain falls.", "Wind blows."]


def test_a_capable_model_s_reasoning_before_a_lone_closing_tag_is_left_out():
    pieces = ["I should be vivid. Maybe rain. ", "</think>Rain falls."]
    assert list(sentences(pieces, hold=True)) == ["Rain falls."]
