"""People come along, hand things over and are handed them, and answer all that they are asked."""

import pytest

from gm_agent.tools.tool import Call
from tests.support.play import THREAT, read_as, start

BANDAGED = ("/edit grubb hp 0", "I bandage Tolliver with my first-aid kit")


def test_someone_who_is_won_over_comes_along(runtime, play):
    turn = play("nexus-d100", *BANDAGED, "Tolliver, come with me", "/move go Concourse")
    assert "tolliver" in [who.id for who in runtime.sessions.open(turn.session).state.present]


def test_someone_who_is_not_stays_and_is_said_to_have(play):
    lines = ("/edit grubb hp 0", "Tolliver, come with me", "/move go Concourse")
    turn = play("nexus-d100", *lines, "/move talk Tolliver, are you there?")
    assert "back at the Arrivals Platform" in turn.narration


def test_a_deal_to_come_along_is_kept_once_it_is_paid_for(play):
    plea = '/move parley "Nib, come with me and show me the way, and there is coin in it"'
    assert "Nib joins the party" in play("dungeon-melee", plea, "1", rolls=[9]).narration


def test_a_deal_for_anything_else_recruits_nobody(play):
    plea = '/move parley "Nib, let me past, and there is coin in it"'
    assert "joins" not in play("dungeon-melee", plea, "1", rolls=[9]).narration


def test_what_is_asked_for_is_handed_over_once(runtime, play):
    asked = "Auntie, can I have a bowl of noodles?"
    turn = play("infinite-city", asked, asked)
    assert runtime.sessions.open(turn.session).state.party[0].item("noodles").count == 1


def test_a_gift_s_beat_is_only_for_whoever_gets_it(play):
    asked = "Auntie, can I have a bowl of noodles?"
    assert "nostril" in play("infinite-city", asked, "/move give the noodles to Crake").narration
    assert "nostril" not in play("infinite-city", asked, "/move give noodles to Sen").narration


def test_a_gift_for_someone_not_yet_met_goes_to_nobody_else(play):
    turn = play("infinite-city", "/move give I give Tobit my pistol")
    assert not turn.calls and "Tobit is not here" in turn.narration


def test_as_many_coins_are_given_as_were_said(runtime, play):
    turn = play("dungeon-melee", "/move give I toss Nib three coins")
    assert runtime.sessions.open(turn.session).state.party[0].item("coin").count == 7
    assert "has 10 × coin" in play("dungeon-melee", "/move give I give Nib 40 coins").narration


def test_a_foe_is_disarmed_only_once_he_has_given_in(runtime):
    session, taking = start(runtime, 12), Call(tool="take", args={"thing": "club"})
    assert runtime.sessions.play(session, "/move take the club").kind == "refusal"
    runtime.sessions.play(session, THREAT)
    turn = runtime.sessions.act(session, taking)
    assert "relieves Crake of the club" in turn.narration


def test_a_bluff_is_not_aimed_at_the_ally_who_backs_it(runtime, play, monkeypatch):
    lines = (*BANDAGED, "Tolliver, come with me", "/move go Concourse", "/move go Yard")
    session = play("nexus-d100", *lines).session
    read_as(runtime, monkeypatch, lie=1.0)
    turn = runtime.sessions.play(session, '"Special delivery, stand aside." Tolliver covers me')
    assert turn.calls[0].args["target"] == "marl"


def test_three_questions_get_three_answers(play):
    turn = play(
        "infinite-city", "Auntie, who keeps the anchor? who sent the bailiff? how long have we got?"
    )
    assert len(turn.calls[0].args["lines"].split(",")) == 3


def test_a_question_with_no_answer_is_owned_up_to(play):
    turn = play("infinite-city", "Auntie, who keeps the anchor? and which planet has most moons?")
    assert "Tobit" in turn.narration and "As for the rest" in turn.narration


def test_a_request_beside_a_question_is_heard(play):
    lines = ("/edit grubb hp 0", "/move go Concourse")
    turn = play("nexus-d100", *lines, "I ask Sallow for some tea and ask what the coin is for")
    assert "Tea?" in turn.narration and "retainer" in turn.narration
