"""Two workers on PostgreSQL and a Chroma server. GM_TEST_SESSIONS=200 makes it the load test."""

import os
import secrets
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.durability.workers import Worker
from tests.support.databases import fresh_postgres
from tests.support.needs import service
from tests.support.serving import Seat, events

SESSIONS = int(os.environ.get("GM_TEST_SESSIONS", "4"))
LINES = ("I lie to Auntie Sen about the rent", "I look around", "I stretch my legs")


@pytest.fixture
def workers(runtime, model_server):
    with fresh_postgres(secrets.token_hex(6)) as url:
        runtime.settings.database_url = url
        env = model_server.env | {
            "GM_HOME": str(runtime.settings.home),
            "GM_DATABASE_URL": url,
            "GM_CHROMA_URL": service("GM_TEST_CHROMA_URL"),
            "GM_TOOL_MODE": "guided",
        }
        with Worker(env) as one, Worker(env) as two:
            yield one, two
        runtime.close()


def test_many_sessions_and_a_race_lose_and_double_nothing(workers, runtime):
    hosts = [Seat.host(workers[n % 2].client) for n in range(SESSIONS + 1)]
    seats = [[Seat(w.client, host.session, host.token) for w in workers] for host in hosts]
    raced, seconds = seats.pop(), []
    with raced[0].follow() as stream, ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: raced[n % 2].say("/move look", key=str(n // 2)), range(8)))
        heard = (int(id) for name, id, _ in events(stream) if name == "post")
        assert [next(heard) for _ in range(9)] == list(range(1, 10))
    assert raced[1]("GET").json()["turn"] == 4
    for seat in raced:
        seat.say(LINES[0])

    def play(pair):
        for number, line in enumerate(LINES):
            began = time.perf_counter()
            assert pair[number % 2].say(line).raise_for_status().json()["turn"] == number + 1
            seconds.append(time.perf_counter() - began)

    began = time.perf_counter()
    with ThreadPoolExecutor(SESSIONS) as pool:
        list(pool.map(play, [pair[:: (-1) ** n] for n, pair in enumerate(seats)]))
    rate = len(seconds) / (time.perf_counter() - began)
    for host in hosts[:-1]:
        verdict = runtime.sessions.verify(host.session)
        assert verdict.ok and verdict.turns == len(LINES) + 1
    sizes = [psutil.Process(worker.process.pid).memory_info().rss // 10**6 for worker in workers]
    p95 = statistics.quantiles(seconds, n=20)[-1]
    print(f"{SESSIONS} sessions: {rate:.1f} turns/s, p95 {p95:.1f} s, workers {sizes} MB")
