"""What a release offered stays. Anything may be added, unless old callers would have to send it."""

from pathlib import Path

import pytest

from gm_agent import api
from gm_agent.base.settings import Settings
from gm_agent.cli.app import build
from tests.support import surface
from tests.support.serving import serving

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-0.1" / "surface"


def broken(part, current):
    released = (RELEASED / f"{part}.txt").read_text("utf-8").splitlines()
    return surface.broken(set(released), set(current))


def test_commands_and_flags_are_kept():
    assert broken("commands", surface.commands(build())) == []


def test_routes_and_their_fields_are_kept(runtime):
    with serving(runtime) as client:
        assert broken("routes", surface.routes(client.get("/openapi.json").json())) == []


def test_settings_are_kept():
    assert broken("settings", surface.settings(Settings)) == []


@pytest.mark.parametrize(
    "ends",
    [
        {"timeout": 0.001, "retries": 0, "threads": 1, "context": 2048, "token_cap": 1},
        {"rate_limit": 1, "concurrency": 1, "public_url": "http://table.test"},
        {"retries": 10, "concurrency": 512, "public_url": "https://table.test"},
    ],
)
def test_settings_keep_their_ranges(ends, monkeypatch):
    for name, value in ends.items():
        monkeypatch.setenv(f"GM_{name.upper()}", str(value))
    assert Settings().model_dump(include=set(ends)) == ends


def test_mcp_tools_and_their_arguments_are_kept():
    assert broken("mcp", surface.mcp_tools()) == []


def test_the_python_api_is_kept():
    assert broken("api", surface.python_api(api)) == []


def test_only_a_removal_or_a_new_demand_is_a_break():
    released = {"ask", "ask > --game", "ask > --game required"}
    added = {"ask > --json", "roll", "roll > dice", "roll > dice required"}
    assert surface.broken(released, released | added) == []
    assert surface.broken(released, {"ask", "ask > --game"}) == []
    assert surface.broken(released, {"ask"}) == ["ask > --game"]
    assert surface.broken(released, released | {"ask > --key required"}) == ["ask > --key required"]
