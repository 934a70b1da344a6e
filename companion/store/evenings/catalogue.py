"""Starting, finding, listing and deleting evenings."""

import json
import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.evening.events import Effect
from companion.evening.play.seating import open_table
from companion.evening.table import Table
from companion.store.database import Database, now, writing
from companion.store.evenings import positions
from companion.store.formats.rounds import RECORD
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import Shape
from companion.store.formats.tables import table_shape
from companion.store.log.entries import Log, State
from companion.store.log.rows import Rows, Step


class Evening(NamedTuple):
    id: str
    started: datetime
    sample: bool
    watch_token: str


class Listed(NamedTuple):
    """The table is without its payout, which no list shows and which is half the work of reading it."""

    evening: Evening
    table: Table


_COLUMNS = "id, started, sample, watch_token"
_LISTED_TABLE = table_shape(RULES, payout=Shape(RECORD.write, lambda data: None), corrected=RECORD)


def _evening(id: str, started: str, sample: int, watch_token: str) -> Evening:
    return Evening(id, datetime.fromisoformat(started), bool(sample), watch_token)


def find(db: Database, id: str) -> Evening | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM evenings WHERE id = ?", [id]).fetchone()
    return _evening(*row) if row else None


def find_watched(db: Database, token: str) -> Evening | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM evenings WHERE watch_token = ?", [token]).fetchone()
    return _evening(*row) if row else None


def newest_first(db: Database, limit: int = -1, with_sample: bool = False) -> list[Listed]:
    """By order of making, which a wrong clock does not change."""
    found = db.execute(
        f"""SELECT {_COLUMNS}, (SELECT current FROM heads WHERE evening = id) FROM (
            SELECT * FROM evenings WHERE ? OR NOT sample ORDER BY position DESC LIMIT ?
        ) ORDER BY position DESC""",
        [with_sample, limit],
    )
    return [Listed(_evening(*row[:4]), _LISTED_TABLE.loads(row[4])) for row in found]


def still_open(db: Database) -> list[Listed]:
    """Every evening that has not ended, newest first and without samples."""
    found = db.execute(
        f"""SELECT {_COLUMNS}, current FROM evenings JOIN heads ON evening = id
        WHERE NOT sample AND NOT json_extract(current, '$.ended') ORDER BY position DESC"""
    )
    return [Listed(_evening(*row[:4]), _LISTED_TABLE.loads(row[4])) for row in found]


def has_been_ended(db: Database, id: str) -> bool:
    """Whether the evening was ever ended, though One more round or Undo may have opened it again."""
    query = """SELECT 1 FROM entries WHERE evening = ?
        AND (json_extract(action, '$.do') IN ('end', 'reopen') OR json_extract(action, '$.ends')) LIMIT 1"""
    return bool(db.execute(query, [id]).fetchone())


def states(db: Database, ids: Iterable[str]) -> dict[str, State]:
    """Of those that exist, each with its table as `Listed` has it and no orders."""
    found = db.execute(
        "SELECT evening, revision, current FROM heads WHERE evening IN (SELECT value FROM json_each(?))",
        [json.dumps(list(ids))],
    )
    return {id: State(revision, _LISTED_TABLE.loads(current)) for id, revision, current in found}


def add(db: Database, entries: Rows, id: str, started: str, sample: bool, after: str | None = None) -> None:
    """Adds an evening from elsewhere, by its date and later than `after`. Must be called inside `database.writing`."""
    _add_last(db, entries, id, started, sample)
    positions.put_by_date(db, id, after)


def _add_last(db: Database, entries: Rows, id: str, started: str, sample: bool) -> None:
    db.execute(
        f"INSERT INTO evenings ({_COLUMNS}) VALUES (?, ?, ?, ?)", [id, started, sample, secrets.token_urlsafe(12)]
    )
    positions.put_last(db, id)
    entries.save(db, id)


def begin(db: Database, opening: do.Open, id: str = "", started: str = "", sample: bool = False) -> tuple[Log, State]:
    """Must be called inside `database.writing`."""
    table, id, started = open_table(opening), id or secrets.token_hex(6), started or now()
    _add_last(db, Rows(Step(started, opening, Effect(table))), id, started, sample)
    return Log(db, id), State(1, table)


def start(db: Database, opening: do.Open) -> str:
    with writing(db):
        return begin(db, opening)[0].id


def start_sample(db: Database) -> str:
    """A fresh sample evening, in place of any earlier one."""
    with writing(db):
        db.execute("DELETE FROM evenings WHERE sample")
        log, state = begin(db, sample.OPENING, sample=True)
        for action in sample.play(state.table, sample.ROUNDS, sample.SEED):
            state = log.append(state, action)
    return log.id


def delete(db: Database, id: str) -> None:
    db.execute("DELETE FROM evenings WHERE id = ?", [id])
