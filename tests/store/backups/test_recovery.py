"""Play is never lost in silence, and no backup goes while it is the only copy."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from companion.store import database
from companion.store.backups import files, recovery
from companion.store.backups.recovery import Harm, Loss
from companion.store.devices import pairings
from companion.store.evenings import catalogue
from companion.words.problem import Problem
from tests.support.driver import opened
from tests.support.released_files import RELEASED

TODAY = date.today()


def stored(folder):
    with opened(folder) as db:
        return files.contents(db.conn).revisions


def start_again_unnoticed(file):
    file.unlink()
    database.prepare(file.parent)


HARMS = {
    "deleted": (Path.unlink, Loss(Harm.MISSING)),
    "emptied": (lambda file: file.write_bytes(b""), Loss(Harm.MISSING)),
    "overwritten": (lambda file: file.write_bytes(b"rubbish" * 999), Loss(Harm.DAMAGED)),
    "made anew": (start_again_unnoticed, Loss(Harm.BEHIND, 1)),
}


@pytest.fixture
def played(start, db, folder):
    start().rounds("+-")
    files.roll(db, folder, TODAY)
    return stored(folder)


@pytest.fixture(params=HARMS)
def loss(request, played, db, folder):
    db.close()
    harm, loss = HARMS[request.param]
    harm(folder / database.FILE_NAME)
    return loss


def test_a_loss_is_reported_at_every_start_until_it_is_restored(loss, played, folder):
    assert [recovery.prepare(folder), recovery.prepare(folder)] == [loss, loss]
    recovery.restore(folder, recovery.best_backup(folder))
    assert (recovery.prepare(folder), stored(folder)) == (None, played)


def test_after_starting_afresh_the_backup_outlasts_the_rotation(loss, played, folder):
    recovery.carry_on(folder, loss)
    assert (recovery.prepare(folder), stored(folder)) == (None, {})
    with opened(folder) as db:
        for day in range(1, 10):
            files.roll(db, folder, date(2999, 1, day))
    assert recovery.best_backup(folder).contents.revisions == played


@pytest.mark.parametrize("days", [[TODAY], [date(2999, 1, day) for day in range(1, 9)]], ids=["replaced", "rotated"])
def test_a_backup_is_never_given_up_for_one_that_lost_an_evening(played, db, folder, days):
    db.close()
    start_again_unnoticed(folder / database.FILE_NAME)
    with opened(folder) as empty:
        for day in days:
            files.roll(empty, folder, day)
    assert recovery.best_backup(folder).contents.revisions == played


def test_an_older_copy_of_the_same_evening_is_a_loss_too(start, db, folder):
    game = start()
    files.copy(db, folder, "early")
    game.rounds("+-")
    files.roll(db, folder, TODAY)
    db.close()
    shutil.copy(folder / "backups" / "early.db", folder / database.FILE_NAME)
    assert recovery.loss(folder) == Loss(Harm.BEHIND, 1)


def test_damage_deep_in_the_file_is_found_by_a_thorough_look(played, db, folder):
    db.executescript("PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'invitations'")
    assert recovery.loss(folder, thorough=True) == Loss(Harm.DAMAGED)


def test_deleting_an_evening_on_purpose_is_no_loss(played, db, folder):
    catalogue.delete(db, *played)
    assert recovery.loss(folder) is None
    files.roll(db, folder, TODAY)
    assert [backup.evenings for backup in files.listed(folder)] == [0]


def test_what_the_first_release_deleted_is_no_loss_after_the_upgrade(folder):
    (folder / "backups").mkdir(parents=True)
    script = (RELEASED / "database-1.sql").read_text("utf-8")
    deleted = "INSERT INTO evenings VALUES ('deleted', '2020-01-01T20:00:00+00:00', 0, 'token');"
    for file, more in [(database.FILE_NAME, ""), ("backups/daily-2020-01-01.db", deleted)]:
        with closing(sqlite3.connect(folder / file)) as connection:
            connection.executescript(script + more)
    assert [recovery.prepare(folder), recovery.prepare(folder)] == [None, None]
    former = stored(folder)
    recovery.restore(folder, next(backup for backup in files.listed(folder) if backup.name.startswith("before-")))
    assert stored(folder) == former


def test_a_restore_can_be_taken_back_and_lets_no_revoked_device_in(start, db, folder):
    start()
    device = pairings.pair(db, "iPad")
    files.roll(db, folder, date(2020, 1, 1))
    pairings.revoke(db, device)
    start()
    db.close()
    both = stored(folder)
    former = recovery.restore(folder, recovery.best_backup(folder))
    with opened(folder) as restored:
        assert (len(stored(folder)), pairings.paired(restored)) == (1, [])
    recovery.restore(folder, files.read(former))
    assert stored(folder) == both


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        ("PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'deletions'", "damaged"),
        ("INSERT INTO _sqlite_migrations VALUES (99, 'companion', 'm999_next', '')", "newer release"),
    ],
    ids=["damaged", "newer"],
)
def test_a_backup_that_cannot_be_used_changes_nothing(played, db, folder, spoil, fault):
    db.close()
    backup = recovery.best_backup(folder)
    with closing(sqlite3.connect(backup.path)) as connection:
        connection.executescript(spoil)
    with pytest.raises((Problem, database.StorageError), match=fault):
        recovery.restore(folder, backup)
    assert (stored(folder), list((folder / "backups").iterdir())) == (played, [backup.path])
