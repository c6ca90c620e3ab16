import pytest

from gm_agent.base.errors import Forbidden
from gm_agent.journal import exports
from gm_agent.journal.opening import NewGame
from gm_agent.play import screen
from tests.support.play import start


def seat(runtime, game="nexus-d100", **new):
    return runtime.sessions.create(NewGame(game=game, seed=1, referee=True, **new)).session


def test_three_against_four_from_a_blank_scene_with_no_model(runtime, model):
    sessions = runtime.sessions
    party = [who.id for who in runtime.games.get("nexus-d100").spec.characters[:3]]
    session = seat(runtime, characters=party)
    for line in ("/scene The Quarry: Dust hangs in the air.", "/add 3 thug, hound Rex"):
        assert sessions.play(session, line).kind == "played"
    for _ in range(200):
        now, state = sessions.get(session), sessions.open(session).state
        if not (foes := state.standing("foe")):
            break
        due = next(state.characters[each.id] for each in now.initiative.fighters if each.acting)
        if due.is_player:
            turn = sessions.play(session, f"/move attack {foes[0].name}", actor=due.id)
        else:
            turn = sessions.play(session, f"/npc {due.id} attack {state.standing('party')[-1].id}")
        assert turn.kind == "played", turn.narration
    assert not foes and sessions.verify(session).ok
    assert not (model.prompts or model.choices)


def test_real_dice_are_marked_and_verify_counts_them(runtime):
    session = seat(runtime, "infinite-city")
    for line in ("/dice Vesper d6 6 5", "/call Vesper improv to leap the gap"):
        runtime.sessions.play(session, line)
    (roll,) = runtime.sessions.play(session, "1").rolls
    verdict = runtime.sessions.verify(session)
    assert (roll.dice, roll.physical, verdict.ok, verdict.physical) == ([6, 5], True, True, 1)


def test_an_export_verifies_and_imports_with_its_referee(runtime):
    sessions, session = runtime.sessions, seat(runtime, "infinite-city")
    for line in ("/dice Vesper d6 6 5", "/call Vesper improv to leap the gap", "1"):
        sessions.play(session, line)
    data = sessions.export(session, secrets=True).model_dump_json().encode()
    verdict = exports.check(runtime.games.get("infinite-city"), exports.parse(data))
    assert (verdict.problems, verdict.physical) == ([], 1)
    assert sessions.play(sessions.restore(data).session, "/say Rain falls.").kind != "refusal"


def test_a_die_cannot_show_a_face_that_it_lacks(runtime):
    turn = runtime.sessions.play(seat(runtime), "/dice Mara d6 7")
    assert turn.kind == "refusal" and "cannot show 7" in turn.narration


def test_only_a_referee_sees_the_secrets(runtime):
    sessions = runtime.sessions
    refereed = seat(runtime, "infinite-city", adventure="lantern-street")
    assert "pawned the anchor" in sessions.play(refereed, "/secrets").narration
    assert not any("pawned the anchor" in post.narration for post in sessions.posts(refereed, 0))
    journal = sessions.open(start(runtime))
    assert sessions.play(journal.id, "/secrets").kind == "refusal"
    with pytest.raises(Forbidden):
        screen.behind(journal, sessions.game(journal))


def test_a_draft_is_shown_only_once_it_is_approved(runtime, model):
    sessions, session = runtime.sessions, seat(runtime, "infinite-city")
    sessions.play(session, "/dice Vesper d6 6 6")
    sessions.play(session, "/move improv I climb the drainpipe")
    model.say(" the wet drainpipe like a squirrel.")

    def shown():
        return any("squirrel" in post.narration for post in sessions.posts(session, 0))

    assert "squirrel" in sessions.play(session, "/draft").narration and not shown()
    sessions.play(session, "/approve")
    assert shown()
