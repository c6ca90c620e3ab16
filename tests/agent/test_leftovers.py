"""No plain deed of a long line goes missing in silence."""

import pytest

from gm_agent.gm.narrator import deed
from gm_agent.journal.opening import NewGame
from tests.support.play import read_as, start


@pytest.fixture
def platform(runtime):
    session = start(runtime, game="nexus-d100")
    runtime.sessions.play(session, "/edit grubb hp 0")
    return session


def test_a_taking_that_a_look_swallowed_is_still_done(runtime, monkeypatch, platform):
    read_as(runtime, monkeypatch, look=1)
    turn = runtime.sessions.play(platform, "I look at the hatbox, and pick up the penny")
    assert "penny" in [item.id for item in turn.state.characters["mara"].items]


def test_any_other_swallowed_deed_is_owned_up_to(runtime, monkeypatch):
    read_as(runtime, monkeypatch, look=1)
    turn = runtime.sessions.play(start(runtime), "I look at the lien engine, then I shoot Crake")
    assert not turn.rolls and turn.narration.endswith("(Not done: “I shoot Crake”.)")


def test_my_own_ribs_are_not_the_listener_s(runtime, platform):
    runtime.sessions.play(platform, "/edit mara hp 20")
    said = "I bandage my ribs while he answers"
    (call, *_) = runtime.sessions.play(platform, said, use_model=False).calls
    assert (call.tool, call.args["target"]) == ("heal", "mara")


def test_coins_that_are_held_out_are_not_yet_given(runtime):
    said = 'I hold out 3 coins. "Real silver. Let me through the arch."'
    turn = runtime.sessions.play(start(runtime, 2, game="dungeon-melee"), said, use_model=False)
    assert [call.tool for call in turn.calls] == ["parley"]


def test_what_is_read_and_pocketed_is_kept(runtime):
    said = "i peel one of the red tags off a chair, read it and pocket it"
    turn = runtime.sessions.play(start(runtime), said, use_model=False)
    assert "tags" in [item.id for item in turn.state.characters["vesper"].items]


def test_what_comes_after_before_is_not_the_deed():
    assert deed.as_told("quick before we leave, i tap the index") == "i tap the index"


def test_a_small_deed_after_a_written_one_is_still_done(runtime, platform):
    said = "I go through Grubb's coats, and then I light a cigarette"
    turn = runtime.sessions.play(platform, said, use_model=False)
    assert "overcoats" in turn.narration
    assert turn.calls[-1].args == {"words": "I light a cigarette"}


def test_sitting_down_to_talk_is_not_told_after_the_reply(runtime, platform):
    said = 'I sit down by Tolliver. "How late is the train?"'
    turn = runtime.sessions.play(platform, said, use_model=False)
    assert [call.tool for call in turn.calls] == ["talk"]


def test_a_second_blow_that_the_first_swallowed_is_struck(runtime, monkeypatch):
    read_as(runtime, monkeypatch, strike=1)
    session = runtime.sessions.create(NewGame(game="nexus-d100", seed=5563)).session
    turn = runtime.sessions.play(session, "I punch Grubb, and then I shoot him with my pistol")
    assert [call.tool for call in turn.calls] == ["attack", "attack"]
    assert turn.calls[1].args["weapon"] == "pistol"


def test_what_cannot_be_carried_off_is_at_least_described(runtime):
    turn = runtime.sessions.play(start(runtime), "I grab the notice", use_model=False)
    assert "ANCHOR FORFEIT" in turn.narration and "cannot carry off" in turn.narration
