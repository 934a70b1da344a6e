"""Each evening's position in the order of making, so that no list depends on the clock."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.execute("ALTER TABLE evenings ADD COLUMN position INTEGER NOT NULL DEFAULT 0")
    db.execute("CREATE INDEX positions ON evenings (position)")
    found = db.execute(
        """SELECT id, julianday(started), EXISTS (SELECT 1 FROM entries WHERE evening = id AND tap IS NOT NULL)
        FROM evenings ORDER BY rowid"""
    )
    ordered: list[tuple[str, float]] = []
    for id, day, played_here in found.fetchall():
        # An evening with no taps was imported, and only its date says when it was made.
        index = len(ordered)
        while not played_here and index and ordered[index - 1][1] > day:
            index -= 1
        ordered.insert(index, (id, day))
    db.conn.executemany(
        "UPDATE evenings SET position = ? WHERE id = ?", [(number, id) for number, (id, _) in enumerate(ordered, 1)]
    )
