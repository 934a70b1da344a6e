"""Whole copies of the database, in the `backups` folder beside it."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlite_utils import Database

DAYS_KEPT = 7


def copy(db: Database, folder: Path, name: str) -> None:
    """A copy that is unfinished or damaged never replaces a good one."""
    target = folder / "backups" / f"{name}.db"
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(".part")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as duplicate:
            db.conn.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
            if duplicate.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it failed its integrity check")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def roll(db: Database, folder: Path, today: date) -> None:
    """One copy for each of the last days on which anything was entered."""
    copy(db, folder, f"daily-{today}")
    for old in sorted((folder / "backups").glob("daily-*.db"))[:-DAYS_KEPT]:
        old.unlink()
