"""SIGKILL at random points in turns. GM_TEST_KILLS=200 makes it the full test."""

import os
import random
import threading
import time
from contextlib import suppress
from itertools import count

import httpx2

from gm_agent.journal import branching
from tests.durability.workers import Worker
from tests.support.serving import Seat

KILLS = int(os.environ.get("GM_TEST_KILLS", "3"))


class Player:
    """Sends a line again, under the same key, until it is acknowledged."""

    def __init__(self):
        self.numbers, self.acknowledged, self.games = count(), {}, []
        self.seat = self.line = None

    def play(self, client):
        if not self.seat:
            self.seat, self.text = Seat.host(client), None
            self.games.append(self.seat.session)
        self.seat.client = client
        number = self.line = next(self.numbers) if self.line is None else self.line
        text = self.text or f"I lie to Auntie Sen that it is day {number}"
        turn = self.seat.say(text, key=str(number)).raise_for_status().json()
        if turn["kind"] == "played":
            self.acknowledged[turn["session"], turn["seq"]] = text, turn["rolls"]
        self.line, self.text = None, turn["pending"] and "1"
        if turn["state"]["ending"] or turn["kind"] != "played":
            self.seat = None


def test_every_acknowledged_turn_survives_and_none_lands_twice(runtime, model_server):
    env = model_server.env | {"GM_HOME": str(runtime.settings.home), "GM_TOOL_MODE": "guided"}
    chance, player = random.Random(1), Player()
    for _ in range(KILLS):
        with Worker(env) as worker, suppress(httpx2.TransportError):
            player.play(worker.client)
            began = time.perf_counter()
            player.play(worker.client)
            delay = chance.uniform(0, 2 * (time.perf_counter() - began))
            threading.Timer(delay, worker.process.kill).start()
            while True:
                player.play(worker.client)
    with Worker(env) as worker:
        player.play(worker.client)
    saved = {}
    for session in player.games:
        assert runtime.sessions.verify(session).ok
        journal = runtime.sessions.open(session)
        rolls = {post.seq: post.model_dump()["rolls"] for post in runtime.sessions.posts(session)}
        for turn in branching.standing(journal.entries())[1:]:
            saved[session, turn.seq] = turn.said, rolls[turn.seq]
    assert saved == player.acknowledged and len(saved) >= KILLS
    print(f"{KILLS} kills, {len(saved)} turns")
