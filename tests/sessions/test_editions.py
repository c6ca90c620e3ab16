"""The rules may change between releases, and saved games survive it."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa

from gm_agent.base.errors import BadInput, StorageError
from gm_agent.journal import exports
from gm_agent.tools import edition, engine
from gm_agent.tools.tool import Call
from tests.support.play import start

BULLY = Call(tool="bully", args={"target": "crake"})
RELEASED = Path(__file__).parents[1] / "fixtures" / "release-0.1" / "infinite-city"


def change_the_rules(monkeypatch, *, new_edition=True):
    perform = engine.perform

    def changed(table, call):
        table.note("calls", table.count("calls") + 1)
        perform(table, call)

    monkeypatch.setattr(engine, "perform", changed)
    monkeypatch.setattr(edition, "EDITION", edition.EDITION + new_edition)


def exported(runtime, session):
    return runtime.sessions.export(session, secrets=True).model_dump(mode="json")


def checked(runtime, saved):
    parsed = exports.parse(json.dumps(saved).encode())
    return exports.check(runtime.games.get(parsed.game), parsed)


def turns(saved):
    return [entry for entry in saved["entries"] if entry["kind"] == "played"]


@pytest.fixture
def session(runtime):
    return runtime.sessions.act(start(runtime, 12), BULLY).session


def test_a_changed_rule_needs_a_new_edition(runtime, session, monkeypatch):
    change_the_rules(monkeypatch, new_edition=False)
    assert runtime.sessions.verify(session).problems == ["Turn 1: the rules give another result."]


def test_an_earlier_edition_verifies_says_so_and_plays_on(runtime, session, monkeypatch):
    change_the_rules(monkeypatch)
    runtime.sessions.act(session, Call(tool="look"))
    verdict = runtime.sessions.verify(session)
    assert (verdict.ok, verdict.turns, verdict.earlier_rules) == (True, 3, 2)
    assert runtime.sessions.open(session).state.notes["calls"] == 1
    assert checked(runtime, exported(runtime, session)) == verdict
    assert runtime.sessions.verify(runtime.sessions.branch(session).session).ok


@pytest.mark.parametrize(
    ("forged", "says"),
    [({"dice": [1, 1]}, "does not give the dice"), ({"dice": [], "sides": [], "index": 9}, "own")],
)
def test_an_earlier_edition_s_dice_are_checked(runtime, session, monkeypatch, forged, says):
    change_the_rules(monkeypatch)
    saved = exported(runtime, session)
    next(e for e in turns(saved)[1]["events"] if e["kind"] == "rolled").update(forged)
    assert says in checked(runtime, saved).problems[0]


def test_an_earlier_edition_s_state_is_checked(runtime, session, monkeypatch):
    change_the_rules(monkeypatch)
    with runtime.store.database.writing() as db:
        db.execute(sa.text("UPDATE entries SET state = replace(state, 'Vesper', 'Jasper')"))
    assert "saved state" in runtime.sessions.verify(session).problems[0]


def test_a_turn_cannot_dodge_replay_by_claiming_earlier_rules(runtime, monkeypatch):
    change_the_rules(monkeypatch)
    saved = exported(runtime, runtime.sessions.act(start(runtime, 12), BULLY).session)
    del turns(saved)[1]["edition"]
    assert "marked with earlier rules" in checked(runtime, saved).problems[0]


def test_a_game_under_newer_rules_is_refused(runtime, monkeypatch):
    with monkeypatch.context() as later:
        change_the_rules(later)
        session = start(runtime)
        saved = exported(runtime, session)
    with pytest.raises(StorageError, match="newer"):
        runtime.sessions.open(session)
    with pytest.raises(BadInput, match="newer"):
        checked(runtime, saved)


def test_a_format_1_game_is_marked_2_only_once_it_is_played_on(runtime):
    shutil.copytree(RELEASED / "home", runtime.settings.home, dirs_exist_ok=True)
    session = runtime.sessions.saved()[0].id
    assert exported(runtime, session)["format"] == 2 and runtime.sessions.verify(session).ok
    assert runtime.store.session(session).format == 1
    runtime.sessions.play(session, "/undo")
    assert runtime.store.session(session).format == 2
