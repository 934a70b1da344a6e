"""One evening's log. Entries are only ever added; an undo is an entry that marks another as undone."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.chips.orders import Order
from companion.evening.events import Event
from companion.evening.records import Record
from companion.evening.table import Table
from companion.game.rules import Rules
from companion.store.database import Database
from companion.store.formats.actions import ACTION, LOGGED
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import ANYTHING, by_name
from companion.store.formats.tables import ORDERS, TABLE
from companion.store.log import packing, rows
from companion.words.host import exchange
from companion.words.problem import Problem


class State(NamedTuple):
    revision: int
    table: Table
    orders: tuple[Order, ...] = ()  # on the screen


class Entry(NamedTuple):
    at: str
    action: rows.Logged | None
    table: str  # after it, as stored: reading each into a `Table` would be most of an export's work
    events: tuple[Event, ...]
    record: Record | None


# Each phone that watches reads the same table, and so does the next tap.
_table_in = lru_cache(maxsize=4)(TABLE.loads)


@dataclass(frozen=True)
class Log:
    """Reads an evening's entries. They are written only by a `Transaction`."""

    db: Database
    id: str

    def revision(self) -> int:
        """The number of entries so far, or 0 if there is no such evening."""
        row = self.db.execute("SELECT revision FROM heads WHERE evening = ?", [self.id]).fetchone()
        return int(row[0]) if row else 0

    def state(self) -> State:
        head = self.head()
        return State(head.revision, _table_in(head.current), ORDERS.loads(head.orders))

    def rules(self) -> Rules:
        return RULES.read(by_name(ANYTHING).loads(self.head().current).get("rules"))

    def record(self, number: int, versions_back: int = 0) -> Record | None:
        """A settled round, as it stands after any corrections, or as it stood before so many of them."""
        row = self.db.execute(
            "SELECT told FROM entries INDEXED BY records WHERE evening = ? AND number = ? AND NOT undone"
            " ORDER BY seq DESC LIMIT 1 OFFSET ?",
            [self.id, number, versions_back],
        ).fetchone()
        return rows.told_in(row[0]).record if row else None

    def undone_since(self, revision: int) -> list[do.Action]:
        """What each Undo after that revision took back, oldest Undo first."""
        found = self.db.execute(
            """SELECT taken.action, taken.tap FROM entries AS undo
            JOIN entries AS taken ON taken.evening = undo.evening AND taken.seq = undo.undoes
            WHERE undo.evening = ? AND undo.seq > ? AND taken.action IS NOT NULL ORDER BY undo.seq""",
            [self.id, revision],
        )
        undone = [(ACTION.loads(action), tap) for action, tap in found]
        # A stake or skip that nobody tapped came from a phone. It went back with its deal, and waits again.
        return [action for action, tap in undone if tap or not isinstance(action, do.SetStake | do.SetPresence)]

    def revision_of(self, tap: str | None) -> int | None:
        """The revision that this tap made, if it has been counted already."""
        query = "SELECT seq FROM entries INDEXED BY taps WHERE evening = ? AND tap = ?"
        row = self.db.execute(query, [self.id, rows.tap_number(tap)]).fetchone()
        return int(row[0]) if row else None

    def standing(self) -> list[Entry]:
        """Every entry that stands, from the opening on. Call it inside `db.atomic()`, to read one moment."""
        entries, table = [], self.head().current
        for at, utc_offset, action, packed, earlier in self.db.execute(
            "SELECT at, utc_offset, action, told, earlier FROM entries WHERE evening = ? AND NOT undone"
            " ORDER BY seq DESC",
            [self.id],
        ):
            events, record = rows.told_in(packed)[:2] if packed else ((), None)
            entries.append(Entry(rows.time_of(at, utc_offset), LOGGED.loads(action), table, events, record))
            table = packing.unpack(earlier, table) if earlier else ""
        return entries[::-1]

    def head(self) -> rows.Head:
        row = self.db.execute("SELECT revision, current, orders FROM heads WHERE evening = ?", [self.id]).fetchone()
        if not row:
            raise Problem(exchange.deleted())
        return rows.Head(*row)
