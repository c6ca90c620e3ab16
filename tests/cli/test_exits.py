"""The process starts and ends cleanly, whatever its background work is doing."""

import os
import subprocess
import sys

import pytest

STUCK = """
import sys, threading
from gm_agent.__main__ import main
from gm_agent.play.service import Sessions
Sessions.warm = lambda *_: threading.Event().wait()
main()
"""
LIGHT = """
import sys
from gm_agent.runtime import Runtime
from gm_agent.journal.opening import NewGame
with Runtime() as runtime:
    sessions = runtime.sessions
    session = sessions.create(NewGame(game="infinite-city")).session
    sessions.saved(), sessions.verify(session), sessions.export(session)
print(*sys.modules)
"""


def python(*args, env=(), typed=""):
    return subprocess.run(
        [sys.executable, *args],
        input=typed,
        capture_output=True,
        text=True,
        env=os.environ | dict(env),
        timeout=120,
    )


@pytest.mark.parametrize("program", [("-m", "gm_agent"), ("-c", STUCK)], ids=["warming", "stuck"])
def test_quitting_at_once_is_clean(model_server, program):
    args = (*program, "play", "--game", "infinite-city")
    ended = python(*args, env=model_server.env, typed="/help\n/quit\n")
    assert ended.returncode == 0 and "Saved." in ended.stdout
    assert "Traceback" not in ended.stderr and "FATAL" not in ended.stderr


def test_httpx_is_whole_before_the_model_s_client_can_meet_it(model_server):
    code = "import sys, gm_agent.runtime as r; r.Runtime().model; print(sys.modules['httpx'].URL)"
    assert "URL" in python("-c", code, env=model_server.env).stdout


def test_listing_verifying_and_exporting_load_no_model():
    loaded = set(python("-c", LIGHT).stdout.split())
    assert "sqlalchemy" in loaded
    assert not {"openai", "langgraph", "chromadb", "onnxruntime"} & loaded
