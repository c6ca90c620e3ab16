"""Whole lines: several steps, named targets, and corrections."""

import pytest

from gm_agent.journal.records import TableRules
from tests.support.play import THREAT, read_as, start, tools


@pytest.fixture
def sessions(runtime):
    return runtime.sessions


@pytest.fixture
def street(runtime, sessions):
    """Lantern Street, with the way clear."""
    session = start(runtime, 12, 12)
    sessions.play(session, THREAT)
    return session


def test_a_later_step_is_aimed_in_the_new_place_and_one_undo_takes_back_both(
    sessions, model, street
):
    model.call("walk(pawnshop); chat(owner)")
    turn = sessions.play(street, "i go into the pawnshop and ask the owner about the mirror")
    assert tools(turn) == ["go", "talk"] and turn.calls[1].args["target"] == "ombrel"
    assert "Mister Ombrel says" in turn.narration and sessions.verify(street).ok
    assert sessions.play(street, "/undo").state.scene.title == "Lantern Street"


def test_a_miss_stops_the_rest_and_the_player_is_told(runtime, sessions, model):
    model.call("threaten(Crake); walk(pawnshop)")
    turn = sessions.play(start(runtime, 2), f"{THREAT}, then I walk into the pawnshop")
    assert tools(turn) == ["bully"]
    assert turn.narration.endswith("(Not done: “I walk into the pawnshop”.)")


def test_a_step_that_no_words_ask_for_is_dropped(sessions, model, street):
    model.call("chat(Auntie Sen); attack(Crake); walk(pawnshop)")
    assert tools(sessions.play(street, "I ask Auntie Sen how she is")) == ["talk"]


@pytest.mark.parametrize("written", ["", "attack(Odo)", "attack(Nib)"])
def test_a_stranger_s_name_is_never_taken_for_the_foe_at_hand(runtime, sessions, model, written):
    model.call(written)
    turn = sessions.play(start(runtime, game="dungeon-melee"), "I stab Odo")
    assert turn.kind == "refusal" and "Odo" in turn.narration


@pytest.mark.parametrize("game", ["infinite-city", "dungeon-melee", "nexus-d100"])
def test_an_attack_on_another_player_is_refused_before_any_roll(runtime, sessions, game):
    first, second = runtime.games.get(game).spec.characters[:2]
    session = start(runtime, game=game, characters=[first.id, second.id])
    turn = sessions.play(session, f"I attack {second.name}", actor=first.id)
    assert turn.kind == "refusal" and "another player" in turn.narration


@pytest.mark.parametrize("game", ["dungeon-melee", "nexus-d100"])
def test_a_potion_of_another_kind_is_not_the_healing_potion(runtime, sessions, game):
    session = start(runtime, game=game)
    sessions.play(session, "/edit hp 5")
    turn = sessions.play(session, "I drink my potion of flying")
    assert turn.kind == "refusal" and "potion of flying" in turn.narration
    assert sessions.play(session, "I drink my potion of healing").kind == "played"


def test_two_days_are_not_two_hours(runtime, sessions):
    session = start(runtime, game="nexus-d100")
    sessions.play(session, "/edit grubb hp 0")
    assert "24 hours" in sessions.play(session, "I rest for 2 days").narration
    assert sessions.play(session, "I rest for 2 hours").calls[0].args == {"hours": "2"}


def test_doubtful_violence_is_confirmed(runtime, sessions, monkeypatch):
    read_as(runtime, monkeypatch, strike=0.6, talk=0.4)
    turn = sessions.play(start(runtime), "I give Auntie Sen a playful shove")
    assert not turn.rolls and turn.pending.options[0].startswith("Combat → Auntie Sen")


def test_a_correction_replays_the_line_on_the_same_dice(runtime, sessions):
    session = start(runtime, 12, 2)
    sessions.play(session, THREAT)
    turn = sessions.play(session, "no wait, I meant Sen")
    assert (turn.turn, turn.rolls[0].against, turn.rolls[0].dice) == (1, "Auntie Sen", [6, 6])
    assert sessions.verify(session).ok


def test_a_correction_is_no_menu_pick(runtime, sessions):
    session = start(runtime, 7)
    assert sessions.play(session, "/move network I offer Crake a cut").pending
    turn = sessions.play(session, "no, I was talking to Auntie Sen, not Crake")
    assert (tools(turn), turn.calls[0].args["target"], turn.turn) == (["talk"], "sen", 1)


def test_a_correction_obeys_the_table_s_undo_policy(runtime, sessions):
    session = start(runtime, 12, rules=TableRules(undo=False))
    sessions.play(session, THREAT)
    turn = sessions.play(session, "no wait, I meant Sen")
    assert turn.kind == "refusal" and "without undo" in turn.narration
