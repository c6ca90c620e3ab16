"""Games saved by release 0.1 open, verify and play on. Never change these fixtures.

Each game has a written adventure and a premise game. Both hold talk, an improvised place and an
undo, and stop at an open choice. The premise game stops inside its improvised place.
"""

import json
import shutil
from pathlib import Path

import pytest

from gm_agent.api import GameMaster
from tests.support.serving import Seat, serving

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-0.1"
PREMISE_GAMES = {
    "infinite-city": "72c2f4137bfd",
    "dungeon-melee": "2cdaacc1703d",
    "nexus-d100": "31efb6e6d4b1",
}
GAMES = pytest.mark.parametrize("game", PREMISE_GAMES)
PLACE = "The Salt Cellar"


@pytest.fixture
def home(game, _own_home, tmp_path, monkeypatch):
    copy = shutil.copytree(FIXTURES / game / "home", tmp_path / "home")
    monkeypatch.setenv("GM_HOME", str(copy))
    return copy


def seated(client, response):
    assert response.status_code == 200, response.text
    return Seat(client, response.json()["id"], response.json()["token"])


def assert_verified(host):
    verdict = host("GET", "/verdict").json()
    assert verdict["ok"], verdict["problems"]
    assert verdict["undone"] and verdict["rolls"]
    return verdict["turns"]


def assert_whole(host, export):
    saved, posts = json.loads(export.read_bytes())["entries"], host("GET", "/posts").json()
    assert [post["kind"] for post in posts] == [entry["kind"] for entry in saved]
    for post, entry in zip(posts, saved, strict=True):
        assert post["said"] == entry.get("said", "")
        assert entry.get("narration", "") in post["narration"]
    assert {call["tool"] for post in posts for call in post["calls"]} >= {"talk", "add_place"}
    scene = host("GET").json()["state"]["scene"]
    assert PLACE in (scene["title"], *scene["exits"])


def assert_plays_on(host):
    turns, pending = assert_verified(host), host("GET").json()["pending"]
    assert pending
    while pending and not (pending["optional"] and turns < assert_verified(host)):
        offered = [str(n) for n, most in enumerate(pending["limits"], 1) for _ in range(most)]
        answered = host.say(" ".join(offered[: max(1, pending["min"])])).json()
        assert answered["kind"] == "played" and answered["picked"], answered
        pending = answered["pending"]
    answered_at = assert_verified(host)
    assert host.say("/move look I look around").json()["kind"] == "played"
    assert turns < answered_at < assert_verified(host)


@GAMES
def test_a_home_opens_verifies_and_plays_on(game, home, runtime):
    with serving(runtime) as client:
        saved = client.get("/v1/sessions").json()
        assert [each["game"] for each in saved] == [game, game]
        for each, name in zip(saved, ("premise", "adventure"), strict=True):
            host = seated(client, client.post(f"/v1/sessions/{each['id']}/host"))
            assert_whole(host, FIXTURES / game / f"{name}.json")
            assert_plays_on(host)


@GAMES
@pytest.mark.parametrize("name", ["adventure", "premise"])
def test_an_export_imports_verifies_and_plays_on(game, name, runtime):
    export = FIXTURES / game / f"{name}.json"
    with serving(runtime) as client:
        host = seated(client, client.post("/v1/imports", content=export.read_bytes()))
        assert_whole(host, export)
        assert_plays_on(host)


@GAMES
def test_a_released_turn_can_be_undone_from_python(game, home):
    with GameMaster(home=home) as gm:
        resumed = gm.resume(PREMISE_GAMES[game])
        last = resumed.last
        assert last.state.scene.title == PLACE and last.pending
        undone = resumed.play("/undo")
        assert undone.turn < last.turn and not undone.pending
