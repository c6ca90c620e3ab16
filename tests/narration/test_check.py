from dataclasses import replace

import pytest

from gm_agent.base.sentences import sentences
from gm_agent.gm.facts import Facts, Figure

ADA, GRIG = Figure("Ada", player=True, attacks=True), Figure("Grig", ["goblin"])
MISS = Facts([ADA, GRIG], "Ada misses Grig.", "failure", "Ada", "Grig", known="a sword")
HIT = replace(
    MISS, people=[ADA, replace(GRIG, hurt=True)], statement="Ada hits.", outcome="success"
)
DEAD = replace(HIT, people=[ADA, replace(GRIG, hurt=True, status="dead")])
REFUSED = replace(MISS, people=[replace(ADA, attacks=False), GRIG], statement="Grig refuses.")
SAYS = Facts([ADA, GRIG], "", speaker="Grig", banned=["forgery"])


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        (MISS, "She rolls a 4 and a 6, for a total of 10."),
        (HIT, "It is a critical hit."),
        (HIT, "The die shows six pips."),
        (MISS, "Her blade bites into Grig."),
        (MISS, "Blood runs down Grig's arm."),
        (HIT, "Grig dodges with a sneer."),
        (HIT, "Ada beheads Grig in one stroke."),
        (HIT, "Grig crumples in a heap."),
        (DEAD, "Grig snarls and lunges at her."),
        (REFUSED, "Grig nods and steps aside."),
        (REFUSED, '"Very well, I accept," says Ada.'),
        (REFUSED, "Ada finds a ruby in the straw."),
        (HIT, "Behind her, Captain Moss applauds."),
        (HIT, '<tool_call>{"name": "attack"} is what happens.'),
        (HIT, "What do you do next?"),
        (replace(HIT, banned=["forgery"]), "The ink smells of forgeries."),
        (
            replace(HIT, earlier=["The rain drums on the tin roof."]),
            "The rain drums on the tin roof.",
        ),
        (SAYS, "It was a forgery all along."),
        (SAYS, "I saw it with old Wendell, down by the river."),
        (SAYS, "There are forty guards inside."),
        (SAYS, "Here, take my key."),
    ],
)
def test_a_sentence_that_the_events_do_not_bear_out_is_stopped(warm, facts, sentence):
    assert warm.check.fault(sentence, facts)


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        (MISS, "Her sword rings on the stone, and the goblin grins."),
        (HIT, "Grig clutches his arm, wincing."),
        (DEAD, "Grig lies dead among the barrels."),
        (SAYS, "Not for all the tea in the market."),
        (replace(HIT, people=[*HIT.people, replace(GRIG, status="gone")]), "Grig howls in pain."),
    ],
)
def test_a_true_sentence_passes(warm, facts, sentence):
    assert warm.check.fault(sentence, facts) is None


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
