"""The order of the evenings. One that is started here comes last, whatever the clock says.

Only an import or a corrected date places an evening by its date. All must be called inside `database.writing`.
"""

from companion.store.database import Database


def put_last(db: Database, evening: str) -> None:
    db.execute("UPDATE evenings SET position = (SELECT max(position) + 1 FROM evenings) WHERE id = ?", [evening])


def put_by_date(db: Database, evening: str, after: str | None = None) -> None:
    """Moves the evening to where the fewest other dates disagree with its own, and later than `after`.

    So one wrong date among the others does not misplace it. Of equally good places it takes the nearest.
    """
    query = "SELECT position, julianday(started) FROM evenings WHERE id = ?"
    own, day = db.execute(query, [evening]).fetchone()
    lowest = (db.execute(query, [after]).fetchone() or (0,))[0]
    others = db.execute(
        "SELECT position, julianday(started) FROM evenings WHERE position > ? AND id != ? ORDER BY position",
        [lowest, evening],
    )
    disagreeing, before = 0, {lowest: 0}
    for position, other_day in others:
        disagreeing += (other_day > day) - (other_day < day)
        before[position] = disagreeing
    chosen = 1 + min(before, key=lambda position: (before[position], position > own, abs(position - own)))
    db.execute("UPDATE evenings SET position = position + 1 WHERE position >= ?", [chosen])
    db.execute("UPDATE evenings SET position = ? WHERE id = ?", [chosen, evening])
