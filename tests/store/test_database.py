import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from sqlite_utils import Database, Migrations

from companion.store import database, housekeeping
from companion.store.backups import files
from companion.store.log.entries import Log
from companion.store.migrations import migrations
from tests.support.driver import opened


def next_release(monkeypatch, step):
    """Stands in a release that has one more migration."""
    later = Migrations("companion")
    for released in migrations.pending(Database(memory=True)):
        later(name=released.name)(released.fn)
    later(name="m999_next")(step)
    monkeypatch.setattr(database, "migrations", later)


def table_in(copy, evening_id, folder):
    """Restores the copy, as the only file of a new data folder."""
    folder.mkdir()
    shutil.copy(copy, folder / database.FILE_NAME)
    with opened(folder) as db:
        return Log(db, evening_id).state().table


def test_commits_reach_the_disk(db):
    assert (db.journal_mode, db.execute("PRAGMA synchronous").fetchone()) == ("wal", (2,))
    assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_file_shrinks_after_a_migration(db, folder, monkeypatch):
    db.execute("CREATE TABLE bulk AS SELECT zeroblob(2000000)")
    db.close()
    next_release(monkeypatch, lambda db: db.execute("DROP TABLE bulk"))
    database.prepare(folder)
    assert (folder / database.FILE_NAME).stat().st_size < 1_000_000


def test_a_backup_is_made_before_a_migration(start, folder, monkeypatch):
    game = start()
    next_release(monkeypatch, lambda db: db.execute("DELETE FROM evenings"))
    database.prepare(folder)
    monkeypatch.undo()
    [copy] = (folder / "backups").iterdir()
    assert game.log.revision() == 0
    assert table_in(copy, game.id, folder.with_name("restored")).dealer.name == "North"


def test_a_migration_that_fails_changes_nothing(start, folder, monkeypatch):
    def fails_half_way(db):
        db.execute("DELETE FROM evenings")
        db.execute("DROP TABLE missing")

    game = start()
    next_release(monkeypatch, fails_half_way)
    with pytest.raises(database.StorageError):
        database.prepare(folder)
    assert game.dealer == "North"


def test_a_database_from_a_newer_release_is_refused(folder, monkeypatch):
    next_release(monkeypatch, lambda db: None)
    database.prepare(folder)
    monkeypatch.undo()
    with pytest.raises(database.StorageError, match="newer release"):
        database.prepare(folder)


def test_a_damaged_database_is_refused_and_left_as_it_is(folder):
    folder.mkdir()
    path = folder / database.FILE_NAME
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(database.StorageError, match="damaged"):
        database.prepare(folder)
    assert path.read_bytes() == b"not a database" * 100


def test_the_secret_key_lasts_and_is_private(db, folder):
    assert database.secret_key(folder) == database.secret_key(folder)
    assert (folder / "secret-key").stat().st_mode & 0o077 == 0


def test_a_week_of_daily_backups_is_kept_and_one_can_be_restored(start, db, folder):
    game, tables = start(), {}
    for day in range(1, 10):
        game.rounds("+-")
        tables[day] = game.table
        files.roll(db, folder, date(2030, 1, day))
    copies = sorted((folder / "backups").iterdir())
    assert [copy.name for copy in copies] == [f"daily-2030-01-0{day}.db" for day in range(3, 10)]
    assert table_in(copies[1], game.id, folder.with_name("restored")) == tables[4]


def test_what_an_interrupted_backup_left_is_cleared_by_the_next(db, folder):
    (folder / "backups").mkdir()
    for name in ("daily-2029-12-31.part", "daily-2030-01-01.part-journal"):
        (folder / "backups" / name).write_text("unfinished")
    files.roll(db, folder, date(2030, 1, 1))
    assert [copy.name for copy in (folder / "backups").iterdir()] == ["daily-2030-01-01.db"]


def test_a_damaged_database_never_replaces_a_good_backup(start, db, folder):
    game, today = start(), date(2030, 1, 1)
    files.roll(db, folder, today)
    with closing(database.connect(folder)) as other:
        other.execute("PRAGMA writable_schema = ON")
        other.execute("DELETE FROM sqlite_schema WHERE name = 'records'")
    with pytest.raises(sqlite3.DatabaseError):
        files.roll(db, folder, today)
    [copy] = (folder / "backups").iterdir()
    assert table_in(copy, game.id, folder.with_name("restored")).number == 1


def test_the_housekeeper_reviews_what_changed_and_backs_up_only_when_due(start, db, folder):
    game, housekeeper = start(), housekeeping.Housekeeper(folder)
    housekeeper.tend(db, set(), now=0)
    assert not (folder / "backups").exists()
    rounds_saved = []
    for now, changed in [(1, {game.id}), (2, {game.id}), (2 + housekeeping.SECONDS_BETWEEN_BACKUPS, set())]:
        if changed:
            game.rounds("+-")
        housekeeper.tend(db, changed, now)
        [copy] = (folder / "backups").iterdir()
        rounds_saved.append(table_in(copy, game.id, folder.with_name(f"at {now}")).rounds_played)
    assert rounds_saved == [1, 1, 2]
    assert db["reviews"].count == 2


def test_the_housekeeper_outlives_a_backup_that_fails(start, db, folder, caplog):
    game, housekeeper = start(), housekeeping.Housekeeper(folder)
    (folder / "backups").write_text("in the way")
    housekeeper.tend(db, {game.id}, now=0)
    assert "not saved" in caplog.text
    (folder / "backups").unlink()
    housekeeper.tend(db, set(), now=housekeeping.SECONDS_BETWEEN_BACKUPS)
    assert len(list((folder / "backups").iterdir())) == 1
