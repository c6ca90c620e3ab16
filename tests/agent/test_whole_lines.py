"""No part of a line swallows another. Each scripted call is one that the default model wrote."""

import pytest

from gm_agent.gm.asking import questions
from gm_agent.gm.interpreter.amending import asks_to_undo
from tests.support.play import THREAT, start, tools


@pytest.fixture
def platform(runtime):
    """The Nexus's first scene, with Grubb dead and his things loose."""
    session = start(runtime, game="nexus-d100")
    for _ in range(20):
        runtime.sessions.play(session, "/move attack Grubb")
        if runtime.sessions.open(session).state.characters["grubb"].status == "dead":
            return session
    raise AssertionError("Grubb would not fall")


def test_a_deed_and_a_question_are_both_dealt_with(runtime, model, platform):
    model.call("take(penny)")
    turn = runtime.sessions.play(platform, "pocket the penny. where can i go from here?")
    assert tools(turn) == ["take"] and "ways on lead to the Concourse" in turn.narration


def test_a_question_is_answered_even_after_a_miss(runtime, model):
    model.call("threaten(Crake)")
    turn = runtime.sessions.play(start(runtime, 2), f"{THREAT}. what am i carrying?")
    assert tools(turn) == ["bully"] and "is carrying the pistol" in turn.narration


def test_a_question_about_oneself_is_not_answered_of_a_foe(runtime):
    turn = runtime.sessions.play(start(runtime, game="nexus-d100"), "what am i armed with?")
    assert "pistol" in turn.narration and "Grubb" not in turn.narration


@pytest.mark.parametrize("said", ["i take the penny and the crowbar", "take everything"])
def test_several_things_are_taken_at_once(runtime, model, platform, said):
    model.call("take(penny)")
    taken = {call.args["thing"] for call in runtime.sessions.play(platform, said).calls}
    assert {"penny", "crowbar"} <= taken


def test_a_thing_named_alone_is_picked_up(runtime, platform):
    assert tools(runtime.sessions.play(platform, "and the crowbar!")) == ["take"]


def test_a_weapon_on_the_ground_is_picked_up_to_be_used(runtime, model, platform):
    model.call("attack(Tolliver, crowbar)")
    turn = runtime.sessions.play(platform, "/move attack Tolliver with the crowbar")
    assert tools(turn) == ["take", "attack"] and turn.calls[1].args["weapon"] == "crowbar"


def test_handing_a_man_his_watch_is_no_theft(runtime, model, platform):
    model.call("hand(Tolliver, watch)")
    turn = runtime.sessions.play(platform, "i hand Tolliver back his watch")
    assert tools(turn) == ["take", "give"] and not any("morality" in c for c in turn.changes)


def test_a_gift_before_a_speech_is_given(runtime, model, platform):
    runtime.sessions.play(platform, "/move take the penny")
    model.call("chat(Tolliver); take(luggage); chat(Tolliver)")
    turn = runtime.sessions.play(platform, 'i hand the porter my penny. "Who runs this place?"')
    assert tools(turn) == ["give", "talk"]


def test_the_dead_are_not_who_him_is(runtime, model, platform):
    model.call("chat(Tolliver)")
    turn = runtime.sessions.play(platform, 'i kneel by him with Grubb blood on me. "Are you ok?"')
    assert turn.calls[0].args["target"] == "tolliver"


def test_scenery_tipped_onto_a_foe_is_one_blow_with_no_gun(runtime, model):
    model.call("attack(Grubb, pistol)")
    session = start(runtime, game="nexus-d100")
    (call,) = runtime.sessions.play(session, "/move attack i topple the luggage onto Grubb").calls
    assert call.args["weapon"] == "fist" and call.args.get("pace") != "until_down"


@pytest.mark.parametrize(("game", "foe"), [("nexus-d100", "grubb"), ("dungeon-melee", "nib")])
@pytest.mark.parametrize(
    ("said", "status"),
    [
        ("i try to knock him out cold", "down"),
        ("i knock him into the wall with my blade", "dead"),
    ],
)
def test_a_foe_who_is_spared_falls_alive(runtime, game, foe, said, status):
    sessions, session = runtime.sessions, start(runtime, 12, 12, game=game)
    move = "attack" if game == "nexus-d100" else "melee"
    for _ in range(20):
        state = sessions.open(session).state
        if state.characters[foe].status != "up":
            break
        picks = state.pending and " ".join(map(str, range(1, state.pending.min + 1)))
        sessions.play(session, picks or f"/move {move} {said}")
    assert state.characters[foe].status == status and sessions.verify(session).ok


@pytest.mark.parametrize("written", ["hand(ground, penny)", "take(penny)"])
def test_a_thing_that_is_left_alone_is_never_picked_up(runtime, model, platform, written):
    model.call(written)
    turn = runtime.sessions.play(platform, "I leave the penny where it is")
    assert "take" not in tools(turn) and "give" not in tools(turn)


def test_to_bow_is_not_to_hand_over_a_bow(runtime):
    turn = runtime.sessions.play(start(runtime, game="dungeon-melee"), "/move give I bow low")
    assert turn.kind == "refusal"


