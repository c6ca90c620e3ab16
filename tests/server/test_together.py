"""Several people at one game."""

import json
from contextlib import ExitStack

import pytest

from gm_agent.play import views
from gm_agent.tools.tool import Call
from tests.support.play import seed_for
from tests.support.serving import Seat, bearer, events

LOOK = "/move look I look around"


@pytest.fixture
def host(client):
    return Seat.host(client, seed=seed_for(12, 12))


def seat_id(seat):
    return seat("GET").json()["you"]["id"]


def cause(response):
    return response.json()["error"]["message"]


def test_the_host_can_issue_a_personal_link_again(client, host):
    friend = host.guest("okoro")
    with friend.follow() as stream:
        made = host("POST", f"/seats/{seat_id(friend)}/link").json()
        assert "new link" in list(events(stream))[-1][2]["error"]["message"]
    assert made["path"] == f"/#/seat/{host.session}/{made['token']}"
    assert friend("GET").status_code == 401
    assert Seat(client, host.session, made["token"]).say(LOOK).json()["actor"] == "okoro"


def test_a_removed_player_cannot_come_back_by_their_invitation(client, host):
    invitation = host.invitation()
    joined = invitation("POST", "/seats", json={"character": "okoro"}).json()
    host("DELETE", f"/seats/{joined['seat']['id']}")
    assert "cancelled" in cause(invitation("POST", "/seats", json={"character": "okoro"}))
    assert "removed" in cause(Seat(client, host.session, joined["token"])("GET"))


@pytest.mark.parametrize("retire", [False, True])
def test_a_fight_goes_on_when_the_player_it_waits_for_is_removed(runtime, client, retire):
    host = Seat.host(client, game="nexus-d100", seed=3)
    ids = [who.id for who in runtime.games.get("nexus-d100").spec.characters[:3]]
    seats = dict(zip(ids, [host, *map(host.guest, ids[1:])], strict=True))
    host.say("/move attack I attack")
    for _ in range(12):
        now = host("GET").json()
        if now["waiting_for"] in ids[1:] and not now["pending"]:
            break
        who = now["pending"]["who"] if now["pending"] else now["waiting_for"]
        seats[who].say("1" if now["pending"] else "/move attack I attack")
    gone = now["waiting_for"]
    assert host("DELETE", f"/seats/{seat_id(seats[gone])}?retire={retire}").status_code == 204
    if retire:
        assert host("GET").json()["waiting_for"] != gone
    else:
        turn = host.say("/move attack I attack").json()
        assert (turn["kind"], turn["actor"], turn["by_host"]) == ("played", gone, True)


def test_the_host_acting_for_another_is_marked_and_chat_is_their_own(host):
    friend = host.guest("okoro")
    host.say(LOOK, character="okoro")
    host.say("/ooc hello", character="okoro")
    friend.say(LOOK)
    host.say(LOOK)
    said = [(p["actor"], p["by_host"]) for p in friend("GET", "/posts").json() if p["said"]]
    assert said == [("okoro", True), ("vesper", False), ("okoro", False), ("vesper", False)]
    assert "played by the host" in friend("GET", "/export?format=markdown").text


def test_a_menu_and_a_refusal_are_one_player_s_alone(runtime, host):
    friend = host.guest("okoro")
    refused = friend.say("1 2 3", key="k").json()
    assert (refused["kind"], refused["seq"]) == ("refusal", 0)
    assert friend.say("1 2 3", key="k").json() == refused
    assert refused["narration"] not in host("GET", "/posts").text + host("GET", "/export").text
    menu = json.dumps([{"tool": "look"}, {"tool": "bully"}])
    runtime.sessions.act(host.session, Call(tool="clarify", args={"calls": menu}, actor="okoro"))
    turn = host.say(LOOK).json()
    assert (turn["kind"], turn["actor"], turn["pending"]) == ("played", "vesper", None)


@pytest.mark.parametrize("line", ["/undo", "/wrong look"])
def test_taking_back_an_action_keeps_a_friend_who_has_just_joined(runtime, host, line):
    assert host.say("/move bully I threaten Crake").json()["rolls"]
    friend = host.guest("okoro")
    assert "okoro" in host.say(line).json()["state"]["characters"]
    assert "Vesper rolls" not in friend("GET", "/export?format=markdown").text
    assert friend.say(LOOK).json()["kind"] == "played"
    assert runtime.sessions.verify(host.session).ok


def test_an_arrival_is_no_action_to_undo(host):
    friend = host.guest("okoro")
    assert host.say("/undo").json()["kind"] == "refusal"
    assert friend.say(LOOK).json()["kind"] == "played"


def test_errors_name_their_true_cause(runtime, client, host):
    invitation = host.invitation()
    host.say("/end")
    assert invitation("GET", "/invitation").json()["closed"]
    assert "has ended" in cause(invitation("POST", "/seats", json={"character": "okoro"}))
    with host.follow() as stream:
        host("DELETE")
        assert "deleted" in list(events(stream))[-1][2]["error"]["message"]
    assert "deleted" in cause(host("GET")) and "deleted" in cause(invitation("GET", "/invitation"))
    runtime.settings.api_key = "right"
    assert "not this server's" in cause(client.get("/v1/games", headers=bearer("wrong")))


def test_a_post_is_rendered_once_for_all_listeners(host, monkeypatch):
    rendered, post = [], views.post
    monkeypatch.setattr(
        views, "post", lambda journal, entry: rendered.append(entry.kind) or post(journal, entry)
    )
    with ExitStack() as stack:
        streams = [events(stack.enter_context(host.follow(1))) for _ in range(12)]
        assert [next(stream)[0] for stream in streams] == ["session"] * 12
        host.say("/ooc hello")
        assert [next(stream)[2]["narration"] for stream in streams] == ["hello"] * 12
    assert rendered.count("chat") <= 3  # For the sender, for the listeners, and a poll at most.
