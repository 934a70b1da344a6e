"""Stored formats, version 2: facts in place of sentences, and differences in place of snapshots."""

from sqlite_utils import Database

from companion.store.first_release import database


def migrate(db: Database) -> None:
    for statement in (
        "DROP TABLE reviews",
        *(f"DROP INDEX {index}" for index in ("taps", "snapshots", "records", "history")),
        "ALTER TABLE entries RENAME TO first_entries",
        """CREATE TABLE heads (
            evening TEXT PRIMARY KEY REFERENCES evenings ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            orders TEXT NOT NULL,
            current TEXT NOT NULL
        ) STRICT""",
        """CREATE TABLE entries (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            tap INTEGER,
            at INTEGER NOT NULL,
            utc_offset INTEGER NOT NULL,
            action TEXT,
            undone INTEGER NOT NULL,
            undoes INTEGER,
            number INTEGER,
            told BLOB,
            earlier BLOB,
            PRIMARY KEY (evening, seq)
        ) STRICT, WITHOUT ROWID""",
        "CREATE UNIQUE INDEX taps ON entries (evening, tap) WHERE tap IS NOT NULL",
        "CREATE INDEX records ON entries (evening, number, seq) WHERE number IS NOT NULL AND NOT undone",
        """CREATE TABLE reviews (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            seats BLOB NOT NULL,
            PRIMARY KEY (evening, seq)
        ) STRICT, WITHOUT ROWID""",
    ):
        db.execute(statement)
    for (id,) in db.execute("SELECT id FROM evenings ORDER BY id").fetchall():
        old = db.execute(
            "SELECT seq, tap, undone, at, action, words, record, snapshot FROM first_entries"
            " WHERE evening = ? ORDER BY seq",
            [id],
        )
        database.convert(map(database.OldRow._make, old.fetchall())).save(db, id)
        # The room that this frees is used for the next evening.
        db.execute("DELETE FROM first_entries WHERE evening = ?", [id])
    db.execute("DROP TABLE first_entries")
