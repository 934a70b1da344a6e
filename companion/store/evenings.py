"""Starting, finding, listing and deleting evenings."""

import secrets
from datetime import datetime
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import sample
from companion.evening.events import Effect
from companion.evening.seating import open_table
from companion.evening.table import Table
from companion.store import codec
from companion.store.database import Database, now, writing
from companion.store.log import Log, State


class Evening(NamedTuple):
    id: str
    started: datetime
    sample: bool
    watch_token: str


class Listed(NamedTuple):
    evening: Evening
    table: Table


_COLUMNS = "id, started, sample, watch_token"


def _evening(id: str, started: str, sample: int, watch_token: str) -> Evening:
    return Evening(id, datetime.fromisoformat(started), bool(sample), watch_token)


def find(db: Database, id: str) -> Evening | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM evenings WHERE id = ?", [id]).fetchone()
    return _evening(*row) if row else None


def find_watched(db: Database, token: str) -> Evening | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM evenings WHERE watch_token = ?", [token]).fetchone()
    return _evening(*row) if row else None


def newest_first(db: Database, limit: int = -1, with_sample: bool = False) -> list[Listed]:
    """Real evenings, each with its last snapshot, in which the totals are always current."""
    rows = db.execute(
        f"""SELECT {_COLUMNS}, (
            SELECT snapshot FROM entries INDEXED BY snapshots
            WHERE evening = id AND snapshot IS NOT NULL AND NOT undone ORDER BY seq DESC LIMIT 1
        ) FROM (
            SELECT * FROM evenings WHERE ? OR NOT sample ORDER BY julianday(started) DESC, rowid DESC LIMIT ?
        )""",
        [with_sample, limit],
    )
    return [Listed(_evening(*row[:4]), codec.decode_snapshot(row[4])[0]) for row in rows]


def begin(db: Database, opening: do.Open, id: str = "", started: str = "", sample: bool = False) -> tuple[Log, State]:
    """Must be called inside `database.writing`."""
    effect = Effect(open_table(opening))
    log, started = Log(db, id or secrets.token_hex(6)), started or now()
    db.execute("INSERT INTO evenings VALUES (?, ?, ?, ?)", [log.id, started, sample, secrets.token_urlsafe(12)])
    return log, log.write(State(1, effect.table), opening, effect, at=started)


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
