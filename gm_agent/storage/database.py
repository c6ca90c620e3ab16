"""Connections, transactions and migrations, with failures put in a user's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from gm_agent.base.errors import StorageError
from gm_agent.base.settings import Settings
from gm_agent.storage.schema import REVISION

FILE = "sessions.sqlite"
_LOCK_WAIT = 10
_MIGRATION_LOCK = 0x676D
_CAUSES = (
    ("full", "The disk is full. Free some space, and try again."),
    ("locked", "Another program has locked the database. Close it, and try again."),
    ("malformed", "The database is damaged. Restore it from a backup."),
    ("not a database", "The database is damaged. Restore it from a backup."),
    ("readonly", "The database is read-only. Check the permissions of GM_HOME."),
    ("unable to open", "The database cannot be opened. Check GM_HOME and its permissions."),
    ("i/o error", "The disk could not be written. Check that it has free space."),
    ("connect", "The database server cannot be reached. Check it, and GM_DATABASE_URL."),
)


class Database:
    def __init__(self, settings: Settings) -> None:
        url = settings.database_url
        self.engine = _server(url) if url else _sqlite(settings.home)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        try:
            self._migrate()
        except StorageError:
            self.engine.dispose()
            raise

    def check(self) -> str:
        """What it is. Raises `StorageError` if it cannot be written, or is damaged."""
        with self.writing() as db:
            if self.is_sqlite and db.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                raise StorageError("The database is damaged. Restore it from a backup.")
        return f"SQLite, in {self.engine.url.database}" if self.is_sqlite else "PostgreSQL"

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._explained(), self.engine.begin() as connection:
            if self.is_sqlite:  # Taking the lock late would fail at once instead of waiting.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            known = (message for sign, message in _CAUSES if sign in cause.lower())
            self.engine.dispose()  # So that a restored file is picked up with no restart.
            message = next(known, f"The database failed: {cause[:200]}. Try again.")
            raise StorageError(f"{message} Saved games are unchanged.") from error

    def _migrate(self) -> None:
        with self.reading() as connection:
            if _revision(connection) == REVISION:
                return
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        scripts = Path(__file__).parent / "migrations"
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if _revision(connection) not in {None, *known}:
                raise StorageError(
                    "The database was written by a newer gm-agent, and is untouched. "
                    "Upgrade gm-agent to open it."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return found


def _sqlite(home: Path) -> sa.Engine:
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot make {home}: {error.strerror}. Check GM_HOME.") from None
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(home / FILE)),
        connect_args={"timeout": _LOCK_WAIT, "isolation_level": None},
        max_overflow=-1,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _server(url: str) -> sa.Engine:
    try:
        parsed = sa.make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed is None or not parsed.drivername.startswith("postgres"):
        raise StorageError("GM_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME.")
    return sa.create_engine(
        parsed.set(drivername="postgresql+psycopg"),
        pool_pre_ping=True,
        pool_size=10,
        connect_args={"connect_timeout": _LOCK_WAIT},
    )
