"""A premise makes its own adventure, with a model or without."""

from itertools import cycle

import pytest

from gm_agent.base.errors import BadInput, ModelError
from gm_agent.content.adventures import load_adventure
from gm_agent.evals.player import first_picks
from gm_agent.journal.opening import NewGame
from gm_agent.play import premises
from gm_agent.tools.adventure import Beat
from gm_agent.tools.tool import Call
from gm_agent.tools.world.premise import Pitch, from_premise
from tests.support.bench import built_in, mistakes
from tests.support.play import read_as

GAMES = ["infinite-city", "dungeon-melee", "nexus-d100"]
PLOTS = sorted(built_in("infinite-city").spec.stock.plots)
AWKWARD = "Somebody has stolen the {actor} of <b>bells</b>, and $HOME is next."
PITCH = """Plot: heist
Loot: sky sapphire
Owner: Countess
Guard: steward
Friend: rigger
Insider: stoker
Object: brass ticket
Kept in: captain's cabin
Outside at: mooring mast
Between: promenade deck, gas cells
Scene: The zeppelin strains at its ropes in a rising wind."""


def begin(runtime, premise="a heist on a zeppelin", game="infinite-city", **more):
    return runtime.sessions.create(NewGame(game=game, premise=premise, seed=1), **more)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("plot", PLOTS)
def test_each_plot_is_sound_in_each_game(game_id, plot):
    game = built_in(game_id)
    adventure = from_premise(game, AWKWARD, Pitch(plot=plot))
    assert mistakes(game, adventure) == []
    assert adventure.summary == AWKWARD and adventure.opening.startswith(f"“{AWKWARD}”")
    assert "$" not in adventure.model_dump_json(include={"people", "scenes", "endings", "clocks"})
    assert len(adventure.endings) >= 4
    assert {ending.won for ending in adventure.endings.values()} == {True, False}


@pytest.mark.parametrize(
    ("premise", "ending"),
    [
        ("We rob the mint", "clean"),
        ("Slay the marsh dragon", "slain"),
        ("Hold the fort", "dawn"),
        ("Contest: we rob the mint", "won_fair"),
    ],
)
def test_with_no_model_the_premise_s_words_choose_the_plot(runtime, premise, ending):
    session = begin(runtime, premise, use_model=False).session
    assert ending in runtime.sessions.open(session).setup.adventure.endings


def test_the_model_s_nouns_fill_the_plot(runtime, model):
    model.call(PITCH)
    first = begin(runtime)
    assert first.narration.startswith(
        "“A heist on a zeppelin.”\n\nThe sky sapphire is in the captain's"
    )
    assert "strains at its ropes" in first.narration and "the countess" in first.narration
    scenes = runtime.sessions.open(first.session).setup.adventure.scenes
    assert [place.title for place in scenes.values()][1:3] == [
        "The Promenade Deck",
        "The Gas Cells",
    ]


def test_a_reply_that_is_no_form_or_no_reply_still_gives_an_adventure(runtime, model):
    model.call("Plot: opera\nLoot: <script>\nBetween: a$b, , x\nScene: You roll 12.")
    assert "<script>" not in (text := begin(runtime).narration) and "12" not in text
    model.fails = ModelError("The model is down.")
    assert "game's tables" in begin(runtime).warning


def test_the_prize_is_not_its_own_key_and_its_place_comes_last(runtime, model):
    pitch = PITCH.replace("brass ticket", "glass sapphire").replace("The zeppelin", "The sapphire")
    model.call(pitch.replace("captain's cabin", "gas cells"))
    opening = begin(runtime, "get the sapphire back from the gas cells")
    adventure = runtime.sessions.open(opening.session).setup.adventure
    assert adventure.scenes["last"].title == "The Gas Cells" and "strains" not in opening.narration
    assert "glass sapphire" not in adventure.model_dump_json()


