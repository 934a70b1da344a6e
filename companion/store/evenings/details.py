"""An evening's title, note and date. They are outside its log, so that no Undo is spent on them."""

from datetime import datetime
from typing import NamedTuple

from companion.evening.import_report import Part
from companion.store.database import Database, now, writing
from companion.store.evenings import catalogue
from companion.store.exchange import parts, versions
from companion.store.groups import records


class Caption(NamedTuple):
    title: str = ""
    note: str = ""


def caption_of(db: Database, evening: str) -> Caption:
    return Caption(*db.execute("SELECT title, note FROM captions WHERE evening = ?", [evening]).fetchone() or ())


def save_caption(db: Database, evening: str, caption: Caption) -> None:
    with writing(db):
        for part, old, new in zip((Part.TITLE, Part.NOTE), caption_of(db, evening), caption, strict=True):
            versions.note_change(db, evening, part, parts.of_value(old), parts.of_value(new))
        db.execute("INSERT OR REPLACE INTO captions SELECT id, ?, ? FROM evenings WHERE id = ?", [*caption, evening])


def set_date(db: Database, evening: str, started: datetime) -> None:
    """Gives the evening this date, and that date's place."""
    old = [date for (date,) in db.execute("SELECT started FROM evenings WHERE id = ?", [evening])]
    versions.note_change(db, evening, Part.DATE, old, [started.isoformat()])
    db.execute("UPDATE evenings SET started = ? WHERE id = ?", [started.isoformat(), evening])
    catalogue.put_by_date(db, evening)


def correct_date(db: Database, evening: str, started: datetime) -> None:
    """Gives the evening this date, and that date's place and season."""
    with writing(db):
        set_date(db, evening, started)
        group, present = records.of_evening(db, evening), datetime.fromisoformat(now())
        # A season that starts in the future was begun under a wrong clock, so dates cannot say what belongs to it.
        if group and all(datetime.fromisoformat(season.started) <= present for season in group.seasons[1:]):
            records.set_placing(db, evening, records.Placing(group.id, records.season_at(group, started)))
