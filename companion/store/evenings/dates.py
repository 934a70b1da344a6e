"""Correcting the date of an evening. Like its title, the date is outside its log."""

from datetime import datetime

from companion.store.database import Database, now
from companion.store.evenings import positions
from companion.store.exchange import parts, versions
from companion.store.groups import records


def move(db: Database, evening: str, started: datetime) -> None:
    """Gives the evening this date, and that date's place. Must be called inside `database.writing`."""
    old = [date for (date,) in db.execute("SELECT started FROM evenings WHERE id = ?", [evening])]
    versions.note_change(db, evening, parts.Part.DATE, old, [started.isoformat()])
    db.execute("UPDATE evenings SET started = ? WHERE id = ?", [started.isoformat(), evening])
    positions.put_by_date(db, evening)


def correct(db: Database, evening: str, started: datetime) -> None:
    """As `move`, and puts the evening in that date's season."""
    move(db, evening, started)
    group, present = records.of_evening(db, evening), datetime.fromisoformat(now())
    # A season that starts in the future was begun under a wrong clock, so dates cannot say what belongs to it.
    if group and all(datetime.fromisoformat(season.started) <= present for season in group.seasons[1:]):
        records.set_placing(db, evening, records.Placing(group.id, records.season_at(group, started)))
