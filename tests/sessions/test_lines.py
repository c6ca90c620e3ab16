"""Lines that the classifier reads alone."""

import pytest

from gm_agent.tools.tool import Call
from tests.support.play import THREAT, start


@pytest.fixture
def sessions(runtime):
    return runtime.sessions


def last_call(sessions, turn):
    return sessions.open(turn.session).played(turn.seq).calls[-1]


@pytest.mark.parametrize("said", ["I put down the rifle", "I put the rifle down by the stall"])
def test_a_thing_can_be_put_down(runtime, sessions, said):
    session = start(runtime)
    sessions.play(session, "/edit rifle 1")
    assert last_call(sessions, sessions.play(session, said)).tool == "give"


def test_putting_a_foe_down_is_not_a_gift(runtime, sessions):
    session = start(runtime, 12)
    sessions.play(session, "/edit rifle 1")
    sessions.play(session, "I put Crake down using the rifle")
    assert "assault rifle" in [item.name for item in sessions.open(session).state.party[0].items]


def test_trying_again_makes_the_last_move_with_new_dice(runtime, sessions):
    session = start(runtime, 2, 12)
    first, second = sessions.play(session, THREAT), sessions.play(session, "I try again")
    assert last_call(sessions, second) == last_call(sessions, first)
    assert (first.rolls[0].dice, second.rolls[0].dice) == ([1, 1], [6, 6])


def test_a_line_aimed_at_someone_not_yet_met_hits_nobody_else(runtime, sessions):
    turn = sessions.play(start(runtime, 12), "I shoot Hask")
    assert turn.kind == "refusal" and not turn.rolls


@pytest.mark.parametrize("asked", ["Where did I hide the key?", "/recall the key"])
def test_a_question_about_the_past_is_answered_from_the_record(runtime, sessions, model, asked):
    session = start(runtime)
    sessions.act(session, Call(tool="look"), said="I hide the brass key under the flagstone.")
    sessions.act(session, Call(tool="look"), said="I hide the silver key in the drain.")
    sessions.play(session, "/undo")
    turn = sessions.play(session, asked)
    assert "flagstone" in turn.narration and "drain" not in turn.narration
    assert turn.turn == 1 and not model.prompts
