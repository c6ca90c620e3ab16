import queue
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gm_agent.base.errors import NotFound, StorageError
from gm_agent.storage import schema
from gm_agent.storage.store import Store
from gm_agent.tools.tool import Call
from tests.support.needs import service
from tests.support.play import THREAT, start


def sql(runtime, statement):
    with runtime.store.database.writing() as db:
        result = db.execute(sa.text(statement))
        return result.all() if result.returns_rows else None


def test_the_migrations_make_the_schema(runtime):
    with runtime.store.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_any_worker_serves_any_turn(runtime, other):
    session = start(runtime, 12)
    first = runtime.sessions.play(session, f"{THREAT} \x00 ☂", key="k")
    assert other.sessions.play(session, f"{THREAT} \x00 ☂", key="k") == first
    assert other.sessions.play(session, "I look around").turn == 2
    assert runtime.sessions.verify(session).ok


def test_racing_workers_lose_and_double_nothing(runtime, other):
    session = start(runtime)

    def add(number):
        worker, call = (runtime, other)[number % 2], Call(tool="look")
        return worker.sessions.act(session, call, said=f"look {number // 2}", key=f"{number // 2}")

    with ThreadPoolExecutor(4) as pool:
        turns = list(pool.map(add, range(12)))
    assert sorted(turn.turn for turn in turns) == sorted([*range(1, 7)] * 2)
    assert runtime.sessions.verify(session).ok


def test_a_listener_hears_a_write(runtime, other):
    session, heard = start(runtime), queue.Queue()
    writer = runtime if runtime.store.database.is_sqlite else other
    with runtime.store.signals.listening(session, heard.put):
        if writer is other:
            assert heard.get(timeout=20) == ""  # Once the relay is connected.
        writer.sessions.play(session, "/ooc hello")
        writer.store.signals.send(session, "a b")
        assert [heard.get(timeout=20) for _ in range(2)] == ["", "a b"]


def test_deleting_leaves_nothing(runtime):
    session = start(runtime)
    runtime.store.seats.add(session, "host", "Host", None)
    runtime.store.links.put("name", session, 1)
    runtime.sessions.delete(session)
    assert all(sql(runtime, f"SELECT * FROM {table}") == [] for table in schema.metadata.tables)
    with pytest.raises(NotFound):
        runtime.sessions.get(session)


def test_a_game_deleted_while_it_is_open_is_missing_and_not_damaged(runtime):
    journal = runtime.sessions.open(start(runtime))
    runtime.sessions.delete(journal.id)
    with pytest.raises(NotFound):
        journal.state_at(journal.head.tip)


@pytest.mark.parametrize(
    ("change", "says"),
    [("UPDATE sessions SET format = 99", "newer"), ("UPDATE entries SET state = '{'", "damaged")],
)
def test_a_game_that_cannot_be_read_is_left_as_it_is(runtime, change, says):
    session = start(runtime)
    sql(runtime, change)
    before = sql(runtime, "SELECT * FROM sessions, entries")
    with pytest.raises(StorageError, match=says):
        runtime.sessions.play(session, THREAT)
    assert sql(runtime, "SELECT * FROM sessions, entries") == before


def test_a_newer_database_is_refused(runtime):
    sql(runtime, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer"):
        Store(runtime.settings, runtime.background)
    assert sql(runtime, "SELECT * FROM alembic_version") == [("9999",)]


def test_two_workers_share_a_chroma_server(runtime, other):
    runtime.settings.chroma_url = service("GM_TEST_CHROMA_URL")
    del vars(runtime)["vectors"]  # Its own, and not the one that tests share.
    name, texts = f"test/{start(runtime)}", ["a rusty sword", "a bowl of soup"]
    assert runtime.vectors.search(name, texts, "dinner", 1)[0].position == 1
    assert other.vectors.search(name, [*texts, "a sailing ship"], "boat", 1)[0].position == 2
    assert runtime.vectors.search(name, texts, "boat", 3)[0].position < 2
    assert runtime.vectors.check() == "a Chroma server"


def test_at_the_limit_the_oldest_host_s_seat_gives_way(runtime, monkeypatch):
    monkeypatch.setattr("gm_agent.storage.seats.MAX_SEATS", 3)
    session, seats = start(runtime), runtime.store.seats
    tokens = [seats.add(session, "host", "Host", None)[1] for _ in range(8)]
    assert [bool(seats.find(token)) for token in tokens] == [False] * 5 + [True] * 3
