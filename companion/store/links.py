"""Watch links: replacing one, and where one leads when its evening is over."""

import secrets
from datetime import timedelta

from companion.store import claims, evenings
from companion.store.database import Database, now, writing
from companion.store.evenings import Evening
from companion.store.log import Log

# Counted from the start, since ticking off an old debt adds an entry to an evening that is long past.
FOLLOWS_FOR = timedelta(hours=12)


def renew(log: Log) -> None:
    """Every phone must scan again, and pick its seat again. Must be called inside `database.writing`."""
    log.db.execute("UPDATE evenings SET watch_token = ? WHERE id = ?", [secrets.token_urlsafe(12), log.id])
    log.db.execute("INSERT OR IGNORE INTO renewed_links VALUES (?)", [log.id])
    for person in claims.by_person(log):
        claims.release(log, person)


def renew_all(db: Database) -> None:
    with writing(db):
        for (id,) in db.execute("SELECT id FROM evenings").fetchall():
            renew(Log(db, id))


def next_evening(db: Database, watched: Evening) -> Evening | None:
    """The one that this evening's link may follow into.

    None once that one's own link has been replaced: whoever was shut out could come back in through this.
    """
    row = db.execute(
        """SELECT later.id, later.id IN (SELECT evening FROM renewed_links)
        FROM evenings AS this, evenings AS later
        WHERE this.id = :id AND NOT this.sample AND julianday(:now) - julianday(this.started) < :days
            AND later.rowid > this.rowid AND NOT later.sample AND julianday(later.started) >= julianday(this.started)
        ORDER BY later.rowid LIMIT 1""",
        {"id": watched.id, "now": now(), "days": FOLLOWS_FOR / timedelta(days=1)},
    ).fetchone()
    return evenings.find(db, row[0]) if row and not row[1] else None
