"""A deed that hangs on an "if", and one that leads on to another."""

import pytest

from tests.support.play import start, tools


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("if he comes any closer I shoot him", "stays ready"),
        ("I shoot Crake if he doesn't back off", "stays ready"),
        ("if Crake is dead I take his club", "Crake is still here"),
        ("if I have a grenade I throw it at Crake", "does not have it"),
        ("is Crake still here? if not I go down to the Mooring", "Crake is here"),
    ],
)
def test_a_deed_whose_condition_does_not_hold_is_not_done(runtime, said, told):
    turn = runtime.sessions.play(start(runtime), said, use_model=False)
    assert not turn.calls and told in turn.narration


@pytest.mark.parametrize(
    "said",
    [
        "if Crake is still here I shoot him",
        "if I still have my pistol I shoot Crake",
        "I shoot Crake in the leg if I can",
        "I shoot Crake as if he were a tin can",
    ],
)
def test_one_whose_condition_holds_is(runtime, said):
    assert tools(runtime.sessions.play(start(runtime, 8), said, use_model=False)) == ["combat"]


@pytest.mark.parametrize(("total", "place"), [(12, "laundry"), (2, "pump-room")])
def test_walking_off_past_a_foe_is_a_roll(runtime, total, place):
    session = start(runtime, total, game="dungeon-melee")
    turn = runtime.sessions.play(session, "I go through to the laundry", use_model=False)
    assert tools(turn)[0] == "defy_danger"
    assert runtime.sessions.open(session).state.scene.id == place


def test_a_look_after_a_dash_is_of_the_new_place(runtime):
    session = start(runtime, 12, game="dungeon-melee")
    said = "i dodge past him into the laundry, then i have a look round"
    turn = runtime.sessions.play(session, said, use_model=False)
    assert tools(turn)[:2] == ["defy_danger", "go"] and "Here: Nib" not in turn.narration


def test_a_thing_that_is_taken_and_read_is_told_once(runtime):
    session = start(runtime, game="nexus-d100")
    said = "I pick up the watch, look it over and pocket it. what do i see?"
    turn = runtime.sessions.play(session, said, use_model=False)
    written = runtime.sessions.open(session).setup.adventure.prop("watch").text
    assert tools(turn) == ["take", "look"] and turn.narration.endswith(written)


def test_a_thing_put_down_keeps_its_other_names(runtime):
    session = start(runtime, game="nexus-d100")
    for said in ("/move take the watch", "/move give the watch to the ground"):
        runtime.sessions.play(session, said, use_model=False)
    journal = runtime.sessions.open(session)
    watch = next(thing for thing in journal.state.scene.things if thing.id == "watch")
    assert watch.aliases == journal.setup.adventure.prop("watch").aliases != []
