"""People who talk, a game master who answers, and the rules that reach the model."""

import pytest

from gm_agent.tools import events as ev
from gm_agent.tools.tool import Call
from tests.support.play import THREAT, start

CHAT = '/move talk Auntie, I once juggled marmots for a bet."'


@pytest.fixture
def sessions(runtime):
    return runtime.sessions


def spoken(sessions, turn):
    events = sessions.open(turn.session).played(turn.seq).events
    return [event for event in events if isinstance(event, ev.Spoke)]


def test_a_written_answer_arrives_intact_as_an_event(runtime, sessions, model):
    turn = sessions.play(start(runtime), "I ask Auntie Sen who sent the bailiff")
    (speech,) = spoken(sessions, turn)
    assert "Meridian Trust" in speech.says and speech.says in turn.narration
    assert not (turn.rolls or speech.improvised or model.prompts)


def test_a_follow_up_goes_to_the_same_person(runtime, sessions, model):
    session = start(runtime)
    sessions.play(session, "I ask Auntie Sen what is going on")
    turn = sessions.play(session, '"How long have we got?"')
    assert spoken(sessions, turn)[0].who == "sen" and "Talking to: Auntie Sen" in model.choices[-1]


def test_small_talk_is_the_model_s_and_is_replayed_and_remembered(runtime, sessions, model):
    session = start(runtime)
    model.say("Then you have more hands than sense, duckling.")
    assert spoken(sessions, sessions.play(session, CHAT))[0].improvised
    assert sessions.verify(session).ok
    sessions.play(session, CHAT)
    assert "more hands than sense" in model.prompts[-1]


def test_speech_is_checked_and_no_secret_is_in_its_prompt(runtime, sessions, model):
    model.say("Tobit sold it to buy medicine, duckling.")
    turn = sessions.play(start(runtime), CHAT)
    assert "medicine" not in turn.narration
    assert model.prompts and "medicine" not in model.prompts[0]


def test_the_engine_refuses_a_line_that_is_not_yet_earned(runtime, sessions):
    session = start(runtime)
    journal = sessions.open(session)
    lines = journal.setup.adventure.people["sen"].lines
    shut = next(at for at, line in enumerate(lines) if not line.allows(journal.state.facts))
    turn = sessions.act(session, Call(tool="talk", args={"target": "sen", "lines": str(shut)}))
    assert turn.kind == "refusal"


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("what have I got in my pockets?", "first-aid kit"),
        ("is Grubb wounded?", "16 of 16 HP"),
        ("where can we go from here?", "Concourse"),
    ],
)
def test_a_question_is_answered_from_the_state_and_uses_no_turn(runtime, sessions, asked, answer):
    turn = sessions.play(start(runtime, game="nexus-d100"), asked)
    assert answer in turn.narration and turn.turn == 0


def test_the_rule_found_for_a_line_reaches_both_roles(runtime, sessions, model):
    turn = sessions.play(start(runtime, 12), "I threaten Crake and intimidate him")
    assert "Rule: When you" in model.choices[0] and "Rule: Bully" in model.prompts[0]
    assert turn.citations


def test_a_house_rule_reaches_both_roles_and_is_cited(runtime, sessions, model):
    house = b"# Threats\n\nWhen you threaten or intimidate someone, the lanterns always gutter.\n"
    runtime.ingester.add_bytes("infinite-city", "house.md", house)
    turn = sessions.play(start(runtime, 12), THREAT)
    assert "lanterns always gutter" in model.choices[0] and "always gutter" in model.prompts[0]
    assert "house" in {citation.origin for citation in turn.citations}


def test_a_rule_that_no_model_saw_is_not_cited(runtime, sessions):
    assert not sessions.play(start(runtime), "I ask Auntie Sen who sent the bailiff").citations


def test_prose_that_covers_the_result_replaces_the_engine_s_sentence(runtime, sessions, model):
    model.say(" three wet eels.", "The crowd gathers, and she keeps them all in the air.")
    turn = sessions.play(start(runtime, 12), "/move improv I juggle three eels")
    assert turn.narration.startswith("Vesper juggles") and "quick thinking" not in turn.narration
