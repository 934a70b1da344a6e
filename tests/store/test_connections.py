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
    loan = connections.lend()
    loan.db.execute("SELECT * FROM evenings").fetchall()
    connections.take_back(loan, failed)
    return loan.db


def test_a_connection_is_lent_again_and_sees_what_was_written_meanwhile(connections, start):
    first = used(connections)
    game = start()
    again = connections.lend().db
    assert again is first
    assert again.execute("SELECT id FROM evenings").fetchall() == [(game.id,)]


def test_two_requests_never_share_one_and_only_so_many_are_kept(connections):
    used(connections)
    first, second = connections.lend(), connections.lend()
    assert first.db is not second.db
    connections.take_back(first, failed=False)
    connections.take_back(second, failed=False)
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        second.db.execute("SELECT 1")


def test_one_that_met_a_fault_is_not_lent_again(connections):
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


def test_a_pause_waits_for_the_connection_that_is_lent_and_closes_it(connections):
    loan = connections.lend()
    threading.Timer(0.05, connections.take_back, [loan, False]).start()
    with connections.paused(), pytest.raises(sqlite3.ProgrammingError, match="closed"):
        loan.db.execute("SELECT 1")
    assert used(connections) is not loan.db
