"""Which evenings' watch links were handed out through which others."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    # A row outlives its evenings, so that deleting one does not break the chain to those after it.
    db.execute("CREATE TABLE followed_links (source TEXT, target TEXT, PRIMARY KEY (source, target)) STRICT")
