"""No plain deed of a long line goes missing in silence."""

import pytest

from gm_agent.gm.interpreter import objects
from gm_agent.gm.narrator import deed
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


def test_what_is_taken_follows_the_verb_of_taking():
    assert objects.thing("I mutter an apology to the body, take his boathook") == "boathook"


def test_what_comes_after_before_is_not_the_deed():
    assert deed.as_told("quick before we leave, i tap the index") == "i tap the index"
