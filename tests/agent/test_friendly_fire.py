"""No friend is struck unasked, and a correction is heard however it begins."""

import pytest

from gm_agent.gm.interpreter.amending import is_correction
from tests.support.play import read_as, start


def test_one_who_is_shouted_to_is_not_the_target(runtime, monkeypatch):
    read_as(runtime, monkeypatch, shoot=1)
    session = start(runtime, game="nexus-d100")
    turn = runtime.sessions.play(
        session, "I yell at Tolliver to stay down, and fire into the thief"
    )
    assert [call.args["target"] for call in turn.calls] == ["grubb"]


def test_a_blow_at_a_bystander_in_a_fight_is_confirmed_beside_the_foe(runtime, monkeypatch):
    read_as(runtime, monkeypatch, shoot=1)
    turn = runtime.sessions.play(start(runtime, game="nexus-d100"), "I shoot Tolliver")
    assert not turn.rolls
    assert "Tolliver" in turn.pending.options[0] and "Grubb" in turn.pending.options[1]


@pytest.mark.parametrize(
    ("said", "corrects"),
    [
        ("WHAT. no, I meant the dog", True),
        ("oh for pity's sake, i meant Sen", True),
        ("lol i meant the door", True),
        ("that is what i meant", False),
        ('"Sorry, I meant no harm"', False),
        ("I tell her I meant no harm", False),
    ],
)
def test_an_outburst_may_come_before_a_correction(said, corrects):
    assert is_correction(said) is corrects


def test_correcting_the_taking_keeps_the_walk_that_followed(runtime):
    sessions, session = runtime.sessions, start(runtime, game="dungeon-melee")
    sessions.play(session, "/edit nib hp 0")
    sessions.play(session, "I grab the sack, then go to the laundry", use_model=False)
    turn = sessions.play(session, "no i meant just a teacup", use_model=False)
    assert [call.tool for call in turn.calls] == ["take", "go"]
    assert turn.calls[0].args["thing"] == "teacups" and sessions.verify(session).ok


def test_nobody_dies_of_a_kick(runtime):
    session = start(runtime, game="dungeon-melee")
    turn = runtime.sessions.play(session, "I kick Nib in the stomach", use_model=False)
    assert turn.calls[0].args["mercy"] == "spare"


def test_a_journey_that_ends_a_list_is_made(runtime, monkeypatch):
    read_as(runtime, monkeypatch, take=1)
    session = start(runtime, game="dungeon-melee")
    turn = runtime.sessions.play(session, "I grab a teacup, then head for the laundry")
    assert turn.state.scene.title == "The Laundry"


def test_words_at_a_trolley_are_for_whoever_keeps_it(runtime):
    sessions, session = runtime.sessions, start(runtime, game="nexus-d100")
    for line in ("/edit grubb hp 0", "go to the concourse", "Inspector, good evening"):
        sessions.play(session, line, use_model=False)
    turn = sessions.play(session, 'I walk up to the tea trolley. "Two sugars."', use_model=False)
    assert turn.calls[-1].args["target"] == "sallow"
