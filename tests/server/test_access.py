import logging
import re

import pytest

from tests.support.serving import Seat, bearer, serving

KEY = "the-hosts-key"
PLAYERS_MAY = {
    "GET /v1/status",
    "POST /v1/games/{game}/creation",
    "GET /v1/games/{game}/rules",
    "POST /v1/ask",
    "POST /v1/narrate",
    *(f"GET /v1/sessions/{{id}}{end}" for end in ("", "/options", "/export", "/posts", "/events")),
    "GET /v1/sessions/{id}/invitation",
    "POST /v1/sessions/{id}/turns",
    "POST /v1/sessions/{id}/character",
}
BODIES = {
    "ask": {"question": "what is hold", "game": "infinite-city"},
    "turns": {"text": "/hint"},
    "character": {"character": "okoro"},
}


@pytest.fixture
def shared(runtime):
    runtime.settings.api_key = KEY
    with serving(runtime, shared=True) as made:
        yield made


def test_every_route_with_no_token_a_player_s_and_another_session_s(shared):
    host, stranger = Seat.host(shared, KEY), Seat.host(shared, KEY, game="nexus-d100")
    who = host.invitation()("GET", "/invitation").json()["game"]["characters"][0]["id"]
    tokens = {"none": None, "player": host.guest(who).token, "stranger": stranger.token}
    allowed = {name: set() for name in tokens}
    for route, methods in shared.get("/openapi.json").json()["paths"].items():
        path = route.format(id=host.session, game="infinite-city", seat_id="x", hero="x", lore="x")
        for method in methods:
            for name, token in tokens.items():
                body = BODIES.get(path.rpartition("/")[2], {})
                headers = bearer(token) if token else {}
                with shared.stream(method, path, json=body, headers=headers) as response:
                    assert response.status_code in (200, 400, 401, 403, 409), (method, route, name)
                    if response.status_code not in (401, 403):
                        allowed[name].add(f"{method.upper()} {route}")
    assert allowed["none"] == {"GET /healthz"}
    assert allowed["player"] == PLAYERS_MAY | allowed["none"]
    # Any seat may have a log of its own told, which shows it nothing of another table's.
    assert allowed["stranger"] == {"GET /healthz", "GET /v1/status", "POST /v1/narrate"}


def test_an_invitation_only_seats_and_can_be_cancelled(shared):
    host = Seat.host(shared, KEY)
    invited = host.invitation()
    assert invited.say("hello").status_code == invited("GET").status_code == 403
    host("DELETE", "/invites")
    assert invited("POST", "/seats", json={}).status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"X-Forwarded-For": "203.0.113.9"}, 401),
    ],
)
def test_only_this_machine_s_own_pages_are_trusted(client, headers, status):
    assert client.get("/v1/sessions", headers=headers).status_code == status


def test_limits_and_errors_share_one_shape(runtime):
    runtime.settings.rate_limit = 4
    with serving(runtime) as client:
        host = Seat.host(client)
        json = {"Content-Type": "application/json"}
        replies = [
            host.say("x" * 4001),
            host.say("x" * 300_000),
            host("POST", "/turns", json, content=iter([b" " * 200_000] * 2)),
            host("POST", "/turns", json, content=b"{"),
            client.get("/nowhere"),
            client.post("/v1/sessions", json={"game": "chess"}),
            [host("GET") for _ in range(4)][-1],
        ]
    assert [reply.status_code for reply in replies] == [413, 413, 413, 422, 404, 404, 429]
    assert all(set(reply.json()["error"]) == {"code", "message"} for reply in replies)
    assert "4,000" in replies[0].json()["error"]["message"] and replies[-1].headers["Retry-After"]


def test_the_page_has_a_strict_policy_and_logs_hold_no_secrets(client, caplog):
    assert re.match(
        "default-src 'none'; script-src 'self';", client.get("/").headers["Content-Security-Policy"]
    )
    with caplog.at_level(logging.INFO, "gm_agent.requests"):
        host = Seat.host(client)
        host("GET", f"?token={host.token}")
    logged = " ".join(r.message for r in caplog.records if r.name == "gm_agent.requests")
    assert '"route": "/v1/sessions/{id}"' in logged and host.token not in logged
