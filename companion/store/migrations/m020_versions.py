"""What each evening, group and set of saved rules has dropped, by which an import tells the later of two copies."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    for statement in (
        """CREATE TABLE dropped (
            subject TEXT NOT NULL,
            part TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (subject, part)
        ) STRICT, WITHOUT ROWID""",
        # An Undo up to this revision is counted in `dropped`. A later one is counted from the log.
        """CREATE TABLE merges (
            evening TEXT PRIMARY KEY REFERENCES evenings ON DELETE CASCADE,
            revision INTEGER NOT NULL
        ) STRICT""",
        "CREATE TRIGGER forget_evening AFTER DELETE ON evenings BEGIN DELETE FROM dropped WHERE subject = old.id; END",
        "CREATE TRIGGER forget_group AFTER DELETE ON groups BEGIN DELETE FROM dropped WHERE subject = old.id; END",
    ):
        db.execute(statement)
