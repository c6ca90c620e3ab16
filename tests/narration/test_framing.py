from dataclasses import replace

import pytest

from gm_agent.base.sentences import growing
from gm_agent.gm.narrator import framing
from gm_agent.gm.narrator.facts import Facts, Person
from gm_agent.gm.narrator.shots import Shot
from gm_agent.gm.narrator.writer import Writer
from tests.support.models import ScriptedModel

ADA = Person("Ada", pronoun="she", player=True, has=["sword"])
GRIG = Person("Grig", pronoun="he", has=["club", "hat"])
MISS = Facts([ADA, GRIG], "Ada misses Grig.", "failure", "Ada", "Grig", True)
DEAD = replace(MISS, people=[ADA, replace(GRIG, status="dead")])
KICK = replace(MISS, said="I kick the gate to matchwood", things=["the gate", "the orb"])
FACE, HERS = Shot("Grig's face", "Grig"), Shot("Ada's grip", "Ada")
BODY, GATE, AIR = Shot("Grig lies", "Grig"), Shot("The gate", "the gate"), Shot("The air smells")


@pytest.mark.parametrize(
    ("facts", "shot", "rest", "why"),
    [
        (MISS, FACE, "less twin grins.", "something else"),
        (MISS, FACE, " is grim as a woman walks in.", "invents a person"),
        (MISS, FACE, " is grim, and he flees the room.", "adds a deed: flees"),
        (MISS, FACE, " is grim as Ada lunges.", "strays from Grig"),
        (MISS, FACE, " is grim as the hat drops.", "adds an event"),
        (MISS, HERS, " tightens on the club.", "not theirs: club"),
        (DEAD, BODY, " in the straw, his fingers twitching.", "the fallen act"),
        (DEAD, BODY, " in the straw, his knees aching.", "the fallen act"),
        (KICK, GATE, " is a heap of matchwood.", "what the dice denied"),
        (MISS, GATE, " is open.", "changes the scene"),
        (KICK, HERS, " is tight on the orb.", "not theirs: orb"),
        (KICK, HERS, " is tight, and her orb is heavy.", "not theirs: orb"),
        (MISS, GATE, " swallows the lamp.", "doing something"),
        (MISS, GATE, " creaks and swings open.", "changes the scene"),
        (MISS, AIR, " of rain as Ada leaves.", "strays from the scenery"),
    ],
)
def test_a_close_up_that_leaves_its_subject_is_stopped(facts, shot, rest, why):
    assert why in framing.fault(shot.opener + rest, shot, facts)


@pytest.mark.parametrize(
    ("facts", "shot", "rest"),
    [
        (MISS, FACE, " is grim, and he glares at Ada."),
        (MISS, HERS, " tightens on the sword."),
        (DEAD, BODY, " in the straw, pale and still."),
        (KICK, Shot("Ada's eyes", "Ada"), " are on the orb."),
        (KICK, GATE, " looms, black with rust."),
        (MISS, AIR, " of rain and old rope."),
    ],
)
def test_a_close_up_that_only_describes_passes(facts, shot, rest):
    assert framing.fault(shot.opener + rest, shot, facts) is None


def test_a_guessed_pronoun_is_put_right():
    told = framing.regendered("Grig's face is grim, her eyes narrow.", FACE, MISS)
    assert told == "Grig's face is grim, his eyes narrow."


def test_a_sentence_grows_by_clauses_and_nothing_after_it_is_read():
    pieces = iter(["Grig's face", " is very grim", ", and his", " eyes narrow.", " He flees."])
    assert list(growing(pieces, len(FACE.opener))) == [
        "Grig's face is very grim.",
        "Grig's face is very grim, and his eyes narrow.",
    ]
    assert next(pieces) == " He flees."


def written(*replies, shots=(FACE, AIR), words=30):
    model = ScriptedModel()
    model.say(*replies)
    writer = Writer(model, [], MISS, lambda _: None)
    writer.in_shots(MISS.statement, shots, words)
    return writer.prose


def test_a_false_clause_costs_only_itself_and_openers_are_not_the_model_s_words():
    prose = written(" is grey and damp, and he flees the room.")
    assert (prose.written, prose.words) == (["Grig's face is grey and damp."], 4)
    assert "flees" in prose.stopped[0][0]


def test_the_writing_stops_once_there_are_enough_words():
    prose = written(" is as grey and damp as an old dishcloth.", " of rain.", words=5)
    assert len(prose.written) == 1
