"""An evening's title and note. They are outside its log, so that no Undo is spent on them."""

from typing import NamedTuple

from companion.store.database import Database
from companion.store.exchange import parts, versions


class Caption(NamedTuple):
    title: str = ""
    note: str = ""


def find(db: Database, evening: str) -> Caption:
    return Caption(*db.execute("SELECT title, note FROM captions WHERE evening = ?", [evening]).fetchone() or ())


def save(db: Database, evening: str, caption: Caption) -> None:
    for part, old, new in zip((parts.Part.TITLE, parts.Part.NOTE), find(db, evening), caption, strict=True):
        versions.note_change(db, evening, part, parts.of_value(old), parts.of_value(new))
    db.execute("INSERT OR REPLACE INTO captions SELECT id, ?, ? FROM evenings WHERE id = ?", [*caption, evening])
