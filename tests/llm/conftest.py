import pytest


@pytest.fixture
def runtime(runtime, model_server, monkeypatch):
    """The real client, talking to the mock server. Its own agent, which learns what that lacks."""
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)
    runtime.settings.model, runtime.settings.retries = "openai:mock", 0
    guide = runtime.agent.guide
    del runtime.model
    runtime.agent = type(runtime.agent)(guide)
    return runtime
