"""When each device was last seen, and which evenings were deleted on purpose."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute("ALTER TABLE devices ADD COLUMN seen TEXT")
    # An evening that is gone with no row here was lost, and the backups that hold it must be kept.
    db.execute("CREATE TABLE deletions (evening TEXT NOT NULL) STRICT")
    db.execute("CREATE TRIGGER note_deletion AFTER DELETE ON evenings BEGIN INSERT INTO deletions VALUES (old.id); END")
