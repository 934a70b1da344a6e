"""Watch links: replacing one, and where one leads when its evening is over."""

import secrets
from datetime import timedelta

from companion.evening.names import name_key
from companion.evening.table import Table
from companion.store.database import Database, now, writing
from companion.store.evenings import catalogue
from companion.store.evenings.evening import Evening
from companion.store.log.entries import Log
from companion.store.phones import claims

# Counted from the start, since ticking off an old debt adds an entry to an evening that is long past.
FOLLOWS_FOR = timedelta(hours=12)


def renew(log: Log) -> None:
    """Replaces this link, and every later one that was handed out through it.

    Each phone must scan again, and pick its seat again.
    """
    with writing(log.db):
        reached = log.db.execute(
            """WITH RECURSIVE reached (id) AS (
                VALUES (?) UNION SELECT target FROM followed_links, reached WHERE source = id
            ) SELECT id FROM reached JOIN evenings USING (id)""",
            [log.id],
        )
        for (id,) in reached.fetchall():
            _replace(Log(log.db, id))


def renew_all(db: Database) -> None:
    with writing(db):
        for (id,) in db.execute("SELECT id FROM evenings").fetchall():
            _replace(Log(db, id))


def _replace(log: Log) -> None:
    log.db.execute("UPDATE evenings SET watch_token = ? WHERE id = ?", [secrets.token_urlsafe(12), log.id])
    log.db.execute("INSERT OR IGNORE INTO renewed_links VALUES (?)", [log.id])
    log.db.execute("DELETE FROM followed_links WHERE target = ?", [log.id])
    for person in claims.by_person(log):
        claims.release(log, person)


def next_evening(db: Database, watched: Evening) -> Evening | None:
    """The one that this evening's link may follow into: once this has ended, the next with mostly the same people.

    None once that one's own link has been replaced: whoever was shut out could come back in through this.
    """
    later = db.execute(
        """SELECT later.id, later.id IN (SELECT evening FROM renewed_links)
        FROM evenings AS this, evenings AS later
        WHERE this.id = :id AND NOT this.sample AND abs(julianday(:now) - julianday(this.started)) < :days
            AND later.rowid > this.rowid AND NOT later.sample AND julianday(later.started) >= julianday(this.started)
        ORDER BY later.rowid""",
        {"id": watched.id, "now": now(), "days": FOLLOWS_FOR / timedelta(days=1)},
    ).fetchall()
    if not later or not (table := Log(db, watched.id).state().table).ended:
        return None
    for id, was_replaced in later:
        if _mostly_the_same_people(table, Log(db, id).state().table):
            return None if was_replaced else catalogue.find(db, id)
    return None


def follow(db: Database, watched: Evening) -> Evening | None:
    """Gives the next evening, as `next_evening` does, and notes that its link was handed out."""
    with writing(db):
        following = next_evening(db, watched)
        if following:
            db.execute("INSERT OR IGNORE INTO followed_links VALUES (?, ?)", [watched.id, following.id])
        return following


def _mostly_the_same_people(one: Table, other: Table) -> bool:
    """Whether more than half of each evening's people are in both."""
    these, those = ({name_key(person.name) for person in table.people} for table in (one, other))
    return 2 * len(these & those) > max(len(these), len(those))
