"""The reader divides a line, and each part is aimed at whom or what the player meant."""

import json
from pathlib import Path

import numpy as np
import pytest

from gm_agent.base.text import words
from gm_agent.evals.evening import suite as evening
from gm_agent.evals.intent import suite as intent
from gm_agent.gm.interpreter import acts, lessons, marking, routes
from gm_agent.search.regression import Example, fitted
from gm_agent.tools.tool import Call
from tests.support.play import THREAT, read_as, start, tools


def test_every_lesson_is_an_act_and_none_is_an_eval_s_line(runtime):
    every = lessons.lessons()
    known = {*acts.tools(runtime.games.get("nexus-d100")), *acts.IDLE}
    assert {act for lesson in every for act in lesson.acts} <= known
    taught = {tuple(words(marking.unmarked(" ".join(lesson.parts)))) for lesson in every}
    world = json.loads(Path(evening.__file__).parents[1].joinpath("world/cases.json").read_text())
    cases = [case["say"] for case in (*intent.load("test"), *world["off_path"])]
    cases += [turn.say for turn in evening.read(evening.GRADED)]
    assert not taught.intersection(tuple(words(say)) for say in cases)


def test_a_regression_learns_from_terms_and_from_meaning():
    examples = [Example("go", ["walk"]), Example("hit", ["punch"])] * 20
    fit = fitted(examples, np.array([[1, 0], [0, 1]] * 20, np.float32))
    assert fit.odds(["walk", "unknown"])["go"] > 0.6
    assert fit.odds([], np.array([0, 1], np.float32))["hit"] > 0.8


def test_a_damaged_fit_is_made_again_and_then_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "lessons", lambda few=lessons.lessons()[:200]: few)  # noqa: B008
    asked = []

    def embed(texts):
        asked.append(texts)
        return np.zeros((len(texts), 2), np.float32)

    def in_context(tokens):
        return np.zeros((len(tokens), 2), np.float32)

    first = lessons.learned(tmp_path, embed, in_context)
    next(tmp_path.glob("reader-*.npz")).write_bytes(b"PK\x03\x04 torn")
    lessons.learned(tmp_path, embed, in_context)
    kept = lessons.learned(tmp_path, embed, in_context)
    assert len(asked) == 2 and np.array_equal(kept.acts.weights, first.acts.weights)


def test_a_player_s_braces_are_no_marks(play):
    turn = play("infinite-city", '"Auntie, what is a {way out}?"')
    assert turn.calls[0].args["target"] == "sen" and "way out" in turn.calls[0].args["words"]


@pytest.mark.parametrize(
    "said",
    [
        "Does Crake scare you?",
        "i tell her Crake has a cold",
        "and did Tobit say why",
        "Crake is a pig",
    ],
)
def test_whoever_is_only_spoken_of_is_not_spoken_to(play, said):
    turn = play("infinite-city", '"Hello, Auntie."', f"/move talk {said}")
    assert [(call.tool, call.args["target"]) for call in turn.calls] == [("talk", "sen")]


def test_walking_up_to_someone_says_who_hears_and_is_no_journey(play):
    lines = ("/edit nib hp 0", "/move go laundry", 'go up to the old lady. "Is that onion?"')
    turn = play("dungeon-melee", *lines)
    assert [(call.tool, call.args["target"]) for call in turn.calls] == [("talk", "sedge")]


def test_a_weapon_that_is_only_aimed_is_a_threat(play, model):
    model.call("attack(Grubb, pistol)")
    turn = play("nexus-d100", 'I draw my gun and level it at him. "Those are mine, friend."')
    assert tools(turn) == ["persuade"]


def test_where_a_foe_is_shoved_is_not_the_target(play):
    turn = play("nexus-d100", "/move attack shove him away from Tolliver and into the luggage")
    assert turn.calls[0].args["target"] == "grubb"


def test_a_small_deed_gets_what_is_written_for_it(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "/move go laundry", "I give the soup a stir")
    assert "tried" in turn.calls[0].args and "Brannoch gives the copper a stir" in turn.narration


def test_a_try_that_is_not_open_is_refused(runtime):
    call = Call(tool="pause", args={"tried": "999"})
    assert runtime.sessions.act(start(runtime), call).kind == "refusal"


def test_a_gift_can_be_had_back(play):
    lines = (
        "/move take the receipt",
        "/move give Auntie Sen the receipt",
        "i take the receipt back",
    )
    assert "gets the long receipt back from Auntie Sen" in play("infinite-city", *lines).narration


def test_what_is_turned_down_is_never_taken(play):
    lines = (
        "/edit grubb hp 0",
        "/move go Concourse",
        "/move take keep your coin, I will have a bun",
    )
    assert "coin" not in [call.args.get("thing") for call in play("nexus-d100", *lines).calls]


@pytest.mark.parametrize(
    ("said", "rations"),
    [("I offer him a ration if he lets me by", 2), ("I threaten to drown him unless he moves", 3)],
)
def test_a_parley_is_on_the_player_s_own_terms(play, said, rations):
    turn = play("dungeon-melee", said, rolls=[12])
    held = {item.name: item.count for item in turn.state.characters["brannoch"].items}
    assert not turn.pending and held["ration"] == rations


