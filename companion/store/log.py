"""One evening's log. Entries are only ever added; an undo is an entry that marks another as undone."""

from typing import NamedTuple

from companion.evening import acting, orders
from companion.evening import actions as do
from companion.evening.events import Effect, Event
from companion.evening.faults import TableFault
from companion.evening.orders import Order
from companion.evening.records import Record
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.store import codec
from companion.store.database import Database, now
from companion.words.language import _
from companion.words.problem import Problem


class State(NamedTuple):
    revision: int
    table: Table
    orders: tuple[Order, ...] = ()  # on the screen


class Log:
    """Changes must be made inside `database.writing`.

    `seen` is the last revision that any screen can have shown: give it when making several entries at once.
    """

    def __init__(self, db: Database, evening_id: str) -> None:
        self.db = db
        self.id = evening_id

    def revision(self) -> int:
        """Goes up with every entry; 0 if there is no such evening."""
        return int(self.db.execute("SELECT max(seq) FROM entries WHERE evening = ?", [self.id]).fetchone()[0] or 0)

    def state(self) -> State:
        query = "SELECT seq, snapshot FROM entries WHERE evening = ? ORDER BY seq DESC LIMIT 1"
        row = self.db.execute(query, [self.id]).fetchone()
        if not row:
            raise Problem(_("This evening has been deleted."))
        return State(row[0], *codec.decode_snapshot(row[1]))

    def rules(self) -> Rules:
        return self.state().table.rules

    def action_at(self, revision: int) -> do.Action | do.Open | do.Undo | None:
        row = self.db.execute(
            "SELECT action FROM entries WHERE evening = ? AND seq = ?", [self.id, revision]
        ).fetchone()
        return codec.decode(row[0], do.Action | do.Open | do.Undo) if row else None

    def undone_since(self, revision: int) -> list[do.Action]:
        """What each Undo after that revision took back, oldest Undo first."""
        standing, undone = [], []
        for seq, action in self.db.execute("SELECT seq, action FROM entries WHERE evening = ? ORDER BY seq", [self.id]):
            if action != codec.encode(do.Undo()):
                standing.append(action)
            elif (taken := standing.pop()) and seq > revision:
                undone.append(codec.decode(taken, do.Action))
        return undone

    def record(self, number: int) -> Record | None:
        """A settled round, as it stands after any corrections."""
        row = self.db.execute(
            "SELECT record FROM entries INDEXED BY records WHERE evening = ? AND number = ? AND NOT undone"
            " ORDER BY seq DESC LIMIT 1",
            [self.id, number],
        ).fetchone()
        return codec.load(row[0]) if row else None

    def last_events(self) -> tuple[Event, ...]:
        """What the history says of the newest entry."""
        query = "SELECT words FROM entries WHERE evening = ? ORDER BY seq DESC LIMIT 1"
        return tuple(codec.load(self.db.execute(query, [self.id]).fetchone()[0]) or ())

    def revision_of(self, tap: str) -> int | None:
        """The revision that this tap made, if it has been counted already."""
        row = self.db.execute("SELECT seq FROM entries WHERE evening = ? AND tap = ?", [self.id, tap]).fetchone()
        return int(row[0]) if row else None

    def append(self, state: State, action: do.Action, tap: str | None = None, seen: int | None = None) -> State:
        effect, revision = acting.apply(state.table, action, self.record), state.revision + 1
        shown = orders.after_entry(state.orders, state.table, effect, revision, seen or state.revision)
        return self.write(State(revision, effect.table, shown), action, effect, tap)

    def write(
        self, state: State, action: do.Action | do.Open, effect: Effect, tap: str | None = None, at: str = ""
    ) -> State:
        record = effect.record
        self.db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?)",
            [
                *(self.id, state.revision, tap, at or now(), codec.encode(action)),
                codec.dump(effect.events) if effect.events else "",
                *((record.number, codec.dump(record)) if record else (None, None)),
                codec.dump(state[1:]),
            ],
        )
        return state

    def undo(self, state: State, tap: str | None = None, seen: int | None = None) -> tuple[State, do.Action]:
        """The state before the last entry that still stands, and that entry's action."""
        rows = self.db.execute(
            "SELECT seq, action, record, snapshot FROM entries WHERE evening = ? AND NOT undone"
            " ORDER BY seq DESC LIMIT 2",
            [self.id],
        ).fetchall()
        if len(rows) < 2:
            raise Refused(TableFault.NOTHING_TO_UNDO)
        (seq, action, record, _snapshot), restored = rows[0], codec.decode_snapshot(rows[1][3])[0]
        undone, revision = Effect(state.table, record=codec.load(record)), state.revision + 1
        state = State(
            revision, restored, orders.after_undo(state.orders, restored, undone, revision, seen or state.revision)
        )
        self.db.execute("UPDATE entries SET undone = 1 WHERE evening = ? AND seq = ?", [self.id, seq])
        # Stored as undone itself, so that the next undo goes further back.
        self.db.execute(
            "INSERT INTO entries (evening, seq, tap, undone, at, action, words, snapshot)"
            " VALUES (?, ?, ?, 1, ?, ?, '', ?)",
            [self.id, revision, tap, now(), codec.encode(do.Undo()), codec.dump(state[1:])],
        )
        return state, codec.decode(action, do.Action)
