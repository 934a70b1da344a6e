"""The host's switch for hints on phones."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    # A host who had phones only watch would not expect them to give hints.
    db.execute("ALTER TABLE phone_settings ADD COLUMN may_hint INTEGER NOT NULL DEFAULT 1")
    db.execute("UPDATE phone_settings SET may_hint = may_wish")
