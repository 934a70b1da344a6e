"""Opens the database, writes durably, and puts its faults into words."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import msgspec
from sqlite_utils import Database

from companion.store import backups
from companion.store.migrations import migrations

__all__ = ["Database"]

FILE_NAME = "companion.db"
_SECONDS_TO_WAIT_FOR_A_LOCK = 1
_DAMAGED = "The database is damaged. Stop the app, and restore a copy from the backups folder beside it."
_CANNOT_WRITE = "The database cannot be written. Check that its disk has room and is not read-only."
_FAULTS = {
    sqlite3.SQLITE_FULL: "The disk is full. Free some space on the computer that runs the app.",
    sqlite3.SQLITE_BUSY: "The database is locked by another program. Close that program.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: _CANNOT_WRITE,
    sqlite3.SQLITE_READONLY: _CANNOT_WRITE,
    sqlite3.SQLITE_CANTOPEN: _CANNOT_WRITE,
}


class StorageError(Exception):
    """Nothing was saved. The message is for the host."""


Fault = (StorageError, sqlite3.DatabaseError, msgspec.DecodeError)


def explain_fault(error: Exception) -> str:
    if isinstance(error, sqlite3.DatabaseError):
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return _FAULTS.get(primary_code, f"The database reported a fault: {error}.")
    return str(error) if isinstance(error, StorageError) else _DAMAGED


def connect(folder: Path) -> Database:
    connection = sqlite3.connect(
        folder / FILE_NAME, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, check_same_thread=False
    )
    db = Database(connection, recursive_triggers=False, execute_plugins=False, strict=True)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    return db


@contextmanager
def writing(db: Database) -> Iterator[None]:
    # A deferred transaction that reads and then writes fails as locked, where this one waits its turn.
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise


@contextmanager
def reading(db: Database) -> Iterator[None]:
    """Several queries see one moment."""
    with db.atomic():
        yield


def prepare(folder: Path) -> None:
    """Creates the folder and the database, or brings them up to this release."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(connect(folder)) as db:
            _migrate(db, folder)
    except OSError as error:
        raise StorageError(f"Cannot write to the data folder {folder}: {error.strerror}.") from error
    except sqlite3.DatabaseError as error:
        raise StorageError(f"Cannot use {folder / FILE_NAME}. {explain_fault(error)}") from error


def _migrate(db: Database, folder: Path) -> None:
    applied = migrations.applied(db)
    with closing(Database(memory=True, execute_plugins=False)) as empty:
        known = {migration.name for migration in migrations.pending(empty)}
    if any(migration.name not in known for migration in applied):
        raise StorageError(f"{folder / FILE_NAME} is from a newer release. Upgrade the app to open it.")
    db.enable_wal()
    if pending := migrations.pending(db):
        if applied:
            backups.copy(db, folder, f"before-{pending[0].name}")
        migrations.apply(db)


def secret_key(folder: Path) -> str:
    """Kept across restarts, so that pairings and open pages stay valid."""
    path = folder / "secret-key"
    try:
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(secrets.token_hex(32))
        return path.read_text().strip()
    except OSError as error:
        raise StorageError(f"Cannot write to the data folder {folder}: {error.strerror}.") from error


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
