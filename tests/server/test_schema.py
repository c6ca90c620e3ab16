"""Schemathesis calls every route with seeded random input."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.support.serving import Seat, bearer

QUICK = settings(
    max_examples=8,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def test_no_input_gives_a_500(client):
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    url, called = str(client.base_url), set()

    def fuzz(operation, mode):
        host = Seat.host(client)

        @QUICK
        @given(operation.as_strategy(generation_mode=mode))
        def call(case):
            for name, value in (("id", host.session), ("game", "infinite-city")):
                if name in (case.path_parameters or {}):
                    case.path_parameters[name] = value
            case.call_and_validate(
                url, headers=bearer(host.token), checks=[not_a_server_error], timeout=120
            )
            called.add(operation.label)

        call()

    for result in schema.get_all_operations():
        operation = result.ok()
        # The first never ends, and the second would call whatever address was made up.
        if not operation.path.endswith(("/events", "/model", "/model/listing")):
            fuzz(operation, GenerationMode.POSITIVE)
            if operation.body:
                fuzz(operation, GenerationMode.NEGATIVE)
    assert len(called) > 20
