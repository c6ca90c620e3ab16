import pytest


@pytest.fixture
def runtime(runtime, model_server, monkeypatch):
    """The real client, talking to the mock server."""
    for name, value in model_server.env.items():
        monkeypatch.setenv(name, value)
    runtime.settings.model, runtime.settings.retries = "openai:mock", 0
    del runtime.model
    return runtime
