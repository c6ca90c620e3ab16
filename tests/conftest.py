import os

import pytest

from gm_agent.runtime import Runtime
from gm_agent.search.embedder import Embedder
from tests.support.model_server import ModelServer
from tests.support.models import ScriptedModel
from tests.support.play import start

_PROVIDERS = ("OPENAI_", "ANTHROPIC_", "GEMINI_", "OPENROUTER_")
_KEPT = ("GM_CACHE", "GM_TEST_")

for _name in list(os.environ):
    if _name.startswith(("GM_", *_PROVIDERS)) and not _name.startswith(_KEPT):
        del os.environ[_name]
# No test may load the real default model, or reach a developer's games, by accident.
os.environ |= {"GM_MODEL": "no-model-in-tests.gguf", "GM_THREADS": "1"}


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    os.environ["GM_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GM_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="session")
def warm(_session_home):
    """What is slow to make and safe to share: the real embedder, index, classifiers and check."""
    shared = Runtime()
    vars(shared)["embedder"] = Embedder(1)
    with shared:
        yield shared


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def runtime(_own_home, warm, model):
    """A runtime with its own home, real embeddings and the scripted model."""
    with Runtime() as made:
        vars(made).update(model=model, embedder=warm.embedder, agent=warm.agent)
        vars(made).update(check=warm.check, vectors=warm.vectors)
        yield made


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def play(runtime):
    """Starts a game, types some lines, and gives the last turn."""

    def played(game, *lines, rolls=()):
        session = start(runtime, *rolls, game=game)
        turn = [runtime.sessions.play(session, line) for line in lines][-1]
        assert runtime.sessions.verify(session).ok
        return turn

    return played


@pytest.fixture(scope="module")
def ask(warm):
    with Runtime() as made:
        vars(made).update(embedder=warm.embedder, agent=warm.agent)
        yield lambda game, *said: made.answers.answer(said[-1], game=game, earlier=said[:-1])
