"""One evening's log. Entries are only ever added; an undo is an entry that marks another as undone."""

from functools import lru_cache
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.chips import orders
from companion.evening.chips.orders import Order
from companion.evening.events import Effect, Event
from companion.evening.faults import TableFault
from companion.evening.money import debts
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Record
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.store.database import Database, now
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


@lru_cache(maxsize=4)
def _table_in(stored: str) -> Table:
    """Each phone that watches reads the same table, and so does the next tap."""
    table: Table = TABLE.loads(stored)
    return table


class Log:
    """Changes must be made inside `database.writing`.

    `seen` is the last revision that any screen can have shown: give it when making several entries at once.
    """

    def __init__(self, db: Database, evening_id: str) -> None:
        self.db = db
        self.id = evening_id

    def revision(self) -> int:
        """Goes up with every entry; 0 if there is no such evening."""
        row = self.db.execute("SELECT revision FROM heads WHERE evening = ?", [self.id]).fetchone()
        return int(row[0]) if row else 0

    def state(self) -> State:
        head = self._head()
        return State(head.revision, _table_in(head.current), ORDERS.loads(head.orders))

    def rules(self) -> Rules:
        rules: Rules = RULES.read(by_name(ANYTHING).loads(self._head().current).get("rules"))
        return rules

    def record(self, number: int, versions_back: int = 0) -> Record | None:
        """A settled round, as it stands after any corrections, or as it stood before so many of them."""
        row = self.db.execute(
            "SELECT told FROM entries INDEXED BY records WHERE evening = ? AND number = ? AND NOT undone"
            " ORDER BY seq DESC LIMIT 1 OFFSET ?",
            [self.id, number, versions_back],
        ).fetchone()
        return rows.told_in(row[0]).record if row else None

    def last_events(self) -> tuple[Event, ...]:
        """What the history says of the newest entry."""
        query = "SELECT told FROM entries WHERE evening = ? ORDER BY seq DESC LIMIT 1"
        row = self.db.execute(query, [self.id]).fetchone()
        return rows.told_in(row[0]).events if row and row[0] else ()

    def action_at(self, revision: int) -> rows.Logged | None:
        query = "SELECT action FROM entries WHERE evening = ? AND seq = ? AND action IS NOT NULL"
        row = self.db.execute(query, [self.id, revision]).fetchone()
        return LOGGED.loads(row[0]) if row else None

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

    def revision_of(self, tap: str) -> int | None:
        """The revision that this tap made, if it has been counted already."""
        query = "SELECT seq FROM entries INDEXED BY taps WHERE evening = ? AND tap = ?"
        row = self.db.execute(query, [self.id, rows.tap_number(tap)]).fetchone()
        return int(row[0]) if row else None

    def append(self, state: State, action: do.Action, tap: str | None = None, seen: int | None = None) -> State:
        effect, revision = apply.apply(state.table, action, self.record), state.revision + 1
        shown = orders.after_entry(state.orders, state.table, effect, revision, seen or state.revision)
        head = rows.Head(revision, TABLE.dumps(effect.table), ORDERS.dumps(shown))
        row = rows.row_of(revision, rows.Step(now(), action, effect), tap)
        rows.save(self.db, self.id, head, row._replace(earlier=packing.pack(self._head().current, head.current)))
        return State(revision, effect.table, shown)

    def undo(self, state: State, tap: str | None = None, seen: int | None = None) -> tuple[State, do.Action]:
        """The state before the last entry that still stands, and that entry's action."""
        after, revision = self._head().current, state.revision + 1
        seq, action, told, earlier = self.db.execute(
            "SELECT seq, action, told, earlier FROM entries WHERE evening = ? AND NOT undone ORDER BY seq DESC LIMIT 1",
            [self.id],
        ).fetchone()
        if seq == 1:
            raise Refused(TableFault.NOTHING_TO_UNDO)
        taken_back = ACTION.loads(action)
        if debts.moves_a_debt(taken_back):
            raise Refused(MoneyFault.DEBT_HAS_MOVED)
        before = packing.unpack(earlier, after)
        restored, undone = TABLE.loads(before), Effect(state.table, record=rows.told_in(told).record if told else None)
        shown = orders.after_undo(state.orders, restored, undone, revision, seen or state.revision)
        self.db.execute("UPDATE entries SET undone = 1, earlier = NULL WHERE evening = ? AND seq = ?", [self.id, seq])
        # Stored as undone itself, so that the next undo goes further back.
        row = rows.bare_row(revision, now(), do.Undo(), tap)._replace(undone=True, undoes=seq)
        rows.save(self.db, self.id, rows.Head(revision, before, ORDERS.dumps(shown)), row)
        return State(revision, restored, shown), taken_back

    def steps(self) -> list[rows.Step]:
        """Every entry that stands, from the opening on. Call it inside `database.reading`."""
        steps, table = [], self._head().current
        for at, utc_offset, action, packed, earlier in self.db.execute(
            "SELECT at, utc_offset, action, told, earlier FROM entries WHERE evening = ? AND NOT undone"
            " ORDER BY seq DESC",
            [self.id],
        ):
            effect = Effect(TABLE.loads(table))
            if packed:
                told = rows.told_in(packed)
                effect = Effect(effect.table, told.events, told.record)
            steps.append(rows.Step(rows.time_of(at, utc_offset), LOGGED.loads(action), effect))
            table = packing.unpack(earlier, table) if earlier else ""
        return steps[::-1]

    def _head(self) -> rows.Head:
        row = self.db.execute("SELECT revision, current, orders FROM heads WHERE evening = ?", [self.id]).fetchone()
        if not row:
            raise Problem(exchange.deleted())
        return rows.Head(*row)
