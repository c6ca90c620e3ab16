import secrets

import pytest

from gm_agent.runtime import Runtime
from tests.support.databases import fresh_postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def runtime(request, runtime):
    """Each test here runs on both."""
    if request.param == "sqlite":
        yield runtime
        return
    with fresh_postgres(secrets.token_hex(6)) as url:
        runtime.settings.database_url = url
        yield runtime
        runtime.close()


@pytest.fixture
def other(runtime):
    """A second worker, on the same database."""
    with Runtime(runtime.settings) as made:
        vars(made).update(model=runtime.model, embedder=runtime.embedder, agent=runtime.agent)
        yield made
