import pytest

from tests.support.serving import serving


@pytest.fixture
def client(runtime):
    with serving(runtime) as made:
        yield made
