"""What each colour of chip is worth, and how many of each were in a pile when it was last counted."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute(
        """CREATE TABLE colour_values (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            colour TEXT NOT NULL,
            chips INTEGER,
            PRIMARY KEY (evening, colour)
        ) STRICT"""
    )
    db.execute(
        """CREATE TABLE colour_counts (
            evening TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
            person INTEGER NOT NULL,
            colour TEXT NOT NULL,
            number INTEGER NOT NULL,
            PRIMARY KEY (evening, person, colour)
        ) STRICT"""
    )
