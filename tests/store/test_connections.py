import shutil
import sqlite3
import threading

import pytest

from companion.store import database
from companion.store.connections import Connections


@pytest.fixture
def connections(folder):
    database.prepare(folder)
    connections = Connections(folder)
    connections.most_kept = 1
    return connections


def used(connections, failed=False):
    acquired = connections.acquire()
    acquired.db.execute("SELECT * FROM evenings").fetchall()
    connections.release(acquired, failed)
    return acquired.db


def test_a_connection_is_reused_and_sees_what_was_written_meanwhile(connections, start):
    first = used(connections)
    game = start()
    again = connections.acquire().db
    assert again is first
    assert again.execute("SELECT id FROM evenings").fetchall() == [(game.id,)]


def test_two_requests_never_share_one_and_only_so_many_are_kept(connections):
    used(connections)
    first, second = connections.acquire(), connections.acquire()
    assert first.db is not second.db
    connections.release(first, failed=False)
    connections.release(second, failed=False)
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        second.db.execute("SELECT 1")


def test_one_that_met_a_fault_is_not_reused(connections):
    assert used(connections, failed=True) is not used(connections)


@pytest.mark.parametrize(
    "harm",
    [shutil.rmtree, lambda folder: (folder / database.FILE_NAME).write_bytes(b"not a database" * 100)],
    ids=["deleted", "overwritten"],
)
def test_harm_to_the_file_is_noticed_by_the_next_request(connections, folder, harm):
    used(connections)
    harm(folder)
    with pytest.raises(database.Fault):
        used(connections)


def test_a_pause_waits_for_the_connection_that_is_in_use_and_closes_it(connections):
    acquired = connections.acquire()
    threading.Timer(0.05, connections.release, [acquired, False]).start()
    with connections.paused(), pytest.raises(sqlite3.ProgrammingError, match="closed"):
        acquired.db.execute("SELECT 1")
    assert used(connections) is not acquired.db
