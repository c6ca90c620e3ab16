import pytest
import sqlalchemy as sa

from gm_agent.base.errors import Forbidden, TooLarge
from gm_agent.gm import examples
from gm_agent.journal.records import TableRules
from gm_agent.play import transcript
from gm_agent.play.exchange import Watcher
from gm_agent.tools.tool import Call
from tests.support.play import ATTACK, THREAT, start

RAIN = "Rain ticks on the paper lanterns."


@pytest.fixture
def sessions(runtime):
    return runtime.sessions


def test_the_roll_is_shown_before_the_narrator_is_asked(runtime, sessions, model):
    seen = []
    model.say(RAIN)
    watcher = Watcher(lambda turn: seen.append(len(model.prompts)), seen.append)
    turn = sessions.play(start(runtime, 12), THREAT, watcher=watcher)
    assert seen[0] == 0 and "".join(seen[1:]) == turn.narration


def test_a_false_sentence_is_recorded_and_never_shown(runtime, sessions, model):
    model.say("Crake is shot dead on the spot.", " looms until a shutter bangs.")
    turn = sessions.play(start(runtime, 12), THREAT)
    assert "dead" not in turn.narration and "a shutter bangs" in turn.narration
    assert "implies" in sessions.open(turn.session).about(turn.seq)[0].stopped[0].reason


def test_a_kill_that_leaves_loot_is_still_narrated(runtime, sessions, model):
    session = start(runtime, 2)
    model.say(RAIN)
    assert RAIN in sessions.play(session, f"{ATTACK} from behind the stall").narration
    assert "Crake is dead" in sessions.play(session, ATTACK).narration


def test_ctrl_c_in_the_telling_loses_nothing(runtime, sessions, model):
    session = start(runtime, 12)
    model.say(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        sessions.play(session, THREAT)
    assert sessions.last(session).rolls[0].dice == [6, 6]


def test_undo_and_branch_restore_the_inventory_and_undo_never_rewinds_the_dice(runtime, sessions):
    session = start(runtime, 12, 3)
    before = sessions.open(session).state
    sessions.play(session, "/edit rifle 1")
    assert sessions.open(session).state != before
    assert sessions.open(sessions.branch(session, 0).session).state == before
    sessions.play(session, "/undo")
    assert sessions.open(session).state == before
    sessions.play(session, THREAT)
    assert "Struck out" in sessions.play(session, "/undo").narration
    assert sum(sessions.play(session, THREAT).rolls[0].dice) == 3
    assert sessions.verify(session).ok


def test_retelling_and_correcting_keep_the_dice(runtime, sessions, model):
    session = start(runtime, 12, 2)
    first = sessions.play(session, THREAT)
    model.say(RAIN)
    again = sessions.play(session, "/retell")
    assert again.rolls == first.rolls and RAIN in again.narration
    fixed = sessions.play(session, "/wrong trick")
    assert (fixed.turn, fixed.rolls[0].move, fixed.rolls[0].dice) == (1, "Trick", [6, 6])
    assert sessions.verify(session).ok


def test_a_table_s_rules_are_kept(runtime, sessions, model):
    session = start(runtime, 12, rules=TableRules(undo=False, lines=["torture"], veils=["spiders"]))
    assert sessions.play(session, "I torture Crake").kind == "refusal"
    model.say("A spider swings from the lantern.")
    assert "spider" not in sessions.play(session, THREAT).narration
    with pytest.raises(Forbidden):
        sessions.play(session, "/undo")
    with pytest.raises(TooLarge, match="4,000"):
        sessions.play(session, "a" * 4001)


def test_the_x_card_strikes_a_passage_from_the_story_and_names_nobody(runtime, sessions, model):
    model.say(RAIN)
    session = sessions.play(start(runtime, 12), THREAT).session
    assert sessions.play(session, "/x").actor == ""
    kept = transcript.markdown(sessions.open(session)) + sessions.export(session).model_dump_json()
    assert RAIN not in kept


def test_a_question_uses_no_turn_and_knows_the_sheet(runtime, sessions):
    turn = sessions.play(start(runtime, game="nexus-d100"), "what's my chance to hit him?")
    assert (turn.kind, turn.turn) == ("answer", 0) and "%" in turn.narration


def test_memory_is_bounded_and_leaves_out_secrets_and_undone_turns(runtime, sessions, model):
    session = start(runtime)
    pause = Call(tool="look")
    sessions.act(session, pause, said="I hide the brass key under the third flagstone.")
    sessions.act(session, pause, said="I hide the silver key in the drain.")
    sessions.play(session, "/undo")
    for number in range(12):
        sessions.act(session, pause, said=f"I count {number} lanterns. " * 100)
    sessions.play(session, "/move pause Where did I put that key?")
    prompt = model.prompts[0]
    own = prompt.rpartition(examples.replies("deed")[-1])[2]
    assert "flagstone" in own and "silver key" not in prompt and len(own) < 1500
    people = sessions.open(session).setup.adventure.people.values()
    assert not any(who.secret.text in prompt for who in people if who.secret)


def test_verify_catches_a_changed_die(runtime, sessions):
    session = sessions.play(start(runtime, 2), THREAT).session
    with runtime.store.database.writing() as db:
        db.execute(sa.text("UPDATE entries SET data = replace(data, '[1,1]', '[6,6]')"))
    assert "the seed does not give" in sessions.verify(session).problems[0]


def test_an_export_imports_whole_and_a_story_keeps_text_as_text(runtime, sessions):
    session = sessions.play(start(runtime, 12), f"{THREAT} <script>x</script>").session
    data = sessions.export(session, secrets=True).model_dump_json().encode("utf-16")
    copy = sessions.restore(data).session
    assert sessions.open(copy).entries() == sessions.open(session).entries()
    journal = sessions.open(copy)
    assert "<script>" not in transcript.page(journal) + transcript.markdown(journal)


def test_verify_allows_other_wording_of_the_same_result(runtime, sessions):
    session = sessions.play(start(runtime, 2), THREAT).session
    with runtime.store.database.writing() as db:
        reword = 'UPDATE entries SET data = replace(data, \'"rule":"\', \'"rule":"old-\')'
        assert db.execute(sa.text(f'{reword} WHERE data LIKE \'%"rule":"%\'')).rowcount
    assert sessions.verify(session).ok


def test_an_empty_reply_is_told_from_the_events_with_no_new_roll(runtime, sessions, model):
    turn = sessions.play(start(runtime, 12), THREAT)
    assert model.prompts and "Crake" in turn.narration and len(turn.rolls) == 1
