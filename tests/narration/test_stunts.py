"""A risky deed that the adventure has foreseen is told in its own words, as the dice fell."""

import pytest

from gm_agent.content.adventures import check_adventure
from gm_agent.tools.adventure import Stunt
from tests.support.play import start

AWNING = Stunt(
    asks=["i cut the bunting down", "slash the bunting loose"],
    works="The bunting comes down on cue for {actor}.",
    fails="The bunting comes down on {actor}.",
)
DUNKING = Stunt(
    asks=["i dunk him in the horse trough", "shove him into the trough"],
    works="{actor} washes {target} in the trough.",
    fails="{target} stays dry.",
    blow=True,
    at=["crake"],
)


@pytest.fixture
def street(runtime):
    adventure = runtime.games.get("infinite-city").spec.adventures["lantern-street"]
    adventure = adventure.model_copy(deep=True)
    adventure.scenes[adventure.start].stunts = [AWNING, DUNKING]
    return adventure


@pytest.mark.parametrize(("total", "told"), [(12, "on cue for Vesper"), (2, "down on Vesper")])
def test_a_feat_is_told_as_it_fell_with_no_model(runtime, model, street, total, told):
    session = start(runtime, total, written=street)
    turn = runtime.sessions.play(session, "/move improv I cut the bunting down")
    assert told in turn.narration.split("\n")[0] and not model.prompts


def test_a_blow_comes_before_the_reaction_and_after_the_choice(runtime, street):
    session = start(runtime, 12, written=street)
    turn = runtime.sessions.play(session, "/move combat I dunk Crake in the trough")
    assert "washes" not in turn.narration
    told = runtime.sessions.play(session, "1 2 4").narration
    dies = street.people["crake"].reactions["dies"][0]
    assert told.startswith(f"Vesper washes Crake in the trough. {dies}")


def test_an_idea_that_was_not_foreseen_is_the_model_s_to_tell(runtime, model, street):
    session = start(runtime, 12, written=street)
    turn = runtime.sessions.play(session, "/move improv I juggle three eels to draw a crowd")
    assert "bunting" not in turn.narration and model.prompts


def test_it_is_not_told_twice(runtime, street):
    session = start(runtime, 12, 12, written=street)
    turns = [runtime.sessions.play(session, "/move improv I cut the bunting down") for _ in "12"]
    assert ["on cue" in turn.narration for turn in turns] == [True, False]


def test_only_a_blow_has_a_target(runtime, street):
    street.scenes[street.start].stunts = [AWNING.model_copy(update={"fails": "{target} laughs."})]
    ((where, why),) = check_adventure(street, runtime.games.get("infinite-city"))
    assert "fails" in where and "target" in why