def test_a_stunt_tells_of_the_opening_that_it_wins(play):
    turn = play("infinite-city", "/move improv I cut the awning down", rolls=[12])
    assert "the way past Crake is clear" in turn.narration


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("where is auntie sen now?", "is back at Lantern Street"),
        ("how much xp do i have?", "XP stands at 0"),
    ],
)
def test_the_state_answers(play, asked, told):
    assert told in play("infinite-city", THREAT, "/move go Mooring", asked, rolls=[12]).narration


def test_two_hearers_in_one_line_each_get_their_own_words(play):
    said = 'ask Auntie for a bowl, then i walk up to the bailiff. "who sent you, and why tonight?"'
    assert [call.args["target"] for call in play("infinite-city", said).calls] == ["sen", "crake"]


def test_a_foe_s_weapon_is_not_taken_for_the_player_s(play):
    assert play("infinite-city", "/move combat i wrestle the club off Crake").rolls


def test_what_someone_is_holding_is_not_said_to_be_missing(play):
    assert "Crake has the club" in play("infinite-city", "/move take the club").narration


def test_what_is_in_use_is_put_away_to_be_handed_over(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "I drop my shield on the floor")
    assert tools(turn) == ["unequip", "give"]


def test_listening_at_a_way_gets_its_glimpse(play, runtime):
    kettle = runtime.games.get("dungeon-melee").spec.adventures["saint-orras-kettle"]
    way = next(way for way in kettle.scenes[kettle.start].exits if way.to == "laundry")
    turn = play("dungeon-melee", "/edit nib hp 0", "I put my ear to the laundry door and listen")
    assert way.glimpse and way.glimpse in turn.narration


def test_a_passer_by_gives_the_adventure_s_hearsay(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "I stop a sweeper and ask why the water is hot")
    assert tools(turn) == ["add_person", "talk"] and "lines" in turn.calls[-1].args


def test_to_look_for_a_kind_of_place_is_to_go_there(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "I look around for a tavern")
    assert tools(turn) == ["add_place", "go", "talk"]


def test_what_is_bought_is_not_the_stall(play):
    turn = play("infinite-city", THREAT, "I buy a hat from one of the stalls", rolls=[12])
    assert "for the hat" in turn.narration


@pytest.mark.parametrize(
    ("said", "objective"),
    [("I chop Crake's club in two", "disarm"), ("I duck his club and punch him", None)],
)
def test_a_blow_at_a_weapon_is_meant_to_disarm(play, said, objective):
    assert play("infinite-city", f"/move combat {said}").calls[0].args.get("objective") == objective


def test_a_place_that_is_only_passed_through_goes_unmentioned(play):
    turn = play("dungeon-melee", "/edit nib hp 0", "/move go laundry", "I head for the Long Bath")
    assert tools(turn) == ["go", "go"] and "Back to" not in turn.narration


def test_a_wound_is_never_dressed_with_the_potion(play):
    lines = ("/edit grubb hp 0", "I bandage Tolliver", "I tear a strip of cloth and bind his cuts")
    turn = play("nexus-d100", *lines)
    assert not turn.calls and "only a potion" in turn.narration


def test_a_doubtful_lie_is_taken_as_true(runtime, monkeypatch):
    read_as(runtime, monkeypatch, lie=0.5, offer=0.2, talk=0.3)
    assert tools(runtime.sessions.play(start(runtime), "Crake, it was paid long ago!")) == ["talk"]


def test_a_quip_after_a_blow_is_no_step(play):
    turn = play("infinite-city", 'I shoot Crake in the foot. "Tag that one, why not."', rolls=[8])
    assert tools(turn) == ["combat"] and "Not done" not in turn.narration


def test_a_blow_of_the_body_is_not_made_with_the_gun(play):
    assert play("nexus-d100", "I slam Grubb against the wall").calls[0].args["weapon"] == "fist"


def test_whoever_a_thing_is_named_for_is_not_its_target(play):
    lines = ("/edit grubb hp 0", "/move go Concourse", "/move go Lost Property")
    turn = play("nexus-d100", *lines, "/move attack I throw Grubb's hat at it")
    assert turn.calls[0].args["target"] == "husk"


def test_a_place_is_found_by_the_last_word_of_its_title(runtime):
    table = runtime.sessions.table(runtime.sessions.open(start(runtime)))
    assert routes.named(table, "I head to the wires").goal == "The High Wires"


def test_a_small_deed_that_the_scene_has_as_a_stunt_is_rolled(play):
    lines = ("/edit grubb hp 0", "/move go Concourse", "/move go Lost Property", "/edit husk hp 0")
    assert play("nexus-d100", *lines, "I unscrew the jar and let the moths go").rolls


def test_a_pocket_is_picked_and_not_taken(play):
    lines = (THREAT, "/move go Mooring", '"Hello, Tobit."', "I take the wallet from his pocket")
    assert tools(play("infinite-city", *lines, rolls=[12])) == ["improv"]
