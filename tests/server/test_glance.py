"""What the table is shown of the state: sums, the map, the turn order, and death."""

import re

import pytest

from gm_agent.chat import presenter
from gm_agent.play import glance, views
from gm_agent.tools import events as ev
from gm_agent.tools.dice import Dice, seal
from gm_agent.tools.table import Table
from tests.support.bench import Bench, arena, built_in, ready_made
from tests.support.machine import RandomPlay
from tests.support.serving import Seat

GAMES = ["infinite-city", "dungeon-melee", "nexus-d100"]


def adds_up(written):
    terms, total = re.sub(r" \([\d, ]+ dropped\)$", "", written).replace("−", "-").split(" = ")
    signed = re.findall(r"(?:^|([-+]) )(\d+)", terms)
    return sum(int(sign + number) for sign, number in signed) == int(total)


@pytest.mark.parametrize(
    ("formula", "written"),
    [
        ("1d8-1d6", r"\d − \d = −?\d"),
        ("2d12kh1+5", r"\d+ \+ 5 = \d+ \(\d+ dropped\)"),
        ("2d4+4", r"\d \+ \d \+ 4 = \d+"),
    ],
)
def test_a_sum_shows_its_signs_and_dropped_dice(formula, written):
    game = built_in("dungeon-melee")
    state = Bench(game, arena(), ready_made(game, game.spec.characters[0].id)).state
    rolled = Table(game, arena(), state, Dice("1")).roll(state.party[0], "Damage", formula)
    roll = views.roll(rolled, state)
    assert re.fullmatch(written, roll.sum) and adds_up(roll.sum)
    assert roll.sum in presenter.card(views.Post(kind="played", rolls=[roll]))


@pytest.mark.parametrize("game", GAMES)
def test_every_printed_sum_is_true(game):
    game, sums = built_in(game), []
    for seed in range(6):
        play = RandomPlay(game, list(game.spec.adventures.values()), seed)
        for _ in range(30):
            play.legal_call()
        rolls = [views.roll(e, play.state) for e in play.log if isinstance(e, ev.Rolled)]
        assert all(roll.sum or roll.dice == [roll.total] for roll in rolls)
        sums += [roll.sum for roll in rolls if roll.sum]
    assert sums or game.id == "nexus-d100"  # Whose every roll is one die.
    assert [written for written in sums if not adds_up(written)] == []


def test_the_map_only_grows_and_names_nothing_unseen(client):
    host = Seat.host(client, seed=1)
    first = host("GET").json()["map"]
    assert [(place["title"], place["visited"]) for place in first] == [
        ("Lantern Street", True),
        ("the Mooring", False),
        ("the pawnshop", False),
        ("the night tram", False),
    ]
    game = built_in("infinite-city")
    b = Bench(game, game.spec.adventures["lantern-street"], ready_made(game, "vesper"))
    later = glance.chart(b.do("bully", 6, 6).do("go", exit="pawnshop").state)
    assert (later[2].title, later[2].here, later[2].ways) == ("Ombrel's Pawnshop", True, [0, 3])
    assert [place.way_here for place in later] == ["Lantern Street", None, None, "the night tram"]


def test_a_fallen_nexus_party_is_told_how_to_go_on(runtime, client):
    ids = [who.id for who in runtime.games.get("nexus-d100").spec.characters[:2]]
    host = Seat.host(client, game="nexus-d100", seed=3, characters=ids)
    host.say(f"/edit {ids[1]} hp 0")
    now = host("GET").json()
    (dead,) = [each for each in now["initiative"]["fighters"] if each["id"] == ids[1]]
    assert dead["returns_in"] > 0
    assert "returns in round" in now["state"]["characters"][ids[1]]["fate"]
    turn = host.say(f"/edit {ids[0]} hp 0").json()
    assert all("you respawn" in turn["state"]["characters"][id]["fate"] for id in ids)
    assert "respawns on the spot" in host.say("I respawn").json()["narration"]


def test_a_player_whose_character_is_dead_plays_on_as_another(runtime, client):
    host = Seat.host(client)
    friend = host.guest("okoro")
    heir = runtime.games.get("infinite-city").spec.characters[-1].id
    assert friend("POST", "/character", json={"character": heir}).status_code == 409
    dying = host.say("/edit okoro harm 6").json()["pending"]
    okoro = friend.say(str(len(dying["options"]))).json()["state"]["characters"]["okoro"]
    assert "someone new" in okoro["fate"] and "6/6, dead" in str(okoro["sheet"])
    assert friend("POST", "/character", json={"character": "vesper"}).status_code == 409
    assert friend("POST", "/character", json={"character": heir}).status_code == 204
    assert friend.say("/move look I look around").json()["actor"] == heir


def test_a_branch_says_where_it_came_from(client):
    host = Seat.host(client)
    host.say("/move look I look around")
    assert host.guest("okoro")("POST", "/branches", json={}).status_code == 403
    assert host("POST", "/branches", json={"turn": 9}).status_code == 400
    made = host("POST", "/branches", json={"turn": 1}).json()
    saved = {game["id"]: game for game in client.get("/v1/sessions").json()}
    assert (saved[made["id"]]["branched_from"], made["turn"]) == (host.session, 1)


def test_the_verdict_has_the_hash_that_the_table_was_shown(client):
    host = Seat.host(client, seed=7)
    assert host("GET", "/verdict").json()["seal"] == host("GET").json()["seal"] == seal("7")
