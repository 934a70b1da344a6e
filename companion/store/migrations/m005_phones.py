"""Which phone has which seat, what each has asked for, and which watch links were replaced."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    for statement in (
        """CREATE TABLE claims (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            person INTEGER NOT NULL,
            phone TEXT NOT NULL,
            device TEXT NOT NULL,
            PRIMARY KEY (evening, person),
            UNIQUE (evening, phone)
        ) STRICT""",
        # With no spot, a row is about skipping, and its value is 1 or 0. `closed_by` is the scorekeeper's entry that
        # used or overruled it, and `granted` says whether it then became an entry itself.
        """CREATE TABLE wishes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            person INTEGER NOT NULL,
            spot INTEGER,
            value INTEGER NOT NULL,
            round INTEGER NOT NULL,
            at REAL NOT NULL,
            closed_by INTEGER,
            granted INTEGER NOT NULL DEFAULT 0
        ) STRICT""",
        "CREATE INDEX wishes_by_entry ON wishes (evening, closed_by)",
        "CREATE TABLE renewed_links (evening TEXT PRIMARY KEY REFERENCES evenings ON DELETE CASCADE) STRICT",
        "CREATE TABLE phone_settings (may_wish INTEGER NOT NULL) STRICT",
        "INSERT INTO phone_settings VALUES (1)",
    ):
        db.execute(statement)
