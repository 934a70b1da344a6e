"""Groups and their evenings, titles, saved rules, debts that moved, and a summary of each evening."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    for statement in (
        "CREATE TABLE groups (id TEXT PRIMARY KEY, stored TEXT NOT NULL) STRICT",
        """CREATE TABLE placings (
            evening TEXT PRIMARY KEY REFERENCES evenings ON DELETE CASCADE,
            in_group TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
            season INTEGER NOT NULL
        ) STRICT""",
        """CREATE TABLE captions (
            evening TEXT PRIMARY KEY REFERENCES evenings ON DELETE CASCADE,
            title TEXT NOT NULL,
            note TEXT NOT NULL
        ) STRICT""",
        "CREATE TABLE saved_rules (id INTEGER PRIMARY KEY AUTOINCREMENT, stored TEXT NOT NULL) STRICT",
        # A carry outlives its evenings, since either may be imported again.
        """CREATE TABLE carries (
            id TEXT PRIMARY KEY,
            source TEXT NOT NULL,
            target TEXT NOT NULL,
            stored TEXT NOT NULL
        ) STRICT""",
        "CREATE INDEX carries_from ON carries (source)",
        "CREATE INDEX carries_to ON carries (target)",
        """CREATE TABLE summaries (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            kind TEXT NOT NULL,
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            PRIMARY KEY (evening, kind)
        ) STRICT, WITHOUT ROWID""",
    ):
        db.execute(statement)
