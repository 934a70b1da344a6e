"""The first release: evenings, their logs and reviews, and paired devices."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.create_table(
        "evenings",
        {"id": str, "started": str, "sample": int, "watch_token": str},
        pk="id",
        not_null={"started", "sample", "watch_token"},
    ).create_index(["watch_token"], unique=True)
    # Written out, since create_table has neither cascades nor partial indexes.
    for statement in (
        """CREATE TABLE entries (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            tap TEXT,
            undone INTEGER NOT NULL,
            at TEXT NOT NULL,
            action TEXT NOT NULL,
            words TEXT NOT NULL,
            number INTEGER,
            record TEXT,
            snapshot TEXT,
            PRIMARY KEY (evening, seq)
        ) STRICT""",
        "CREATE UNIQUE INDEX taps ON entries (evening, tap) WHERE tap IS NOT NULL",
        "CREATE INDEX snapshots ON entries (evening, seq) WHERE snapshot IS NOT NULL AND NOT undone",
        "CREATE INDEX records ON entries (evening, number, seq) WHERE number IS NOT NULL AND NOT undone",
        "CREATE INDEX history ON entries (evening, seq) WHERE (number IS NOT NULL OR words != '') AND NOT undone",
        """CREATE TABLE reviews (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            seats TEXT NOT NULL,
            PRIMARY KEY (evening, seq)
        ) STRICT""",
    ):
        db.execute(statement)
    db.create_table("devices", {"id": str, "paired": str, "label": str}, pk="id", not_null={"paired", "label"})
    db.create_table("invitations", {"token": str, "code": str}, pk="token", not_null={"code"})
