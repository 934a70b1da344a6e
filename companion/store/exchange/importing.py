"""Imports an exported file of either kind, and keeps in a backup the copies that the user chose against."""

import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from companion.evening.import_report import ImportOutcome, Kind, Report
from companion.store import database
from companion.store.backups import files
from companion.store.caches import summaries
from companion.store.database import Database, writing
from companion.store.exchange import evening_file, everything, merging
from companion.store.exchange.everything import Contents
from companion.store.exchange.merging import Choose
from companion.words.host import exchange
from companion.words.problem import Problem

_ZIP_START = b"PK"
_WAITING = "waiting-import"


def check(content: bytes) -> Contents:
    """Reads and checks the whole file. Needs no database, so taps go on meanwhile."""
    if content.startswith(_ZIP_START):
        return everything.check(content)
    data = evening_file.parse(content)
    if isinstance(data, dict) and data.get("format") == everything.FORMAT:
        raise Problem(exchange.only_the_index())
    return Contents([evening_file.check(data)])


def take(db: Database, contents: Contents, choose: Choose = lambda token: None) -> Report:
    """Imports, in one transaction, all that needs no choice or gets one."""
    with writing(db):
        report = merging.merge(db, contents, choose)
    summaries.refresh(db, (each.id for each in report.having(Kind.EVENING, ImportOutcome.ADDED, ImportOutcome.UPDATED)))
    return report


def take_chosen(db: Database, folder: Path, contents: Contents, choose: Choose) -> Report:
    """As `take`, after making a backup in which every choice has gone the other way."""
    name = files.unused_path(folder, "not-chosen", datetime.now()).stem
    with database.explaining(folder), closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        db.conn.backup(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        other = Database(connection, recursive_triggers=False, execute_plugins=False)
        backed_up = take(other, contents, lambda token: side.other if (side := choose(token)) else None).chosen
        if backed_up:
            files.copy(other, folder, name)
    report = take(db, contents, lambda token: choose(token) if token in backed_up else None)
    if report.chosen:
        report.backup = name
        # A restore after a loss takes the last backup made, which must not be that one.
        with suppress(OSError, sqlite3.OperationalError):
            files.roll(db, folder, date.today())
    return report


def hold(folder: Path, content: bytes | None) -> None:
    """Stores the file while a page asks about its conflicts, in place of any earlier one. None deletes it."""
    with database.explaining(folder):
        if content is None:
            (folder / _WAITING).unlink(missing_ok=True)
        else:
            (folder / _WAITING).write_bytes(content)


def held(folder: Path) -> bytes | None:
    return (folder / _WAITING).read_bytes() if (folder / _WAITING).exists() else None
