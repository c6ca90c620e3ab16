"""Throw-away databases on the PostgreSQL that scripts/with-services starts."""

from contextlib import contextmanager

import psycopg

from tests.support.needs import service


@contextmanager
def fresh_postgres(name):
    url = service("GM_TEST_DATABASE_URL")
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE test_{name}")
        try:
            yield f"{url.rpartition('/')[0]}/test_{name}"
        finally:
            admin.execute(f"DROP DATABASE test_{name} WITH (FORCE)")