def test_a_scene_is_sketched_once_and_saved_with_the_adventure(runtime, model, tmp_path):
    model.call("Plot: rescue", "Yes. Deck chairs slide gently to and fro.")
    sessions, session = runtime.sessions, begin(runtime).session
    for way in ("second", "first", "second"):
        sessions.act(session, Call(tool="go", args={"exit": way}), use_model=True)
    assert len(model.choices) == 2
    assert sessions.open(session).state.scene.text.startswith("Deck chairs slide")
    assert sessions.verify(session).ok
    (file := tmp_path / "mine.yaml").write_text(premises.as_yaml(sessions.open(session)))
    saved = load_adventure(file, built_in("infinite-city"))
    assert saved.scenes["second"].text.startswith("Deck chairs") and saved.scenes["third"].sketched


@pytest.mark.parametrize(("plot", "game"), [*zip(PLOTS, cycle(GAMES), strict=False)])
def test_a_player_who_types_the_hints_reaches_an_ending(runtime, plot, game):
    sessions = runtime.sessions
    adventure = from_premise(built_in(game), "An evening out", Pitch(plot=plot))
    session = sessions.create(NewGame(game=game, seed=3), adventure).session
    for _ in range(50):
        if (state := sessions.open(session).state).ending:
            break
        line = first_picks(state.pending) if state.pending else sessions.hints(session)[0]
        sessions.play(session, line, use_model=False)
    assert state.ending and "last" in state.places
    assert sessions.verify(session).ok


@pytest.mark.parametrize(("ending", "told"), [("clean", True), ("sold", False)])
def test_only_a_win_gets_a_last_word_on_the_player_s_own_goal(runtime, model, ending, told):
    premise = "Steal back the ferry, or nobody on the island gets to work"
    adventure = from_premise(built_in("infinite-city"), premise, Pitch(plot="heist"))
    adventure.scenes["first"].beats.insert(0, Beat(moves=["pause"], ending=ending))
    session = runtime.sessions.create(NewGame(game="infinite-city"), adventure).session
    model.call(last := "Thanks to you, the ferry runs on time.")
    turn = runtime.sessions.act(session, Call(tool="pause"), use_model=True)
    assert turn.narration.endswith(last) == told


def test_someone_asked_about_the_premise_itself_is_told_it_and_may_answer(runtime, model):
    premise = "We rob the mint, to buy back my brother's shadow"
    session = begin(runtime, f"heist: {premise}", use_model=False).session
    friend = runtime.sessions.open(session).state.characters["friend"].name
    model.replies.append("Nobody has had the heart to ask him.")
    said = f"/move talk {friend}, how did my brother lose his shadow?"
    assert "the heart to ask" in runtime.sessions.play(session, said).narration
    assert premise in model.prompts[-1]


@pytest.mark.parametrize("premise", [" \n", "\x1b"])
def test_a_premise_with_no_words_is_refused(runtime, premise):
    with pytest.raises(BadInput):
        begin(runtime, premise)


def test_a_name_keeps_its_capital_and_a_gang_has_a_leader(runtime, model):
    model.call(PITCH.replace("sky sapphire", "gerald").replace("Countess", "goblin gang"))
    told = begin(runtime, "heist: we steal the parrot, Gerald, from some goblins").narration
    assert "Gerald is in the" in told and "the goblin gang leader" in told


@pytest.mark.parametrize(
    ("said", "ends"), [('"What is wrong with the child?"', False), ('"Very well, I agree."', True)]
)
def test_a_question_does_not_make_the_last_choice(runtime, model, monkeypatch, said, ends):
    adventure = from_premise(built_in("infinite-city"), "An evening out", Pitch(plot="rescue"))
    adventure.scenes["first"].beats.insert(
        0, Beat(moves=["talk"], text="So be it.", ending="terms")
    )
    session = runtime.sessions.create(NewGame(game="infinite-city"), adventure).session
    read_as(runtime, monkeypatch, talk=1.0)
    model.say("I am not at all sure about that.")
    turn = runtime.sessions.play(session, said)
    assert ("says" in turn.narration) != ends and bool(turn.state.ending) == ends
    assert runtime.sessions.verify(session).ok
