"""A line that goes somewhere gets there, and one that only asks or listens stays put."""

import pytest

from gm_agent.gm.interpreter import interpret, routes
from gm_agent.gm.narrator import deed
from tests.support.play import THREAT, read_as

TO_THE_BATH = ("/edit nib hp 0", "/move go laundry")


def ways(turn):
    return [call.args["exit"] for call in turn.calls if call.tool == "go"]


def test_company_is_not_the_destination(play):
    turn = play("dungeon-melee", *TO_THE_BATH, "I head to the Long Bath with Nib")
    assert ways(turn) == ["pump-room", "long-bath"]


def test_a_journey_goes_on_by_each_way_that_it_names(play):
    there = ("/edit grubb hp 0", "/move go Concourse", "/move go Arrivals")
    turn = play("nexus-d100", *there, "/move go back to the Concourse and on into the Yard")
    assert ways(turn) == ["concourse", "yard"]


def test_a_place_that_is_only_spoken_of_is_not_gone_on_to(play):
    there = ("/edit grubb hp 0", "/move go Concourse", "/move go Arrivals")
    turn = play("nexus-d100", *there, "/move go to the Concourse, to ask about the Yard")
    assert ways(turn) == ["concourse"]


def test_to_creep_up_and_listen_is_no_roll_and_no_journey(runtime, play, monkeypatch):
    session = play("dungeon-melee", "/edit nib hp 0").session
    read_as(runtime, monkeypatch, sneak=1.0)
    turn = runtime.sessions.play(session, "I creep over to the laundry door and listen")
    assert not turn.calls and turn.kind == "notice"


def test_where_a_place_is_takes_no_roll(runtime, play, monkeypatch):
    session = play("dungeon-melee", "/edit nib hp 0").session
    read_as(runtime, monkeypatch, lore=1.0)
    turn = runtime.sessions.play(session, "does the town run to a chapel anywhere")
    assert not turn.rolls and "short walk to the chapel" in turn.narration


def test_off_the_path_there_is_someone_to_buy_from(runtime, play, monkeypatch):
    session = play("dungeon-melee", "/edit nib hp 0", "I go to the carp pond").session
    read_as(runtime, monkeypatch, buy=1.0)
    turn = runtime.sessions.play(session, "I buy a pie from the baker")
    assert "The baker is called" in turn.narration and "small change" in turn.narration


def test_an_armful_is_one_sentence(play):
    turn = play("dungeon-melee", *TO_THE_BATH, "I take the ham and the soap")
    assert "takes the smoked ham and the cake of holy soap." in turn.narration


def test_a_protest_with_a_new_deed_plays_that_deed_instead(play):
    protest = "no no, I wasnt hiding. I shoot Grubb"
    turn = play("nexus-d100", "/move hide", protest)
    assert turn.turn == 1 and [call.tool for call in turn.calls] == ["attack"]


@pytest.mark.parametrize("typed", ["can i throw it a bone? fetch, Rex!", "I throw it a bone."])
def test_a_deed_may_be_put_as_a_question(typed):
    assert deed.as_told(typed).lower().startswith("i throw it a bone.")


def test_a_snatch_that_hits_gets_the_thing(runtime, play, monkeypatch):
    read_as(runtime, monkeypatch, feat=1.0)
    turn = play("infinite-city", "I dart in and snatch the receipt", rolls=[12])
    assert [call.tool for call in turn.calls] == ["improv", "take"]


def test_what_is_thrown_is_not_kept(runtime, play, monkeypatch):
    read_as(runtime, monkeypatch, feat=1.0)
    turn = play("infinite-city", "I grab the receipt and fling it", rolls=[12])
    assert [call.tool for call in turn.calls] == ["improv"]


def test_one_who_legs_it_through_a_way_and_hits_is_through(runtime, play, monkeypatch):
    read_as(runtime, monkeypatch, flee=1.0)
    assert ways(play("dungeon-melee", "I leg it through the arch", rolls=[12])) == ["long-bath"]


def test_a_number_is_no_verb():
    assert not deed.as_told("two more rounds in the chest").startswith("i ")


def test_a_scene_that_is_only_words_has_no_title_to_route_by(runtime):
    game, scene = runtime.games.get("infinite-city"), "A guard stands by the gate."
    draft = interpret.rehearsal(game, runtime.embedder.embed, scene, "I walk up to the man", None)
    assert routes.named(draft.table, draft.said) is None


def test_a_way_s_full_name_beats_another_s_alias(runtime, model, play):
    session = play("infinite-city", THREAT, "I go to the Mooring", rolls=[12]).session
    model.call("walk(Lantern Street)")
    turn = runtime.sessions.play(session, "I go up to the pawnshop")
    assert turn.state.scene.title == "Ombrel's Pawnshop"


def test_one_who_wins_the_way_past_takes_it(runtime, play):
    said = "/move melee I barge past Nib through the arch"
    turn = play("dungeon-melee", said, rolls=[8])
    wanted = [n for n, o in enumerate(turn.pending.options, 1) if "past" in o or n == 4]
    turn = runtime.sessions.play(turn.session, " ".join(map(str, wanted)))
    assert turn.state.scene.title == "The Long Bath"
