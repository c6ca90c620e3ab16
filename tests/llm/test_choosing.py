"""Choosing a model, by the command and by the routes."""

import io
import json
import stat
import sys
from types import SimpleNamespace

import psutil
import pytest

from gm_agent.base.errors import ModelError
from gm_agent.base.progress import Progress
from gm_agent.base.settings import Settings
from gm_agent.cli import app
from gm_agent.evals.scratch import scratch
from gm_agent.models import choice, connect, hub
from gm_agent.runtime import Runtime
from tests.support.model_server import PROSE, ModelServer, Reply
from tests.support.providers import Anthropic, Ollama
from tests.support.serving import serving

KEY = "a-secret-key"
HELLO = [("user", "Hello")]


@pytest.fixture(autouse=True)
def _free(monkeypatch, tmp_path):
    monkeypatch.delenv("GM_MODEL")
    monkeypatch.setenv("GM_CACHE", str(tmp_path))
    monkeypatch.setenv("GM_RETRIES", "0")
    monkeypatch.setattr(hub, "list_files", lambda repo: {"big-Q4_0.gguf": 40e9})
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=8e9))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*args, typed="", status=0):
        monkeypatch.setattr(sys, "argv", ["gm-agent", "model", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            app.main()
        shown = "".join(capsys.readouterr())
        assert ended.value.code == status and KEY not in shown, shown
        return shown

    return run


def said():
    with Runtime() as runtime:
        return "".join(runtime.model.stream(HELLO))


def test_one_command_chooses_a_local_server(run):
    assert "1.9 GB" in run() and "ollama:NAME" in run()
    with Ollama("qwen3:8b") as server:
        assert run("ollama", "--url", server.url) == "ollama:qwen3:8b\n"
        run("ollama:qwen3:8b", "--url", server.url)
        assert "has no model typo" in run("ollama:typo", "--url", server.url, status=1)
        assert said() == PROSE and json.loads(run("--json"))["model"] == "ollama:qwen3:8b"


def test_a_key_is_kept_for_its_user_and_its_server_alone(run, model_server, monkeypatch):
    assert "needs an API key" in run("anthropic:claude", status=1)
    with Anthropic("claude") as server:
        run("anthropic:claude", "--url", server.url, "--key", typed=f"{KEY}\n")
        run("anthropic:another", "--url", server.url)
        monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
        with Runtime() as runtime, scratch(runtime) as other:
            list(other.model.stream(HELLO))
    assert set(server.keys) == {f"Bearer {KEY}"} and "with a key" in run()
    file = Settings().home / "model.json"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    run("openai:mock", "--url", model_server.url)
    assert model_server.keys == ["Bearer unused"] and KEY not in file.read_text()


def test_the_environment_wins(run, model_server, monkeypatch):
    with ModelServer() as chosen:
        run("openai:mock", "--url", chosen.url, "--key", typed=KEY)
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)
    assert said() == PROSE and model_server.keys == ["Bearer test-key"]
    assert "set by GM_MODEL" in run() and "Unset it" in run("default", status=1)


def test_a_download_and_a_tight_fit_are_warned_of_first(run):
    warned = run("hf:some/big", status=1)
    assert "download of 40.0 GB" in warned and "8.0 GB in all" in warned and "--yes" in warned
    assert choice.saved(Settings().home).model is None


def test_a_file_is_found_from_any_folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.gguf").write_bytes(b"GGUF")
    run("own.gguf")
    assert choice.saved(Settings().home).model == str(tmp_path / "own.gguf")


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["chess"], "not understood"),
        (["absent.gguf"], "Cannot read"),
        (["hf:half"], "names no repository"),
        (["ollama:x", "--url", "nowhere"], "http://HOST:PORT"),
        (["openai:x", "--url", "http://[::1/v1"], "http://HOST:PORT"),
        (["openai:x", "--key"], "odd character"),
    ],
)
def test_a_slip_is_named(run, args, says):
    assert says in run(*args, typed="two words", status=1)


def test_a_damaged_choice_is_named_and_can_be_replaced(run, model_server):
    (Settings().home / "model.json").write_text(f'{{"key": "{KEY}"')
    assert "cannot be read" in run()
    run("openai:mock", "--url", model_server.url)
    assert said() == PROSE


def test_the_owner_changes_the_model_of_a_running_server(model_server):
    with Runtime() as runtime, serving(runtime) as client, ModelServer() as second:
        wanted = {"model": "openai:mock", "url": model_server.url, "key": KEY}
        assert client.post("/v1/model/listing", json=wanted).json() == ["mock"]
        assert client.put("/v1/model", json=wanted).json()["chosen"]
        assert "".join(runtime.model.stream(HELLO)) == PROSE
        second.queue(Reply(f"bad key {KEY}", status=401))
        replies = [client.put("/v1/model", json=wanted | {"url": second.url})]
        replies += [client.put("/v1/model", json=wanted | {"key": KEY * 200})]
        replies += [client.put("/v1/model", json={"model": "hf:some/big"}), client.get("/v1/model")]
        refused, long, big, offers = (reply.json() for reply in replies)
        assert "API key" in refused["error"]["message"] and long["error"]["code"] == "invalid"
        assert not big["chosen"] and len(big["cautions"]) == 2
        assert offers["current"]["url"] == model_server.url and offers["current"]["has_key"]
        assert not any(KEY in reply.text for reply in replies)
        client.put("/v1/model", json=wanted | {"url": second.url})
        second.queue(Reply("From the second."))
        assert "".join(runtime.model.stream(HELLO)) == "From the second."


def test_choosing_stops_the_download_of_the_last_choice(monkeypatch):
    def downloading(spec, cache, on_progress):
        runtime.background.start("choosing", runtime.forget_model)
        while True:
            on_progress(Progress("Downloading"))

    monkeypatch.setattr(connect, "find_gguf", downloading)
    with Runtime() as runtime, pytest.raises(ModelError, match="Another model"):
        _ = runtime.model
