"""Whole turns against a strict mock of each provider."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from gm_agent.base.errors import ModelError
from gm_agent.base.settings import Settings
from gm_agent.gm.check import Check
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.models.connect import connect
from gm_agent.models.labels import odds
from tests.support import providers as mock
from tests.support.model_server import PROSE, ModelServer, Reply
from tests.support.play import THREAT, start

BULLY = Reply(calls=[("bully", {"words": THREAT, "target": "Crake"})])
LEVELS = ("low", "medium", "high")
SERVERS = {
    "gpt-4o": (mock.OpenAI, {}),
    "o4-mini": (mock.OpenAI, {"efforts": LEVELS}),
    "gpt-5-mini": (mock.OpenAI, {"efforts": ("minimal", *LEVELS)}),
    "gpt-5.6": (mock.OpenAI, {"efforts": ("none", *LEVELS), "tools_need_none": True}),
    "gpt-5.5-pro": (mock.OpenAI, {"efforts": LEVELS[1:], "only_responses": True}),
    "gpt-6-astra": (mock.OpenAI, {"efforts": LEVELS, "tools_need_none": True}),
    "gpt-9": (mock.OpenAI, {"efforts": LEVELS, "tools_need_none": True}),
    "a-deployment": (mock.OpenAI, {"efforts": LEVELS, "tools_need_none": True}),
    "claude": (mock.Anthropic, {}),
    "gemini-3": (mock.Gemini, {}),
    "openai/gpt-5.3-codex": (mock.OpenRouter, {}),
    "deepseek-v4": (mock.DeepSeek, {}),
    "qwen3:8b": (mock.Ollama, {}),
    "qwen/qwen3-8b": (mock.LmStudio, {}),
    "Qwen/Qwen3-8B": (mock.Vllm, {}),
    "Qwen3-8B": (mock.LlamaCpp, {}),
    "gpt-oss": (mock.LlamaCpp, {"always_thinks": True}),
}
LOCAL = ["qwen3:8b", "qwen/qwen3-8b", "Qwen/Qwen3-8B", "Qwen3-8B"]
HELLO = [("user", "Hello")]


@pytest.fixture
def serve(runtime, warm):
    # These are about the wire, so they share one index, and leave out the slow test of meaning.
    unjudged = SimpleNamespace(weigh=lambda _, claims: [{"entailment": 0}] * len(claims))
    vars(runtime).update(index=warm.index, vectors=warm.vectors, games=warm.games)
    vars(runtime).update(check=Check(lambda: unjudged))
    with ExitStack() as stack:

        def serve(name, prefix=None, **traits):
            kind, usual = SERVERS[name]
            server = stack.enter_context(kind(name, **usual | traits))
            runtime.settings.model = f"{prefix or server.prefix}:{name}"
            runtime.settings.model_url, runtime.settings.model_key = server.url, "test-key"
            return server

        yield serve


def play(runtime, said=THREAT, game="infinite-city"):
    return runtime.sessions.play(start(runtime, 12, game=game), said)


@pytest.mark.parametrize("name", SERVERS)
def test_it_improvises_rolls_and_narrates_on_the_first_turn(runtime, serve, name):
    server = serve(name)
    server.queue(Reply(calls=[("add_thread", {"text": "Crake owes an answer"})]), BULLY)
    turn = play(runtime)
    assert [call.tool for call in turn.calls] == ["add_thread", "bully"]
    assert PROSE in turn.narration and turn.warning is None and turn.tokens
    server.refused.clear()
    server.queue(BULLY)
    assert play(runtime).warning is None and server.refused == []


@pytest.mark.parametrize("name", SERVERS)
def test_it_writes_its_calls_when_told_to(runtime, serve, name):
    serve(name)
    runtime.settings.tool_mode = "guided"
    written = runtime.model.complete(HELLO, grammar='root ::= "x"', max_tokens=48)
    assert [token.text for token in written] == ["threaten(Crake)"]
    assert "".join(runtime.model.stream(HELLO, prefill="Now", max_tokens=40)) == PROSE


@pytest.mark.parametrize("name", [*LOCAL, "gpt-4o", "gpt-5.6"])
def test_a_server_is_recognised_and_never_thinks_or_refuses(runtime, serve, name):
    server = serve(name, prefix="openai")
    server.queue(BULLY)
    assert PROSE in play(runtime).narration
    assert (server.thought, server.refused) == (0, [])


@pytest.mark.parametrize("name", ["Qwen/Qwen3-8B", "gemini-3"])
@pytest.mark.parametrize("game", ["dungeon-melee", "nexus-d100"])
def test_each_games_tools_are_taken_and_fit_the_default_context(runtime, serve, name, game):
    serve(name).queue(Reply(calls=[("pause", {"words": "I wait"})]))
    turn = play(runtime, "I wait a moment, and listen", game)
    assert turn.calls[0].tool == "pause" and turn.warning is None


@pytest.mark.parametrize(
    ("name", "traits", "says"),
    [
        ("qwen3:8b", {"context": 2048}, "OLLAMA_CONTEXT_LENGTH"),
        ("qwen/qwen3-8b", {"context": 2048}, "context length of 8192"),
        ("Qwen/Qwen3-8B", {"parser": False}, "--tool-call-parser"),
        ("openai/gpt-5.3-codex", {"tools": False}, "support tool use"),
    ],
)
def test_a_line_that_cannot_use_tools_says_why(runtime, serve, name, traits, says):
    server = serve(name, **traits)
    turn = play(runtime)
    assert says in turn.warning and turn.calls[0].tool == "bully" and PROSE in turn.narration
    assert "The prompt was cut." not in server.refused


def test_a_server_says_whether_its_model_is_capable(runtime, serve):
    serve("qwen3:8b", can=["completion"])
    assert not runtime.model.capable
    del runtime.model
    serve("Qwen3-8B", prefix="openai", parameters=3e9, loaded=False)
    assert not runtime.model.capable and runtime.model.continues


def test_a_server_that_is_still_loading_is_asked_again(runtime, serve):
    server = serve("Qwen3-8B", prefix="openai", parameters=3e9)
    server.page = lambda *_: Reply("Loading model", status=503)
    assert "Loading model" in play(runtime).warning
    del server.page
    assert not runtime.model.capable


def test_a_model_that_ollama_has_not_pulled_is_named(runtime, serve):
    serve("qwen3:8b").name = "other"
    assert "has no model qwen3:8b" in play(runtime).warning


def test_llama_cpp_reads_the_tools_before_the_line(runtime, serve):
    server = serve("Qwen3-8B")
    session = start(runtime)
    journal = runtime.sessions.open(session)
    draft = Draft(runtime.sessions.table(journal), journal.state.party[0].id, "")
    runtime.agent.read_ahead(draft, runtime.model)
    server.queue(BULLY)
    runtime.sessions.play(session, THREAT)
    ahead, asked, *_ = server.requests
    assert ahead["max_tokens"] == 1 and ahead["tools"] == asked["tools"]
    assert ahead["messages"][0] == asked["messages"][0]
    assert asked["messages"][1]["content"].startswith(ahead["messages"][1]["content"])


@pytest.mark.parametrize("text", ["", "<think>Well, first"])
def test_a_reply_that_is_all_thinking_gives_a_warning(runtime, serve, text):
    server = serve("Qwen3-8B")
    server.default = lambda request: Reply(text, finish="length")
    server.queue(BULLY)
    turn = play(runtime)
    assert "on thinking" in turn.warning and "Well" not in turn.narration


def test_the_odds_of_a_thinking_token_are_not_the_answers(runtime, serve):
    listed = [("Okay", {"Okay": -0.1}), (".", {".": 0}), ("bully", {"bully": -0.1, "talk": -3})]
    serve("qwen3:8b").queue(Reply("bully", tokens=listed))
    first = runtime.model.complete(HELLO, grammar="", max_tokens=9)[0]
    assert odds(first, "bully", ["bully", "talk", "go"])["bully"] > 0.9


def test_a_prompt_that_overflows_loses_its_oldest_examples(runtime, serve):
    server = serve("Qwen3-8B", context=500)
    shown = [(role, f"{n} {'x' * 300}") for n in range(4) for role in ("user", "assistant")]
    assert "".join(runtime.model.stream([("system", "Tell."), *shown, *HELLO])) == PROSE
    kept = [message["content"][0] for message in server.requests[-1]["messages"]]
    assert kept == ["T", "2", "2", "3", "3", "H"]


def error(status, message, code=None, **more):
    return Reply(status=status, body={"error": {"message": message, "code": code}}, **more)


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        (error(429, "You exceeded your current quota", "insufficient_quota"), "no credit"),
        (error(402, "This request requires more credits"), "no credit"),
        (error(400, "Your credit balance is too low to access the Anthropic API."), "no credit"),
        (error(200, "Insufficient credits", 402), "no credit"),
        (error(429, "Slow down, org-a1b2c3d4e5", headers={"Retry-After": "90"}), "Wait 90 seconds"),
        (error(403, 'It requires moderation. Your input was flagged for "violence"'), "filter"),
        (error(400, "The response was filtered", "content_filter"), "filter"),
        (error(403, "Project does not have access to model mock"), "may not use"),
        (error(500, "model requires more system memory (9 GiB) than is available"), "memory"),
        (error(404, "The model has been deprecated"), "deprecated"),
        (error(400, "mock is not a valid model ID"), "has no model"),
        (
            Reply(status=400, body=[{"error": {"message": "Please pass a valid API key"}}]),
            "API key",
        ),
        (Reply(status=503, body=[{"error": {"message": "It is overloaded."}}]), "overloaded"),
        (error(500, "no route for test-key"), "no route for …"),
        (error(500, "error parsing tool call: raw='{'"), "rejected the request"),
    ],
)
def test_an_error_names_its_real_cause(runtime, model_server, reply, says):
    runtime.settings.retries = len(reply.headers)  # A long wait must not be sat out.
    model_server.queue(reply)
    with pytest.raises(ModelError, match=says) as raised:
        runtime.model.complete(HELLO, grammar="", max_tokens=9)
    assert "org-" not in str(raised.value)


def test_loopback_never_goes_through_a_proxy(runtime, model_server, monkeypatch):
    with ModelServer() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert "".join(runtime.model.stream(HELLO)) == PROSE
    assert len(model_server.requests) == 1 and proxy.requests == []


def test_a_key_goes_only_to_its_own_provider(model_server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "anthropics")
    for model in ("ollama:mock", "anthropic:mock", "openai:mock"):
        monkeypatch.setenv("OPENAI_API_KEY", "openais")
        model_server.page = lambda *_: Reply(body={})
        settings = Settings(model=model, model_url=model_server.url)
        list(connect(settings, ExitStack(), print).stream(HELLO))
    assert model_server.keys == ["Bearer unused"] * 3
