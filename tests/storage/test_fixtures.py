"""What a release stored must open in every later one. Add fixtures, and never change one."""

import shutil
from pathlib import Path

from gm_agent.runtime import Runtime

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"


def assert_whole(runtime, session):
    assert runtime.sessions.verify(session).ok
    kinds = {post.kind for post in runtime.sessions.posts(session)}
    assert kinds >= {"played", "told", "undone", "struck", "chat", "answer", "agreed"}
    turn = runtime.sessions.get(session).turn
    assert runtime.sessions.play(session, "/undo").turn < turn


def test_a_home_opens_whole(warm, model, tmp_path):
    home = shutil.copytree(FIXTURES / "home", tmp_path / "home")
    with Runtime(warm.settings.model_copy(update={"home": home})) as runtime:
        vars(runtime).update(model=model, embedder=warm.embedder, agent=warm.agent)
        saved = runtime.sessions.saved()
        assert {game.game for game in saved} == {*runtime.games.ids(), "low-tide"}
        for game in saved:
            assert_whole(runtime, game.id)
        assert runtime.store.seats.find((FIXTURES / "token.txt").read_text()).role == "host"
        assert (
            "six turns"
            in runtime.answers.answer("how long does a lantern burn", game="deep").answer
        )


def test_an_export_imports_whole(runtime):
    assert_whole(runtime, runtime.sessions.restore((FIXTURES / "export.json").read_bytes()).session)
