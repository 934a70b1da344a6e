"""An evening as rows of the database: one in `heads` for the table as it is now, and one in `entries` for each step.

An entry keeps the table from before it, packed against the table after it. So Undo unpacks one entry, and nothing that
was stored is ever played through the referee again.
"""

import hashlib
from datetime import UTC, datetime, timedelta, timezone
from typing import NamedTuple

from sqlite_utils import Database

from companion.evening import actions as do
from companion.evening.chips import orders
from companion.evening.chips.orders import Order
from companion.evening.events import Effect
from companion.store.formats.actions import LOGGED
from companion.store.formats.moments import TOLD, Told, told_of
from companion.store.formats.tables import ORDERS, TABLE
from companion.store.log import packing

Logged = do.Action | do.Open | do.Undo
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Step(NamedTuple):
    at: str
    action: Logged | None  # None for the first release's hiding of totals, which is no longer the evening's affair
    effect: Effect


class Row(NamedTuple):
    seq: int
    tap: int | None
    at: int
    utc_offset: int
    action: str | None
    undone: bool = False
    undoes: int | None = None
    number: int | None = None
    told: bytes | None = None
    earlier: bytes | None = None


class Head(NamedTuple):
    revision: int
    current: str
    orders: str


def tap_number(tap: str | None) -> int | None:
    """A short hash of a tap's id. Ids are only compared, and whole would take a quarter of the database."""
    return None if tap is None else int.from_bytes(hashlib.sha256(tap.encode()).digest()[:8], signed=True)


def time_of(at: int, utc_offset: int) -> str:
    return (_EPOCH + timedelta(seconds=at)).astimezone(timezone(timedelta(seconds=utc_offset))).isoformat()


def told_in(packed: bytes) -> Told:
    return TOLD.loads(packing.unpack(packed, packing.TYPICAL_ENTRY))


def bare_row(seq: int, at: str, action: Logged | None, tap: str | None) -> Row:
    time = datetime.fromisoformat(at)
    offset = time.utcoffset() or timedelta()
    seconds = (time.replace(tzinfo=UTC) - offset - _EPOCH).total_seconds()
    return Row(
        seq, tap_number(tap), int(seconds), int(offset.total_seconds()), LOGGED.dumps(action) if action else None
    )


def row_of(seq: int, step: Step, tap: str | None) -> Row:
    row, effect = bare_row(seq, step.at, step.action, tap), step.effect
    if effect.events or effect.record or seq == 1:
        told = packing.pack(TOLD.dumps(told_of(effect)), packing.TYPICAL_ENTRY)
        return row._replace(number=effect.record.number if effect.record else None, told=told)
    return row


class Rows:
    """A whole evening, made ready away from the database."""

    def __init__(self, opening: Step) -> None:
        self.entries = [row_of(1, opening, None)]
        self.table = opening.effect.table
        self._current = TABLE.dumps(self.table)
        self._orders: tuple[Order, ...] = ()

    def add(self, step: Step, tap: str | None = None) -> None:
        seq, current = len(self.entries) + 1, TABLE.dumps(step.effect.table)
        self.entries.append(row_of(seq, step, tap)._replace(earlier=packing.pack(self._current, current)))
        self._orders = orders.after_entry(self._orders, self.table, step.effect, seq, seq - 1)
        self.table, self._current = step.effect.table, current

    def add_undone(self, step: Step, tap: str | None, undoes: int | None = None) -> None:
        self.entries.append(row_of(len(self.entries) + 1, step, tap)._replace(undone=True, undoes=undoes))

    @property
    def head(self) -> Head:
        return Head(len(self.entries), self._current, ORDERS.dumps(self._orders))

    def save(self, db: Database, evening: str) -> None:
        save(db, evening, self.head, *self.entries)


def save(db: Database, evening: str, head: Head, *entries: Row) -> None:
    db.conn.executemany(
        f"INSERT INTO entries (evening, {', '.join(Row._fields)}) VALUES (?{', ?' * len(Row._fields)})",
        ((evening, *row) for row in entries),
    )
    db.execute(
        """INSERT INTO heads (evening, revision, current, orders) VALUES (?, ?, ?, ?) ON CONFLICT (evening)
        DO UPDATE SET revision = excluded.revision, current = excluded.current, orders = excluded.orders""",
        [evening, *head],
    )
