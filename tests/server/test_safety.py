"""The X-card, lines and veils, and exports that must not lose or break a game."""

import json
from typing import Literal

import pytest

from gm_agent.base.phrases import each_sentence, mentions
from gm_agent.journal import exports
from gm_agent.journal.records import Aside, Played, Struck
from gm_agent.journal.strikes import Strikes
from gm_agent.play.views import Post
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.tool import Call
from tests.support.play import seed_for
from tests.support.serving import Seat, events

GAMES = ["infinite-city", "dungeon-melee", "nexus-d100"]
WORDS = 'I describe the "awful" thing at length'
BULLY = Call(tool="bully", args={"target": "crake"})


def seen_by(seat):
    """Every string in every response that a seat can get."""
    replies = [seat.say(line).json() for line in ("/retell", "/recap", "/hint", "/recall awful")]
    for reply in replies:
        reply.pop("said", None)
    replies += [seat("GET", path).json() for path in ("", "/posts", "/options", "/export")]
    with seat.follow() as stream:
        for name, _, data in events(stream):
            replies.append(data)
            if name == "session":
                break
    pages = [seat("GET", f"/export?format={shape}").text for shape in ("markdown", "html")]
    return "\n".join([json.dumps(replies, ensure_ascii=False).replace('\\"', '"'), *pages])


def written(runtime, session):
    journal = runtime.sessions.open(session)
    told = [e.text for e in journal.played(journal.head.tip).events if statement.is_written(e)]
    return [each for text in told for each in each_sentence(text) if len(each.split()) > 3]


def assert_verifies_when_ended(runtime, client, host, struck):
    host.say("/end")
    assert host("GET", "/verdict").json()["ok"]
    data = host("GET", "/export").content
    assert not [text for text in struck if json.dumps(text)[1:-1] in json.dumps(json.loads(data))]
    saved = exports.parse(data)
    verdict = exports.check(runtime.games.get(saved.game), saved)
    assert verdict.ok and 0 < verdict.struck < verdict.turns, verdict
    imported = client.post("/v1/imports", content=data).json()
    assert "[struck" not in Seat(client, imported["id"], imported["token"])("GET", "/posts").text


@pytest.mark.parametrize("game", GAMES)
def test_a_struck_opening_never_returns_and_the_place_is_still_named(runtime, client, game):
    host = Seat.host(client, game=game)
    struck, scene = written(runtime, host.session), host("GET").json()["state"]["scene"]
    neutral = host.say("/x").json()["narration"]
    assert scene["title"] in neutral and scene["exits"][0] in neutral
    assert runtime.sessions.act(host.session, Call(tool="look")).narration
    seen = seen_by(host)
    assert struck and not [text for text in struck if text in seen]
    assert_verifies_when_ended(runtime, client, host, struck)


def test_one_card_strikes_the_line_its_menu_its_result_and_the_talk_since(runtime, client):
    host, sessions = Seat.host(client, seed=seed_for(12)), runtime.sessions
    menu = json.dumps([BULLY.model_dump(), {"tool": "look", "args": {}}])
    sessions.act(host.session, Call(tool="clarify", args={"calls": menu}), said=WORDS)
    assert host.say("1").json()["rolls"]
    struck = [WORDS, "that was so grim", *written(runtime, host.session)]
    friend = host.guest("okoro")
    friend.say("/ooc that was so grim")
    friend.say("/x")
    assert friend.say("/x").json()["seq"] == 0
    for seen in map(seen_by, (host, friend)):
        assert not [text for text in struck if text in seen]
    posts = friend("GET", "/posts").json()
    assert sum("X-card" in post["narration"] for post in posts) == 1
    assert next(roll["dice"] for post in posts for roll in post["rolls"]) == [6, 6]
    assert_verifies_when_ended(runtime, client, host, struck)


def test_every_field_of_an_event_of_any_kind_is_struck():
    class Sang(ev.BaseEvent):
        kind: Literal["sang"] = "sang"
        said: str = "Die!"
        verses: tuple[str, ...] = ("The bones lie deep below.",)

    turn = Played(seq=1, number=1, parent=0, events=[], dice_from=0, dice_to=0)
    turn.events = [Sang(), ev.ClueFound(clue="Hask did it.")]
    aside = Aside(seq=2, kind="notice", text="It smells of rot in here.")
    cards = [Struck(seq=2 + about, about=about, passage="") for about in (1, 2)]
    text = "Die! He hums “the bones lie deep below” again. Hask did it. Rain. It smells of rot"
    post = Post(kind="told", narration=text)
    assert Strikes([turn, aside, *cards]).cleaned(post).narration == "Rain."


def test_written_text_obeys_a_veil_and_the_lobby_is_warned(client):
    def opening(*veils):
        new = {"game": "infinite-city", "rules": {"veils": veils}}
        return client.post("/v1/sessions", json=new).json()

    plain, veiled = opening("dragons"), opening("lanterns")
    assert mentions(plain["narration"], "lantern") and not plain["warning"]
    assert "lanterns" in veiled["warning"] and veiled["narration"]
    assert not mentions(veiled["narration"] + veiled["state"]["scene"]["text"], "lantern")
    host = Seat(client, plain["id"], plain["token"])
    assert "lanterns" in host.say("/lines lanterns").json()["warning"]
    assert not mentions(host("GET", "/posts").json()[0]["narration"], "lantern")


def test_the_host_s_export_of_a_premise_game_imports_with_the_table_s_rules(client):
    host = Seat.host(client, premise="A bell has been stolen")
    for line in ("/lines spiders", "/veils drowning", "/tone grim"):
        host.say(line)
    data = host("GET", "/export").content
    assert json.loads(data)["seed"] is None
    assert host.guest(None)("GET", "/export").json()["adventure"] == "premise"
    made = client.post("/v1/imports", content=data).json()
    assert (
        Seat(client, made["id"], made["token"])("GET").json()["rules"]
        == host("GET").json()["rules"]
    )


@pytest.mark.parametrize(("game", "track"), [*zip(GAMES, ["harm", "hp", "hp"], strict=True)])
def test_a_damaged_sheet_is_refused_and_nothing_is_stored(client, game, track):
    data = Seat.host(client, game=game)("GET", "/export").text
    refused = client.post("/v1/imports", content=data.replace(f'"{track}":{{', '"other":{'))
    assert refused.status_code == 400 and "export is damaged" in refused.text
    assert len(client.get("/v1/sessions").json()) == 1


def test_an_import_keeps_no_control_characters(client):
    name = "Ves\\u001b[2J\x9bper\\\\u001b"
    data = Seat.host(client)("GET", "/export").text.replace('"Vesper"', f'"{name}"')
    made = client.post("/v1/imports", content=data).json()
    assert made["state"]["characters"]["vesper"]["name"] == "Ves [2J per\\u001b"
