"""Rebuilds a damaged database in memory, from what can be read of it and, for the rest, from a backup."""

import secrets
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from sqlite_utils import Database

from companion.store import database
from companion.store.backups import files, inventory
from companion.store.evenings import catalogue
from companion.store.formats.actions import LOGGED
from companion.store.log import packing
from companion.store.log.entries import Log
from companion.store.migrations import migrations
from companion.words.host import storage
from companion.words.problem import Problem

_PLAY = ("heads", "entries")
_UNREADABLE = (sqlite3.DatabaseError, ValueError, Problem)


def open_damaged(folder: Path) -> Database:
    """Opens a damaged database for reading only, and as of one moment."""
    if not (folder / database.FILE_NAME).exists():
        raise database.Missing
    connection = sqlite3.connect(folder / database.FILE_NAME, isolation_level=None)
    # With `writable_schema`, SQLite uses as much of a damaged schema as it can read.
    connection.executescript("PRAGMA writable_schema = ON; BEGIN")
    return Database(connection, recursive_triggers=False, execute_plugins=False)


def rebuild(damaged: Database, backup: files.Backup | None) -> Database:
    """A sound database without samples. An evening's play comes whole from one of the two, or is left out."""
    evenings = inventory.take(damaged.conn)
    if not evenings:
        raise database.StorageError(storage.damaged())
    with closing(_in_memory(backup)) as spare:
        _require_steps_of(spare, damaged)
        rebuilt = _in_memory(None)
        per_evening = {table.name: _evening_column(rebuilt, table.name) for table in rebuilt.tables}
        for table, column in per_evening.items():
            if column is None and table not in ("evenings", "sqlite_sequence", "_sqlite_migrations"):
                _copy(rebuilt, table, [damaged, spare])
        for id, held in evenings.items():
            origin = next((db for db in (damaged, spare) if _copy_play(rebuilt, db, id)), None)
            if origin is None:
                continue
            if not _copy(rebuilt, "evenings", [damaged, spare], "id", id):
                row = [id, held.started or database.now(), secrets.token_urlsafe(12)]
                rebuilt.execute("INSERT INTO evenings (id, started, sample, watch_token) VALUES (?, ?, 0, ?)", row)
                catalogue.put_last(rebuilt, id)
            for table, column in per_evening.items():
                if column and table not in _PLAY:
                    _copy(rebuilt, table, [origin, spare], column, id)
    # Such as an evening's place in a group that could not be read.
    for table, rowid, *_ in rebuilt.execute("PRAGMA foreign_key_check").fetchall():
        rebuilt.execute(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
    return rebuilt


def _in_memory(backup: files.Backup | None) -> Database:
    """A database of this release, with what the backup holds."""
    db = Database(sqlite3.connect(":memory:", isolation_level=None), execute_plugins=False, strict=True)
    if backup:
        with files.opened(backup.path) as source:
            source.backup(db.conn)
        database.refuse_newer(db, backup.path)
    migrations.apply(db)
    return db


def _require_steps_of(current: Database, damaged: Database) -> None:
    """Refuses a database of another release, whose rows would be misread when copied as they are."""
    with suppress(sqlite3.DatabaseError):
        if {step.name for step in migrations.applied(damaged)} != {step.name for step in migrations.applied(current)}:
            raise database.StorageError(storage.damaged())


def _evening_column(db: Database, table: str) -> str | None:
    return next((key[3] for key in db.execute(f"PRAGMA foreign_key_list({table})") if key[2] == "evenings"), None)


def _copy_play(target: Database, source: Database, id: str) -> bool:
    """Copies the evening's head and entries, or nothing. Says whether they were whole."""
    try:
        with target.atomic():
            revision = Log(source, id).state().revision
            _copy_rows(target, source, "heads", "evening = ?", id)
            # With the limit, SQLite does not look into the next evening's page, which may be the damaged one.
            entries = _copy_rows(target, source, "entries", "evening = ? AND seq >= 1 LIMIT ?", id, revision)
            if entries != revision:
                raise ValueError
            _check_entries(target, id)
    except _UNREADABLE:
        return False
    return True


def _check_entries(db: Database, id: str) -> None:
    """Unpacks every entry: damage inside a long value gets past SQLite, but not past zlib's checksums."""
    [(table,)] = db.execute("SELECT current FROM heads WHERE evening = ?", [id])
    query = "SELECT action, told, earlier, undone FROM entries WHERE evening = ? ORDER BY seq DESC"
    for action, told, earlier, undone in db.execute(query, [id]).fetchall():
        if action:
            LOGGED.loads(action)
        if told:
            packing.unpack(told, packing.TYPICAL_ENTRY)
        if earlier and not undone:
            table = packing.unpack(earlier, table)


def _copy(target: Database, table: str, sources: Sequence[Database], column: str = "1", value: object = 1) -> bool:
    """Copies the rows with this value from the first source that can give them. Says whether there were any."""
    for source in sources:
        with suppress(sqlite3.DatabaseError), target.atomic():
            # A migration may have put a first row there.
            target.execute(f"DELETE FROM {table} WHERE {column} = ?", [value])
            return bool(_copy_rows(target, source, table, f"{column} = ?", value))
    return False


def _copy_rows(target: Database, source: Database, table: str, where: str, *values: object) -> int:
    columns = [f"[{column[1]}]" for column in target.execute(f"PRAGMA table_info({table})")]
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    found = source.conn.execute(f"SELECT {names} FROM {table} WHERE {where}", values).fetchall()
    target.conn.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", found)
    return len(found)
