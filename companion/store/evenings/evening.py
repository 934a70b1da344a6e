"""A stored evening, and the transaction through which every change to its log is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.chips import orders
from companion.evening.events import Effect
from companion.evening.faults import TableFault
from companion.evening.money import debts
from companion.evening.money.nets import MoneyFault
from companion.game.refusal import Refused
from companion.store.database import now, writing
from companion.store.formats.actions import ACTION
from companion.store.formats.tables import ORDERS, TABLE
from companion.store.log import packing, rows
from companion.store.log.entries import Log, State
from companion.store.phones import wishes


@dataclass(frozen=True)
class Evening(Log):
    started: datetime
    sample: bool
    watch_token: str

    def shown(self, state: State | None = None) -> State:
        """The state as screens show it: the latest or the given one, with the stakes and skips that phones wait for."""
        state = state or self.state()
        return state._replace(table=wishes.granted(self, state.table).table)

    @contextmanager
    def changing(self) -> Iterator["Transaction"]:
        """Opens a transaction. Its entries are on the disk once the block ends, or none is if the block raises."""
        with writing(self.db):
            yield Transaction(self)

    def submit(self, action: do.Action, tap: str | None = None) -> State:
        """Enters one action, unless its tap has been counted already."""
        with self.changing() as transaction:
            if not self.revision_of(tap):
                transaction.enter(action, tap)
        return transaction.state


class Transaction:
    """Adds entries to a log. No screen shows the states between them, so their orders are shown together."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.state = log.state()
        self.first_revision = self.state.revision

    def enter(self, action: do.Action, tap: str | None = None, waited: float = 0) -> None:
        """Enters the action, after the phones' wishes that it takes up. If it is refused, nothing has been written.

        `waited` is the seconds since it was tapped: wishes made since then came too late for it.
        """
        granted, closed = wishes.decided_by(self._log, self.state.table, action, waited)
        for wish in granted:
            self._append(wish.action, None)
        self._append(action, tap)
        wishes.close(self._log, closed, granted, self.state.revision)
        if isinstance(action, do.Misdeal):
            wishes.move_to_round(self._log, self.state.table.number)

    def undo(self, tap: str | None = None) -> do.Action:
        """Takes back the scorekeeper's last action, and gives it. The wishes that it took up wait again."""
        closed = wishes.closed_by_last_entry(self._log)
        # The tap names the last of these entries, so that a device that sends it again is not taken to be behind.
        action, *_ = [self._take_back(name) for name in [None] * sum(closed.values()) + [tap]]
        wishes.reopen(self._log, closed)
        if isinstance(action, do.Join):
            wishes.forget_people_after(self._log, max(self.state.table.names))
        return action

    def _append(self, action: do.Action, tap: str | None) -> None:
        log, state, revision = self._log, self.state, self.state.revision + 1
        effect = apply.apply(state.table, action, log.record)
        shown = orders.after_entry(state.orders, state.table, effect, revision, self.first_revision)
        head = rows.Head(revision, TABLE.dumps(effect.table), ORDERS.dumps(shown))
        row = rows.row_of(revision, rows.Step(now(), action, effect), tap)
        rows.save(log.db, log.id, head, row._replace(earlier=packing.pack(log.head().current, head.current)))
        self.state = State(revision, effect.table, shown)

    def _take_back(self, tap: str | None) -> do.Action:
        log, state, revision = self._log, self.state, self.state.revision + 1
        seq, stored, told, earlier = log.db.execute(
            "SELECT seq, action, told, earlier FROM entries WHERE evening = ? AND NOT undone ORDER BY seq DESC LIMIT 1",
            [log.id],
        ).fetchone()
        if seq == 1:
            raise Refused(TableFault.NOTHING_TO_UNDO)
        action = ACTION.loads(stored)
        if debts.moves_a_debt(action):
            raise Refused(MoneyFault.DEBT_HAS_MOVED)
        before = packing.unpack(earlier, log.head().current)
        restored, undone = TABLE.loads(before), Effect(state.table, record=rows.told_in(told).record if told else None)
        shown = orders.after_undo(state.orders, restored, undone, revision, self.first_revision)
        log.db.execute("UPDATE entries SET undone = 1, earlier = NULL WHERE evening = ? AND seq = ?", [log.id, seq])
        # Stored as undone itself, so that the next undo goes further back.
        row = rows.bare_row(revision, now(), do.Undo(), tap)._replace(undone=True, undoes=seq)
        rows.save(log.db, log.id, rows.Head(revision, before, ORDERS.dumps(shown)), row)
        self.state = State(revision, restored, shown)
        return action
