"""Lines as players type them. Each scripted call is one that the default model has written."""

import pytest

from gm_agent.gm.facts import Facts
from gm_agent.gm.interpreter.trimming import without_table_talk
from gm_agent.gm.narrator.openers import deed
from tests.support.play import THREAT, start, tools


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("dead?? I only kicked him! fine. I search him", "I search him"),
        ("not drinking that lol. I head for the door", "I head for the door"),
        ("I duck. I draw my knife", "I duck. I draw my knife"),
        ('"Oh no. I have lost it."', '"Oh no. I have lost it."'),
        ("crap. what now?", "crap. what now?"),
    ],
)
def test_table_talk_before_a_deed_is_not_read(said, left):
    assert without_table_talk(said) == left


def test_scenery_that_is_snatched_up_and_thrown_is_one_blow_with_no_gun(runtime, model):
    model.call("take(suitcase); attack(Grubb, sling)")
    session = start(runtime, game="nexus-d100")
    turn = runtime.sessions.play(session, "I grab a suitcase and sling it at Grubb's head")
    assert [(call.tool, call.args["weapon"]) for call in turn.calls] == [("attack", "fist")]


def test_cover_is_not_the_target(runtime, model):
    model.call("attack(Grubb, pistol)")
    session = start(runtime, game="nexus-d100")
    turn = runtime.sessions.play(session, "i dive behind the luggage and shoot him")
    assert turn.calls[0].args["target"] == "grubb"


def test_a_place_two_steps_off_is_walked_to(runtime, model):
    session = start(runtime, 12)
    for line in (THREAT, "I go to the pawnshop"):
        runtime.sessions.play(session, line)
    turn = runtime.sessions.play(session, "I leave and head down the steps to the Mooring")
    assert tools(turn) == ["go", "go"] and "Mooring" in turn.state.scene.title


def test_a_journey_stops_at_the_first_new_place_and_says_so(runtime):
    session = start(runtime, game="nexus-d100")
    runtime.sessions.play(session, "/edit grubb hp 0")
    turn = runtime.sessions.play(session, "/move go to the Turntable")
    assert tools(turn) == ["go"] and "Turntable leads on from here" in turn.narration


def test_a_journey_does_not_pass_a_foe(runtime):
    turn = runtime.sessions.play(start(runtime, game="dungeon-melee"), "/move go to the Sluice")
    assert turn.kind == "refusal" and "held by Nib" in turn.narration


def test_a_passer_by_is_not_answered_for_by_someone_else(runtime, model):
    model.call("talk(Auntie Sen)")
    turn = runtime.sessions.play(start(runtime), "I find a nurse and ask her how she is")
    assert tools(turn) == ["add_person", "talk"] and turn.calls[1].args["target"] != "sen"


def test_one_of_a_heap_can_be_taken(runtime, model):
    model.call("take(suitcase)")
    turn = runtime.sessions.play(start(runtime, game="nexus-d100"), "I take a suitcase")
    assert "suitcase" in [item.name for item in turn.state.characters["mara"].items]


def test_a_second_errand_that_the_model_left_out_is_run(runtime, model):
    session = start(runtime, 12)
    runtime.sessions.play(session, THREAT)
    model.call("look(notice)")
    turn = runtime.sessions.play(session, "I read the notice, then go down to the Mooring")
    assert tools(turn) == ["look", "go"]


def test_a_question_about_the_sheet_is_answered_from_it(runtime, model):
    model.call("describe()")
    turn = runtime.sessions.play(start(runtime), "wait what am i carrying, and what am I good at?")
    assert "pistol" in turn.narration and "Bully +1" in turn.narration


def test_the_author_says_whether_there_is_such_a_place(runtime, model):
    model.call("describe()", "Yes. Steam rolls out over a row of wet clogs.\nThere: potter")
    turn = runtime.sessions.play(start(runtime), "is there a pottery around here?")
    assert "a short walk to the pottery. Steam rolls out" in turn.narration


@pytest.mark.parametrize(
    ("said", "start"),
    [
        ("ok I quickly pry the lid off", "Ada pries"),
        ("i'm gonna try to push him", "Ada pushes Grig"),
        ("I am done. I go for his legs", "Ada goes"),
        ('"I own this bridge."', "Ada tells Grig"),
        ("stab grig", "Ada"),
    ],
)
def test_a_passage_opens_with_the_player_s_own_verb(said, start):
    assert deed(said, Facts((), "", actor="Ada", target="Grig")) == start


def test_to_fire_is_no_spell(runtime):
    turn = runtime.sessions.play(start(runtime, game="nexus-d100"), "I aim at Grubb and fire again")
    assert turn.calls[0].args["weapon"] == "pistol"


def test_a_stunt_down_the_steps_ends_at_the_bottom(runtime, model):
    model.call("scramble()")
    said = "I ride a tray past Crake and down the steps"
    assert "Mooring" in runtime.sessions.play(start(runtime, 12), said).state.scene.title


def test_a_grab_that_only_leads_up_to_a_threat_does_not_stop_it(runtime, model):
    model.call("give(Crake, hat); threaten(Crake)")
    said = "i snatch his hat and tell him to leave or I'll break his legs"
    assert tools(runtime.sessions.play(start(runtime), said)) == ["bully"]


def test_an_unlisted_place_is_not_swapped_for_a_listed_way(runtime, model):
    session = start(runtime, 12)
    runtime.sessions.play(session, THREAT)
    model.call("walk(Mooring)")
    turn = runtime.sessions.play(session, "I duck down a side alley to get out of the rain")
    assert turn.state.scene.title == "The side alley"
