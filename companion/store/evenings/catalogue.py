"""Finding, listing, ordering, adding and deleting evenings."""

import json
import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from companion.evening.table import Table
from companion.store.database import Database
from companion.store.evenings.evening import Evening
from companion.store.formats.rounds import RECORD
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import Shape
from companion.store.formats.tables import table_shape
from companion.store.log.entries import State
from companion.store.log.rows import Rows


class Listed(NamedTuple):
    """An evening and its table, without the payout, which no list shows and which is half the work of reading."""

    evening: Evening
    table: Table


_COLUMNS = "id, started, sample, watch_token"
_LISTED_TABLE = table_shape(RULES, payout=Shape(RECORD.write, lambda data: None), corrected=RECORD)


def _evening(db: Database, id: str, started: str, sample: int, watch_token: str) -> Evening:
    return Evening(db, id, datetime.fromisoformat(started), bool(sample), watch_token)


def find(db: Database, id: str) -> Evening | None:
    return _find_by(db, "id", id)


def find_watched(db: Database, token: str) -> Evening | None:
    return _find_by(db, "watch_token", token)


def _find_by(db: Database, column: str, value: str) -> Evening | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM evenings WHERE {column} = ?", [value]).fetchone()
    return _evening(db, *row) if row else None


def newest_first(db: Database, limit: int = -1, with_sample: bool = False) -> list[Listed]:
    """Lists the evenings by their order of making, which a wrong clock does not change."""
    return _listed(db, "1" if with_sample else "NOT sample", limit)


def still_open(db: Database) -> list[Listed]:
    """Every evening that has not ended, newest first and without samples."""
    return _listed(db, "NOT sample AND NOT json_extract(current, '$.ended')")


def _listed(db: Database, where: str, limit: int = -1) -> list[Listed]:
    query = f"SELECT {_COLUMNS}, current FROM evenings LEFT JOIN heads ON evening = id WHERE {where}"
    found = db.execute(f"{query} ORDER BY position DESC LIMIT ?", [limit])
    return [Listed(_evening(db, *row[:4]), _LISTED_TABLE.loads(row[4])) for row in found]


def any_in_play(db: Database, since: datetime) -> bool:
    """Whether a real evening that has not ended has had an entry since then."""
    query = """SELECT 1 FROM evenings JOIN heads ON heads.evening = id JOIN entries ON entries.evening = id
        WHERE seq = revision AND at >= ? AND NOT sample AND NOT json_extract(current, '$.ended')"""
    return bool(db.execute(query, [since.timestamp()]).fetchone())


def has_been_ended(db: Database, id: str) -> bool:
    """Whether the evening was ever ended, though One more round or Undo may have opened it again."""
    query = """SELECT 1 FROM entries WHERE evening = ?
        AND (json_extract(action, '$.do') IN ('end', 'reopen') OR json_extract(action, '$.ends')) LIMIT 1"""
    return bool(db.execute(query, [id]).fetchone())


def states(db: Database, ids: Iterable[str]) -> dict[str, State]:
    """The states of those evenings that exist, without payouts or orders."""
    found = db.execute(
        "SELECT evening, revision, current FROM heads WHERE evening IN (SELECT value FROM json_each(?))",
        [json.dumps(list(ids))],
    )
    return {id: State(revision, _LISTED_TABLE.loads(current)) for id, revision, current in found}


def add(db: Database, entries: Rows, id: str, started: str, sample: bool, after: str | None = None) -> None:
    """Adds an evening from elsewhere, by its date and later than `after`."""
    add_last(db, entries, id, started, sample)
    put_by_date(db, id, after)


def add_last(db: Database, entries: Rows, id: str, started: str, sample: bool) -> Evening:
    """Adds an evening after all others, whatever the clock says."""
    row = id, started, sample, secrets.token_urlsafe(12)
    db.execute(f"INSERT INTO evenings ({_COLUMNS}) VALUES (?, ?, ?, ?)", row)
    put_last(db, id)
    entries.save(db, id)
    return _evening(db, *row)


def delete(db: Database, id: str) -> None:
    db.execute("DELETE FROM evenings WHERE id = ?", [id])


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
