"""People come along, hand things over and are handed them, and answer all that they are asked."""

import pytest

from gm_agent.gm import plainly
from gm_agent.gm.interpreter import motives
from gm_agent.gm.interpreter.parts import Part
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


def test_a_model_hears_the_threat_in_a_doubtful_speech(runtime, model, monkeypatch):
    def parts(draft, *_):
        odds = motives.applied({"talk": 0.7, "threat": 0.3}, draft.motives)
        return [Part(draft.said, max(odds, key=odds.get), odds)]

    monkeypatch.setattr(runtime.agent.opinion, "parts", parts)
    veiled = '"That is a handsome hat, Crake. I would hate to see it spoiled."'
    model.motive = "chat"
    assert runtime.sessions.play(start(runtime), veiled).calls[0].tool == "talk"
    model.motive = "threat"
    assert runtime.sessions.play(start(runtime), veiled).calls[0].tool == "bully"


def test_a_motive_makes_speech_itself_no_likelier():
    odds = motives.applied({"talk": 0.3, "threat": 0.1, "go": 0.6}, {"talk": 0.1, "threat": 0.9})
    assert odds == pytest.approx({"talk": 0.1, "threat": 0.3, "go": 0.6})


def test_a_greeting_in_a_new_place_is_not_for_the_companion(play):
    lines = (*BANDAGED, "Tolliver, come with me", "/move go Concourse")
    assert play("nexus-d100", *lines, '"Good evening!"').calls[0].args["target"] != "tolliver"


def test_a_companion_is_asked_and_not_rolled_against(runtime, play, monkeypatch):
    session = play("nexus-d100", *BANDAGED, "Tolliver, come with me").session
    read_as(runtime, monkeypatch, plea=1.0)
    assert not runtime.sessions.play(session, "Tolliver, do keep up").rolls


def test_what_a_companion_carries_can_be_handed_on(play):
    lines = (*BANDAGED, "Tolliver, come with me")
    turn = play("nexus-d100", *lines, "I give Tolliver the watch", "/move give I drop the watch")
    assert [call.tool for call in turn.calls] == ["take", "give"]


def test_to_buy_what_someone_would_hand_over_is_to_ask_for_it(runtime, play):
    turn = play("infinite-city", THREAT, "I buy some dumplings", rolls=[12])
    assert runtime.sessions.open(turn.session).state.party[0].item("dumplings")


def test_a_thing_goes_back_to_whose_it_is(play):
    lines = ("/move take the watch", "/move talk Grubb, hello", "/move give I hand the watch back")
    assert play("nexus-d100", *lines).calls[0].args["target"] == "tolliver"


def test_a_shove_does_not_kill_a_bystander(play):
    lines = ("/edit nib hp 0", "/move go laundry", "/move melee I shove Pellam")
    assert play("dungeon-melee", *lines).calls[0].args["mercy"] == "spare"


def test_a_cry_of_dismay_undoes_nothing(play):
    assert play("nexus-d100", "I shoot Grubb", "no, not Tolliver! I shoot Grubb again").turn == 2


def test_an_arm_is_not_carried_off(runtime, play, monkeypatch):
    session = play("nexus-d100", *BANDAGED).session
    read_as(runtime, monkeypatch, take=1.0)
    assert "takes the arm" not in runtime.sessions.play(session, "I take his arm").narration


def test_an_invitation_on_the_way_out_is_taken_up(runtime, play, monkeypatch):
    session = play("nexus-d100", *BANDAGED).session
    parts = [Part('"Come with me, Tolliver."', "talk", {"talk": 1.0})]
    parts.append(Part("then we head for the Concourse", "go", {"go": 1.0}))
    monkeypatch.setattr(runtime.agent.opinion, "parts", lambda *_: parts)
    turn = runtime.sessions.play(session, " ".join(part.words for part in parts))
    assert "Tolliver joins the party" in turn.narration and turn.calls[-1].tool == "go"


def test_a_pass_that_is_shown_is_honoured(runtime, play, monkeypatch):
    lines = ("/edit grubb hp 0", "/move go Concourse", "/edit warrant 1", "/move go Yard")
    session = play("nexus-d100", *lines).session
    read_as(runtime, monkeypatch, show=1.0)
    assert "in order" in runtime.sessions.play(session, "I hold up the warrant").narration


def test_a_miss_in_talk_hurts_nobody(play):
    lines = (THREAT, "/move go Mooring", *["/move network Tobit, please tell me"] * 2)
    turn = play("infinite-city", *lines, rolls=[12, 3, 3])
    assert turn.rolls and not any("harm" in change for change in turn.changes)


def test_a_breather_is_not_a_night(play):
    turn = play("infinite-city", THREAT, "/move rest I sit down for a minute", rolls=[12])
    assert "rest" not in [call.tool for call in turn.calls]


def test_an_invitation_is_heard_with_a_name_in_it_and_a_question_after(runtime):
    said = "Come with us Hesper. And can I borrow that armor?"
    plain = plainly.with_its_invitation(said, runtime.notebook, "Hesper")
    assert plain == f"{plainly.INVITATION} And can I borrow that armor?"
