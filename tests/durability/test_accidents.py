"""Each gives a clear error, loses nothing, and recovers with no restart."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from gm_agent.base.errors import StorageError
from gm_agent.storage import database
from tests.support.play import THREAT, start


def test_a_full_disk(runtime):
    session, engine = start(runtime), runtime.store.database.engine

    def fill(connection, _):
        connection.execute("PRAGMA max_page_count = 1")  # No more pages than it has.

    sa.event.listen(engine, "connect", fill)
    engine.dispose()
    with pytest.raises(StorageError, match="disk is full"):
        runtime.sessions.play(session, THREAT + " now" * 900)
    sa.event.remove(engine, "connect", fill)
    assert runtime.sessions.play(session, THREAT).turn == 1
    assert runtime.sessions.verify(session).ok


def test_a_locked_database(runtime, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT", 0.05)
    session = start(runtime)
    with closing(sqlite3.connect(runtime.settings.home / database.FILE)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            runtime.sessions.play(session, THREAT)
    assert runtime.sessions.play(session, THREAT).turn == 1


def test_a_damaged_database_is_not_replaced_and_a_backup_is_picked_up(runtime):
    session, file = start(runtime), runtime.settings.home / database.FILE
    runtime.store.database.engine.dispose()
    backup = file.read_bytes()
    file.write_bytes(damaged := b"rubbish" + backup[7:])
    with pytest.raises(StorageError, match="damaged"):
        runtime.sessions.play(session, THREAT)
    assert file.read_bytes() == damaged
    file.write_bytes(backup)
    assert runtime.sessions.play(session, THREAT).turn == 1


def test_a_deleted_index_is_rebuilt(runtime):
    del vars(runtime)["vectors"]  # Its own, and not the one that tests share.

    def best():
        return runtime.index.search("infinite-city", "spending hold", 1)[0].rule.id

    before = best()
    shutil.rmtree(runtime.settings.home / "index")
    assert best() == before
    assert runtime.sessions.play(start(runtime), THREAT).warning is None


def test_a_second_process_asks_while_the_first_has_the_index_open(runtime):
    assert runtime.index.search("infinite-city", "hold", 1)
    command = [
        sys.executable,
        "-m",
        "gm_agent",
        "ask",
        "--game",
        "infinite-city",
        "what is forward",
    ]
    assert "next roll" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert runtime.index.search("infinite-city", "armor", 1)[0].rule.id == "infinite-city/armor"
