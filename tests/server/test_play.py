import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from gm_agent.journal import exports
from gm_agent.play import queue
from gm_agent.tools.dice import seal
from tests.support.play import ATTACK, THREAT, seed_for
from tests.support.serving import Seat, bearer, events

PROSE = "Rain ticks on the paper lanterns."


def posts_until_session(response):
    found = []
    for name, id, data in events(response):
        if name == "session":
            break
        found.append((int(id), data["kind"]))
    return found


def test_the_contract_s_routes(client):
    assert client.get("/healthz").json() == {"status": "ok"}
    assert "gm-agent" in client.get("/").text
    host = Seat.host(client, seed=seed_for(12))
    turn = host.say(THREAT).json()
    assert turn["calls"] == [{"tool": "bully", "args": {"target": "crake"}}]
    assert (turn["turn"], turn["rolls"][0]["dice"], turn["rolls"][0]["outcome"]) == (
        1,
        [6, 6],
        "strong",
    )
    assert turn["citations"][0]["id"] == "infinite-city/bully"
    now = host("GET").json()
    assert (now["turn"], now["pending"], now["state"]) == (1, None, turn["state"])


def test_a_stream_has_the_roll_before_the_prose(client, model):
    model.say(PROSE)
    host = Seat.host(client, seed=seed_for(12))
    sent = host("POST", "/turns", {"Accept": "text/event-stream"}, json={"text": THREAT})
    names, _, data = zip(*events(sent), strict=True)
    assert (names[0], set(names[1:-1]), names[-1]) == ("rolled", {"text"}, "turn")
    assert "".join(piece["text"] for piece in data[1:-1]) == data[-1]["narration"]
    assert PROSE in data[-1]["narration"] and PROSE not in data[0]["narration"]


def test_a_stream_that_cannot_start_gets_its_status(client):
    json = {"text": THREAT, "turn": 7}
    sent = Seat.host(client)("POST", "/turns", {"Accept": "text/event-stream"}, json=json)
    assert (sent.status_code, sent.json()["error"]["code"]) == (409, "conflict")


def test_a_turn_sent_many_times_at_once_lands_once(client):
    host = Seat.host(client, seed=seed_for(2))
    with ThreadPoolExecutor(6) as pool:
        turns = [r.json() for r in pool.map(lambda _: host.say(ATTACK, key="a"), range(6))]
    assert all(turn == turns[0] for turn in turns) and turns[0]["rolls"]
    assert host("GET").json()["turn"] == 1
    assert host.say(THREAT, key="a").status_code == 409


def test_a_client_that_leaves_in_mid_turn_loses_nothing(client, model):
    model.say(PROSE)
    host = Seat.host(client, seed=seed_for(12))
    headers = bearer(host.token, Accept="text/event-stream") | {"Idempotency-Key": "a"}
    with client.stream(
        "POST", f"{host.path}/turns", json={"text": THREAT}, headers=headers
    ) as sent:
        assert next(events(sent))[0] == "rolled"
    again = host.say(THREAT, key="a").json()
    assert again["turn"] == 1 and PROSE in again["narration"]


def test_a_slow_turn_holds_up_only_its_own_session(client, model, monkeypatch):
    monkeypatch.setattr(queue, "MAX_EACH", 1)
    entered, release = threading.Event(), threading.Event()

    def slowly():
        entered.set()
        release.wait(30)
        yield PROSE

    model.say(slowly())
    slow, other = Seat.host(client, seed=seed_for(12)), Seat.host(client)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(slow.say, THREAT)
        assert entered.wait(30)
        assert client.get("/healthz").status_code == other.say(THREAT).status_code == 200
        asked = len(model.prompts) + len(model.choices)
        assert slow.say("/ooc back in five").json()["kind"] == "chat"
        assert len(model.prompts) + len(model.choices) == asked
        assert slow.say(ATTACK).status_code == 429
        assert not waiting.done()
        release.set()
        assert PROSE in waiting.result().json()["narration"]


def test_a_listener_resumes_with_no_gap_or_repeat(client):
    host = Seat.host(client, seed=seed_for(12))
    watcher = host.guest(None)
    host.say(THREAT)
    with watcher.follow() as stream:
        assert posts_until_session(stream) == [(1, "played"), (2, "played"), (3, "told")]
    host.say("/ooc hello")
    with watcher.follow(3) as stream:
        live = ((id, data["kind"]) for name, id, data in events(stream) if name == "post")
        assert next(live) == ("4", "chat")
        host.say("/undo")
        assert list(islice(live, 1)) == [("5", "undone")]


def test_players_act_and_choose_only_for_themselves(client):
    host = Seat.host(client, seed=seed_for(12))
    free = host.invitation()("GET", "/invitation").json()["game"]["characters"][0]
    friend, watcher = host.guest(free["id"]), host.guest(None)
    assert host.invitation()("POST", "/seats", json={"character": free["id"]}).status_code == 409
    assert watcher.say(THREAT).status_code == 403
    assert friend.say(THREAT, character="vesper").status_code == 403
    assert friend.say("/undo").status_code == 403
    turn = friend.say("/move bully I threaten Vesper").json()
    assert turn["pending"]["who"] == "vesper"
    assert friend.say("1").json()["kind"] == "refusal"
    assert host.say("1").json()["pending"] is None
    assert host.say("I look around", character=free["id"]).json()["actor"] == free["id"]


def test_a_removed_player_is_out_at_once(client):
    host = Seat.host(client)
    who = host.invitation()("GET", "/invitation").json()["game"]["characters"][0]["id"]
    friend = host.guest(who)
    with friend.follow() as stream:
        seat = friend("GET").json()["you"]["id"]
        assert host("DELETE", f"/seats/{seat}?retire=true").status_code == 204
        assert list(events(stream))[-1][0] == "error"
    assert friend.say(THREAT).status_code == 401
    assert host("GET").json()["state"]["characters"][who]["status"] == "gone"


def test_secrets_are_kept_until_the_end_and_then_the_dice_can_be_checked(client, runtime):
    host = Seat.host(client)
    host.say(THREAT)
    setup = runtime.sessions.open(host.session).setup
    secrets = [setup.seed, *(p.secret.text for p in setup.adventure.people.values() if p.secret)]
    paths = ("", "/posts", "/options", "/export", "/export?format=html")
    shown = " ".join(host("GET", path).text for path in paths)
    assert not [secret for secret in (*secrets, host.token) if secret in shown]
    assert host("GET").json()["seal"] == seal(setup.seed)
    assert host.token.encode() not in b"".join(
        f.read_bytes() for f in runtime.settings.home.glob("*.*")
    )
    host.say("/end")
    assert host("GET").json()["seed"] == setup.seed
    data = host("GET", "/export").content
    assert exports.check(runtime.games.get("infinite-city"), exports.parse(data)).ok
    assert client.post("/v1/imports", content=data).json()["turn"] == 1


def test_deleting_takes_the_seats_too(client):
    host = Seat.host(client)
    assert host("DELETE").status_code == 204
    assert (host("GET").status_code, client.get("/v1/sessions").json()) == (401, [])


def test_metrics_count_stages(client):
    Seat.host(client).say(THREAT)
    assert 'gm_stage_seconds_count{stage="commit"}' in client.get("/metrics").text
