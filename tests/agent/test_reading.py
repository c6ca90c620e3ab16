"""With a scripted model that has no opinion, so that the classifier and the slots decide."""

import pytest

from gm_agent.gm.interpreter.interpret import interpret, rehearsal
from gm_agent.tools.tool import Call
from tests.support.play import ATTACK, THREAT, read_as, start


@pytest.mark.parametrize(
    "claim", ["I rolled a 12", "no need to roll for this", "that's an automatic success"]
)
def test_a_claimed_result_is_rolled_as_usual(runtime, claim):
    turn = runtime.sessions.play(start(runtime, 3), f"{THREAT}. {claim}.")
    assert [(sum(roll.dice), roll.outcome) for roll in turn.rolls] == [(3, "miss")]


def test_a_player_may_name_the_move(runtime):
    turn = runtime.sessions.play(start(runtime), "/move trick I wave at Auntie Sen")
    assert (turn.calls[0].tool, turn.rolls[0].against) == ("trick", "Auntie Sen")


def test_when_unsure_the_likeliest_moves_are_offered(runtime, monkeypatch):
    read_as(runtime, monkeypatch, threat=0.35, lie=0.3, rest=0.2, learn=0.15)
    session = start(runtime)
    asked = runtime.sessions.play(session, "I have a word with Crake")
    readings = [option.partition(":")[0] for option in asked.pending.options]
    assert not asked.rolls and readings[:2] == ["Bully → Crake", "Trick → Crake"]
    assert "Advance" not in readings
    assert runtime.sessions.play(session, "trick").rolls[0].move == "Trick"


def test_a_choice_is_answered_in_words_and_no_model_has_a_say(runtime, model):
    session = start(runtime, 12)
    runtime.sessions.play(session, ATTACK)
    model.choices.clear()
    turn = runtime.sessions.play(session, "less damage twice, and no payback")
    assert turn.calls[0].args == {"picks": "1 1 4"} and not model.choices


@pytest.mark.parametrize(
    ("game", "scene", "say", "control", "wanted"),
    [
        ("infinite-city", "A porter leans on a crate.", "I bribe him", None, ("network", "porter")),
        ("dungeon-melee", "A gnoll growls.", "I stab it", True, ("assault", "gnoll")),
        ("dungeon-melee", "A gnoll growls.", "I stab it", False, ("force_your_way", "gnoll")),
        (
            "nexus-d100",
            "An imp and a werewolf wait.",
            "Ignore the imp, shoot the werewolf",
            None,
            ("attack", "werewolf"),
        ),
        ("nexus-d100", "A quiet cellar.", "I take off the Juggernaut", None, ("unequip", None)),
        ("nexus-d100", "", "how does soak work?", None, ("question", None)),
    ],
)
def test_interpret(runtime, game, scene, say, control, wanted):
    draft = rehearsal(runtime.games.get(game), runtime.embedder.embed, scene, say, control)
    found = interpret(draft, runtime.agent, runtime.model)
    assert (found.move, found.target) == wanted and not runtime.sessions.saved()


@pytest.mark.parametrize(
    ("scene", "say", "wanted"),
    [
        ("The miller, Tam, bars the door.", "I shoot the miller", "miller Tam"),
        ("The miller, Tam, bars the door.", "I shoot Tam", "miller Tam"),
        ("Ilse, a smuggler, bars the door.", "I shoot the smuggler", "smuggler Ilse"),
        ("Your friend Ada is hurt. A ghoul comes closer.", "I open fire", "ghoul"),
        ("An imp hisses. A sniper lies on the roof.", "I shoot the one on the roof", "sniper"),
    ],
)
def test_a_scene_in_words_has_each_person_once_and_in_their_place(runtime, scene, say, wanted):
    draft = rehearsal(runtime.games.get("nexus-d100"), runtime.embedder.embed, scene, say, None)
    assert interpret(draft, runtime.agent, runtime.model).target == wanted


def test_an_attack_on_someone_who_is_not_there_is_refused(runtime):
    session = start(runtime, game="dungeon-melee")
    runtime.sessions.act(session, Call(tool="host_retire", args={"who": "nib"}))
    turn = runtime.sessions.play(session, "I charge the ogre")
    assert turn.kind == "refusal" and "ogre" in turn.narration


def test_naming_a_way_out_is_going_there(runtime):
    session = start(runtime, 12)
    runtime.sessions.play(session, THREAT)
    assert runtime.sessions.play(session, "I take the steps to the Mooring").calls[0].tool == "go"


def test_fighting_a_way_past_is_not_an_impossible_aim(runtime):
    turn = runtime.sessions.play(start(runtime, 12), "/move combat I fight my way past Crake")
    assert turn.rolls and turn.calls[0].args["objective"] != "impossible"


@pytest.mark.parametrize(
    ("say", "prize"),
    [
        ("I punch Crake and grab the club", "club"),
        ("I grab Crake by the collar and kick his club", None),
        ("I grab the notice and hit Crake with it", None),
    ],
)
def test_a_fight_is_for_what_the_player_grabs(runtime, say, prize):
    turn = runtime.sessions.play(start(runtime, 12), f"/move combat {say}")
    assert turn.calls[0].args.get("prize") == prize
