import pytest

from standin.postgres import Pooler, pgbouncer


@pytest.fixture(scope="session")
def pooler(cluster, need):
    need(pgbouncer(), "PgBouncer")
    with Pooler(cluster) as pooler:
        yield pooler