def test_a_blow_after_picking_up_its_weapon_is_struck(runtime, model, platform):
    for line in ("/move go to the Concourse", "/move go to Lost Property"):
        runtime.sessions.play(platform, line)
    model.call("take(shotgun)")
    turn = runtime.sessions.play(platform, "I grab the shotgun and shoot the husk")
    assert tools(turn) == ["take", "attack"] and turn.calls[1].args["weapon"] == "shotgun"


def test_asking_to_undo_undoes(runtime):
    session = start(runtime, 12)
    runtime.sessions.play(session, THREAT)
    runtime.sessions.play(session, "that's not it at all! can you undo that?")
    assert runtime.sessions.open(session).head.turn == 0


@pytest.mark.parametrize("said", ["I undo that", "undo the knot", '"Could you undo that?"'])
def test_undoing_something_in_the_story_takes_nothing_back(said):
    assert not asks_to_undo(said)


def test_whoever_is_called_by_name_is_spoken_to(runtime, model):
    model.call("chat(Grubb)")
    session = start(runtime, game="nexus-d100")
    turn = runtime.sessions.play(session, '"Tolliver, Grubb has my boots. Who is he?"')
    assert turn.calls[0].args["target"] == "tolliver"


def test_what_is_only_shown_is_kept(runtime, platform):
    runtime.sessions.play(platform, "/move take the penny")
    assert tools(runtime.sessions.play(platform, "/move give I show Tolliver the penny")) == [
        "talk"
    ]


def test_a_gift_gets_a_reply(runtime, model, platform):
    model.call("hand(Tolliver, dagger)")
    turn = runtime.sessions.play(platform, "i give Tolliver my dagger")
    assert tools(turn) == ["give", "talk"] and "Tolliver says" in turn.narration


def test_each_half_of_a_double_question_goes_where_it_can_be_answered(runtime):
    said = "how hurt am i? and how much xp does it take to raise a stat?"
    told = runtime.sessions.play(start(runtime), said).narration
    assert "Vesper is unhurt" in told and "5 XP" in told


def test_a_thing_that_was_seen_and_not_taken_is_not_carried(runtime, platform):
    told = runtime.sessions.play(platform, "did i pick up the crowbar?").narration
    assert told.endswith("does not have the crowbar.")


@pytest.mark.parametrize("said", ["Tolliver, who is attacking us?", "is anyone dead, porter?"])
def test_a_question_that_names_its_hearer_is_talk(runtime, said):
    (call,) = runtime.sessions.play(start(runtime, game="nexus-d100"), said).calls
    assert (call.tool, call.args["target"]) == ("talk", "tolliver")


def test_a_shot_at_a_thing_never_hits_a_person(runtime, model):
    model.call("attack(lien engine, pistol)")
    turn = runtime.sessions.play(start(runtime, 12), "i pull my pistol and shoot the engine")
    assert "combat" not in tools(turn) and turn.rolls


def test_a_protest_in_the_past_tense_corrects_the_turn(runtime):
    session = start(runtime, 12)
    runtime.sessions.play(session, "/move talk Hello, Crake")
    turn = runtime.sessions.play(session, "wait, why him? i was talking to Auntie Sen.")
    assert turn.calls[0].args["target"] == "sen" and runtime.sessions.open(session).head.turn == 1


def test_reaching_for_what_is_guarded_is_the_roll_that_wins_it(runtime, model):
    session = start(runtime, 12, game="dungeon-melee")
    runtime.sessions.play(session, "/edit nib hp 0")
    runtime.sessions.play(session, "/move go to the laundry")
    model.call("take(letter)")
    (call,) = runtime.sessions.play(session, "i snatch the letter").calls
    assert call.args["target"] == "trunk"


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("lol what. hows he doing, and am i hurt", ["hows he doing", "am i hurt"]),
        ("did he keep it? and do i have rope", ["did he keep it?", "do i have rope"]),
        ("if you are ok and if you saw it", ["if you are ok", "if you saw it"]),
        ("when he turns i run", ["when he turns i run"]),
    ],
)
def test_each_question_of_a_line_is_found(said, asked):
    assert questions(said) == asked


def test_a_speech_at_the_end_of_an_errand_is_made(runtime, platform):
    turn = runtime.sessions.play(platform, 'i go up to the Concourse. "Who is in charge here?"')
    assert tools(turn) == ["go", "talk"]


def test_a_way_named_in_a_question_is_not_taken(runtime, model, platform):
    model.call("chat(Tolliver)")
    said = "is there a cafe on the way to the Concourse? i could do with something hot"
    assert "go" not in tools(runtime.sessions.play(platform, said))


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("i tuck the penny into my coat and go to the Concourse", "hand(penny); walk(Concourse)"),
        ("Tolliver, whose face is this? the penny has no name on it", "chat(Tolliver)"),
    ],
)
def test_nothing_is_given_away_without_a_word_for_giving(runtime, model, platform, said, written):
    runtime.sessions.play(platform, "/move take the penny")
    model.call(written)
    assert "give" not in tools(runtime.sessions.play(platform, said))


def test_to_ask_for_a_thing_is_not_to_take_it(runtime, model, platform):
    model.call("chat(Tolliver); take(watch)")
    said = "nice work. tolliver can i borrow your hatbox and that watch?"
    assert "take" not in tools(runtime.sessions.play(platform, said))


def test_first_aid_for_him_is_never_for_oneself(runtime, platform):
    (call,) = runtime.sessions.play(platform, "/move heal i patch him up").calls
    assert call.args["target"] == "tolliver"
