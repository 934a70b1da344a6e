"""Opens the database, writes durably, and puts its faults into words."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

import msgspec
from sqlite_utils import Database

from companion.store.backups import files
from companion.store.migrations import migrations
from companion.words.host import storage
from companion.words.problem import Problem

__all__ = ["Database"]

FILE_NAME = "companion.db"
KEY_NAME = "secret-key"
_SECONDS_TO_WAIT_FOR_A_LOCK = 1
_FAULTS = {
    sqlite3.SQLITE_FULL: storage.disk_full,
    sqlite3.SQLITE_BUSY: storage.locked,
    sqlite3.SQLITE_IOERR: storage.cannot_write,
    sqlite3.SQLITE_READONLY: storage.cannot_write,
    sqlite3.SQLITE_CANTOPEN: storage.cannot_write,
}


class StorageError(Exception):
    """A fault that left nothing saved. The message is for the host."""


class Missing(StorageError):
    def __str__(self) -> str:
        return storage.missing()


Fault = (StorageError, sqlite3.DatabaseError, msgspec.DecodeError)


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    unreadable = _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, msgspec.DecodeError)


def explain_fault(error: Exception) -> str:
    if isinstance(error, StorageError):
        return str(error)
    if is_damage(error):
        return storage.damaged()
    say = _FAULTS.get(_primary_code(error))
    return say() if say else storage.other_fault(error)


@contextmanager
def explaining(folder: Path) -> Iterator[None]:
    """Faults inside become a `StorageError` that names the folder or the file."""
    try:
        yield
    except OSError as error:
        raise StorageError(storage.folder_unwritable(folder, error)) from error
    except sqlite3.DatabaseError as error:
        raise StorageError(storage.cannot_use(folder / FILE_NAME, explain_fault(error))) from error


@contextmanager
def faults_as_problems() -> Iterator[None]:
    """Turns a fault of the database into a `Problem`, for a command to print."""
    try:
        yield
    except Fault as error:
        raise Problem(explain_fault(error)) from error


def connect(folder: Path) -> Database:
    """Opens the database. It refuses a missing one, which SQLite would silently replace with an empty one."""
    file = folder / FILE_NAME
    if not (file.exists() and file.stat().st_size):
        raise Missing
    return _open(folder)


def _open(folder: Path) -> Database:
    connection = sqlite3.connect(
        folder / FILE_NAME, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, check_same_thread=False
    )
    try:
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere fullfsync does nothing.
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
    except sqlite3.DatabaseError:
        # Windows cannot move a damaged file aside while it is open.
        connection.close()
        raise
    return Database(connection, recursive_triggers=False, execute_plugins=False, strict=True)


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """Makes the changes inside one transaction, or part of the one that is already open.

    A function of the store that a page or a command calls opens this itself. Wrap several calls to make them one.
    """
    if db.conn.in_transaction:
        yield
        return
    # A deferred transaction that reads and then writes fails as locked, where this one waits its turn.
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise


def prepare(folder: Path) -> bool:
    """Creates the folder and the database, or brings them up to this release. Says whether it changed an old one."""
    with explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with closing(_open(folder)) as db:
            return _migrate(db, folder)


def refuse_newer(db: Database, file: Path) -> None:
    with closing(Database(memory=True, execute_plugins=False)) as empty:
        known = {migration.name for migration in migrations.pending(empty)}
    if any(migration.name not in known for migration in migrations.applied(db)):
        raise StorageError(storage.from_a_newer_release(file))


def _migrate(db: Database, folder: Path) -> bool:
    refuse_newer(db, folder / FILE_NAME)
    db.enable_wal()
    pending = migrations.pending(db)
    upgrading = bool(pending and migrations.applied(db))
    if upgrading:
        files.copy(db, folder, f"before-{pending[0].name}")
    if pending:
        migrations.apply(db)
    if upgrading:
        # With no room to shrink in, the database is as good, only larger.
        with suppress(sqlite3.OperationalError):
            db.vacuum()
    return upgrading


def secret_key(folder: Path) -> str:
    """The key that signs cookies. It is kept across restarts, so that pairings and open pages stay valid."""
    path = folder / KEY_NAME
    try:
        key = path.read_text("utf-8-sig").strip() if path.exists() else ""
    except (OSError, UnicodeDecodeError) as error:
        raise StorageError(storage.key_unreadable(path)) from error
    if not key:
        key = secrets.token_hex(32)
        with explaining(folder):
            path.touch(mode=0o600)
            path.write_text(key)
    return key


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
