"""Off the written path, and the oracle."""

import pytest

from gm_agent.tools.tool import Call
from tests.support.play import THREAT, start


@pytest.fixture
def clear(runtime):
    """A game whose first foe has given way."""
    session = start(runtime, 12)
    runtime.sessions.play(session, THREAT, use_model=False)
    return session


def test_an_unlisted_place_is_made_once_and_stays(runtime, model, clear):
    sessions = runtime.sessions
    told = sessions.play(clear, "I go and find a bar", use_model=False).narration
    first = sessions.open(clear).state
    assert first.scene.title == "The bar" and first.scene.text in told and first.standing("neutral")
    sessions.act(clear, Call(tool="go", args={"exit": first.scene.exits[0].id}))
    model.call("walk(bar)")
    sessions.play(clear, "I go back to the bar")
    again = sessions.open(clear).state
    assert again.scene == first.scene and again.present == first.present
    assert sessions.verify(clear).ok


def test_no_side_trip_gets_past_a_foe(runtime, model):
    session = start(runtime)
    assert "held by Crake" in runtime.sessions.play(session, "I go and find a bar").narration
    runtime.sessions.act(
        session, Call(tool="add_place", args={"name": "Bar", "description": "Dim."})
    )
    assert runtime.sessions.act(session, Call(tool="go", args={"exit": "bar"})).kind == "refusal"


def test_what_does_not_belong_gets_a_no_from_the_story(runtime, model, clear):
    model.call("walk(ice rink)", "No. It has never once snowed here.")
    reply = runtime.sessions.play(clear, "I go to an ice rink")
    assert (reply.kind, reply.narration) == ("refusal", "It has never once snowed here.")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("I pull out my smartphone and call for help", "smartphone"),
        ("I pocket a diamond", "diamond"),
    ],
)
def test_what_cannot_be_had_is_refused_by_name_with_no_roll(runtime, said, name):
    session = start(runtime, game="dungeon-melee")
    reply = runtime.sessions.play(session, said)
    assert reply.kind == "refusal" and name in reply.narration and not reply.rolls


def test_a_passer_by_gets_a_name_and_a_voice(runtime, model, clear):
    model.call("chat(postman)")
    model.say("Wet, and getting wetter.")
    told = runtime.sessions.play(clear, "I ask a postman how his night is going").narration
    assert "The postman" in told and "getting wetter" in told
    assert "Voice:" in model.prompts[-1].rpartition("You are:")[2]


def test_something_small_can_be_bought_and_a_weapon_cannot_be_conjured(runtime, model, clear):
    model.call("take(pancake)")
    assert (
        "small change for the pancake" in runtime.sessions.play(clear, "I buy a pancake").narration
    )
    model.call("take(shotgun)")
    assert runtime.sessions.play(clear, "I pick up a shotgun").kind == "refusal"


def test_a_hit_for_a_view_shows_what_lies_ahead(runtime, model):
    session = start(runtime, 12, 12)
    runtime.sessions.play(session, THREAT, use_model=False)
    model.call("scramble()")
    told = runtime.sessions.play(session, "I climb up to the roof for a better view").narration
    assert runtime.sessions.open(session).setup.adventure.place("street").view in told


def test_the_oracle_s_answer_stands_and_the_game_master_knows_it(runtime, clear):
    sessions = runtime.sessions
    first = sessions.play(clear, "/oracle likely Is the moon full tonight?")
    assert first.rolls[0].total in range(1, 101)
    answer = first.narration.removeprefix("Is the moon full tonight? ").split(".")[0]
    again = sessions.play(clear, "/oracle unlikely is the moon full tonight")
    assert not again.rolls and answer in again.narration
    assert answer in sessions.play(clear, "Is the moon full tonight?").narration
    assert sessions.play(clear, "/oracle who did it?").kind == "refusal"
    assert sessions.verify(clear).ok


def test_the_game_master_asks_the_oracle_where_the_world_is_silent(runtime, model, clear):
    model.call("scene()")
    assert runtime.sessions.play(clear, "is there a barometer?").rolls


def test_a_free_roll_cannot_be_spent_on_a_move(runtime, clear):
    sessions = runtime.sessions
    (rolled,) = sessions.play(clear, "/roll 2d6+1 for luck").rolls
    assert rolled.total == sum(rolled.dice) + 1
    assert sessions.play(clear, "/wrong improv").kind == "refusal"
    assert sessions.play(clear, "/roll lots").kind == "refusal"
