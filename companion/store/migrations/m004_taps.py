"""Taps that made no entry, and which device made an evening's latest entries."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute(
        """CREATE TABLE receipts (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            tap TEXT NOT NULL,
            outcome TEXT NOT NULL,
            revision INTEGER NOT NULL,
            PRIMARY KEY (evening, tap)
        ) STRICT, WITHOUT ROWID"""
    )
    db.execute(
        """CREATE TABLE streaks (
            evening TEXT NOT NULL PRIMARY KEY REFERENCES evenings ON DELETE CASCADE,
            device TEXT NOT NULL,
            since INTEGER NOT NULL,
            through INTEGER NOT NULL
        ) STRICT, WITHOUT ROWID"""
    )
