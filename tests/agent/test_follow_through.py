"""What a step has just changed decides what the rest of its line means."""

import pytest

from gm_agent.gm.interpreter.parts import Part
from gm_agent.tools.world.premise import Pitch, from_premise
from tests.support.play import THREAT, read_as, start, tools

TALK = {"talk": 1}
LAUNDRY = ("/edit nib hp 0", "/move go laundry")


@pytest.fixture
def play(runtime):
    def played(game, *lines, rolls=()):
        session = start(runtime, *rolls, game=game)
        return [runtime.sessions.play(session, line, use_model=False) for line in lines][-1]

    return played


def test_a_thing_that_a_roll_has_opened_is_not_then_described_as_shut(play):
    turn = play("dungeon-melee", *LAUNDRY, "pull the letter free and read it", rolls=[12])
    assert "grey letter" in turn.narration and "packed a week ago" not in turn.narration


def test_words_to_a_crowd_are_heard_by_whoever_they_are_about(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, talk=1)
    turn = play("dungeon-melee", *LAUNDRY, "I tell the crowd that Pellam is to blame")
    assert [(call.tool, call.args["target"]) for call in turn.calls] == [("talk", "pellam")]


def test_one_who_says_that_it_is_no_bluff_is_not_lying(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, lie=0.7, threat=0.3)
    turn = play("infinite-city", "I wasn't bluffing. I shout that Crake is finished")
    assert tools(turn) == ["bully"]


def test_to_fetch_a_thing_from_next_door_is_to_go_there(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, take=1)
    turn = play("dungeon-melee", "/edit nib hp 0", "I get a ham out of the laundry")
    assert turn.calls[0].args["exit"] == "laundry"


def test_why_one_goes_is_not_where(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, go=1)
    turn = play("dungeon-melee", "/edit nib hp 0", "I go to the laundry to say hi to the knitter")
    assert turn.calls[0].args["exit"] == "laundry"


def test_to_tie_up_the_fallen_is_no_blow(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, strike=1)
    assert tools(play("dungeon-melee", "/edit nib hp 0", "I tie Nib up"))[0] == "pause"


def test_switching_to_a_weapon_does_not_put_it_away(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, unequip=1)
    assert tools(play("nexus-d100", "I switch to the dagger"))[-1] == "equip"


def test_what_is_demanded_with_success_is_handed_over(runtime, monkeypatch):
    read_as(runtime, monkeypatch, threat=1)
    turns = (
        runtime.sessions.play(session, "Grubb, give me that crowbar or else", use_model=False)
        for session in (start(runtime, total, game="nexus-d100") for total in range(2, 13))
    )
    won = next(turn for turn in turns if turn.rolls[0].outcome == "success")
    assert "crowbar" in [item.id for item in won.state.characters["mara"].items]


def test_a_question_on_arrival_is_not_put_to_a_stranger(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "I go into the laundry. who's here?")
    assert tools(turn) == ["go"]


def test_a_question_beside_a_speech_is_still_answered(runtime, monkeypatch, play):
    monkeypatch.setattr(runtime.agent.opinion, "parts", lambda *_: [Part('"Hello."', "talk", TALK)])
    turn = play("infinite-city", '"Hello." What am I carrying right now?')
    assert "is carrying the pistol" in turn.narration


def test_the_last_roll_can_be_asked_about(play):
    turn = play("infinite-city", THREAT, "what did I roll?", rolls=[11])
    assert "Vesper rolls" in turn.narration and "Bully" in turn.narration


def test_to_set_out_over_a_hazard_is_to_roll_for_it(runtime):
    kettle = runtime.games.get("dungeon-melee").spec.adventures["saint-orras-kettle"]
    written = kettle.model_copy(update={"start": "mud-baths"})
    session = start(runtime, 12, game="dungeon-melee", written=written)
    turn = runtime.sessions.play(session, "I go on across to the Kettle", use_model=False)
    assert tools(turn)[0] == "defy_danger"
    assert runtime.sessions.open(session).state.scene.id == "kettle"


def test_a_quip_beside_a_blow_is_not_a_threat(runtime, monkeypatch, play):
    parts = [
        Part("I shoot Crake.", "shoot", {"shoot": 1}),
        Part('"Paid."', "threat", {"threat": 1}),
    ]
    monkeypatch.setattr(runtime.agent.opinion, "parts", lambda *_: parts)
    assert tools(play("infinite-city", 'I shoot Crake. "Paid."', rolls=[8])) == ["combat"]


def test_a_goodbye_recruits_nobody(play):
    healed = ("/edit grubb hp 0", "/move heal Tolliver")
    turn = play("nexus-d100", *healed, "say bye to tolliver and head up to the concourse")
    assert "Concourse" in turn.narration and "joins the party" not in turn.narration


def test_a_thing_put_down_is_picked_up_in_passing(runtime, monkeypatch, play):
    read_as(runtime, monkeypatch, act=1)
    down = ("/edit crake harm 9", "/move give the pistol to the ground")
    turn = play("infinite-city", *down, "I grab my pistol back, and pat the cat")
    assert {"thing": "pistol"} in [call.args for call in turn.calls]


@pytest.mark.parametrize(
    ("prize", "told"),
    [("memories", "hoard of memories is"), ("compass", "compass is"), ("bag of eels", "eels is")],
)
def test_a_prize_is_always_one_thing(runtime, prize, told):
    game = runtime.games.get("infinite-city")
    opening = from_premise(game, "A job", Pitch(plot="heist", prize=prize)).opening
    assert told in opening and opening.count("hoard") == told.count("hoard")
