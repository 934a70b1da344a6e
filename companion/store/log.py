"""One evening's log. Entries are only ever added; an undo is an entry that marks another as undone."""

from functools import lru_cache, reduce
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import host
from companion.evening.table import Effect, Record, Table
from companion.game.refusal import Reason, Refused
from companion.store import codec
from companion.store.database import Database, now


class State(NamedTuple):
    revision: int
    table: Table


class _Position:
    """A table and the moves already replayed from it. Found by what was read from the log, it cannot go stale."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._later: dict[str, _Position] = {}

    def after(self, move: str) -> "_Position":
        if move not in self._later:
            self._later[move] = _Position(host.apply(self.table, codec.decode(move, do.Play)).table)
        return self._later[move]

    def learn(self, move: str, table: Table) -> None:
        """Spares the next request replaying a move that has just been applied."""
        self._later.setdefault(move, _Position(table))


@lru_cache(maxsize=8)
def _position(snapshot: str) -> _Position:
    return _Position(codec.decode(snapshot, Table))


class Log:
    """Changes must be made inside `database.writing`."""

    def __init__(self, db: Database, evening_id: str) -> None:
        self.db = db
        self.id = evening_id
        self._last_seen: _Position | None = None

    def revision(self) -> int:
        """Goes up with every entry; 0 if there is no such evening."""
        return int(self.db.execute("SELECT max(seq) FROM entries WHERE evening = ?", [self.id]).fetchone()[0] or 0)

    def state(self) -> State:
        """The last snapshot, and the moves entered since, which are at most the round in play."""
        rows = self.db.execute(
            """SELECT seq, undone, action, snapshot FROM entries WHERE evening = :id AND seq >= (
                SELECT max(seq) FROM entries INDEXED BY snapshots
                WHERE evening = :id AND snapshot IS NOT NULL AND NOT undone
            ) ORDER BY seq""",
            {"id": self.id},
        ).fetchall()
        if not rows:
            raise Refused(Reason.BAD_INPUT, "This evening has been deleted.")
        moves = (action for _, undone, action, _ in rows[1:] if not undone)
        self._last_seen = reduce(_Position.after, moves, _position(rows[0][3]))
        return State(rows[-1][0], self._last_seen.table)

    def record(self, number: int) -> Record | None:
        """A settled round, as it stands after any corrections."""
        row = self.db.execute(
            "SELECT record FROM entries INDEXED BY records WHERE evening = ? AND number = ? AND NOT undone"
            " ORDER BY seq DESC LIMIT 1",
            [self.id, number],
        ).fetchone()
        return codec.decode(row[0], Record) if row else None

    def last_words(self) -> str:
        """What the history says of the newest entry."""
        query = "SELECT words FROM entries WHERE evening = ? ORDER BY seq DESC LIMIT 1"
        return str(self.db.execute(query, [self.id]).fetchone()[0])

    def revision_of(self, tap: str) -> int | None:
        """The revision that this tap made, if it has been counted already."""
        row = self.db.execute("SELECT seq FROM entries WHERE evening = ? AND tap = ?", [self.id, tap]).fetchone()
        return int(row[0]) if row else None

    def append(self, state: State, action: do.Action, tap: str | None = None) -> State:
        effect = host.apply(state.table, action, self.record)
        if isinstance(action, do.Play) and self._last_seen and self._last_seen.table is state.table:
            self._last_seen.learn(codec.encode(action), effect.table)
        return self.write(state.revision, action, effect, tap)

    def write(
        self, revision: int, action: do.Action | do.Open, effect: Effect, tap: str | None = None, at: str = ""
    ) -> State:
        record = effect.record
        keep_snapshot = record is not None or not isinstance(action, do.Play)
        self.db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?)",
            [
                *(self.id, revision + 1, tap, at or now(), codec.encode(action), effect.words),
                *((record.number, codec.encode(record)) if record else (None, None)),
                codec.encode(effect.table) if keep_snapshot else None,
            ],
        )
        return State(revision + 1, effect.table)

    def undo(self, state: State, tap: str | None = None) -> tuple[State, do.Action]:
        """The state before the last entry that still stands, and that entry's action."""
        seq, action = self.db.execute(
            "SELECT seq, action FROM entries WHERE evening = ? AND NOT undone ORDER BY seq DESC LIMIT 1", [self.id]
        ).fetchone()
        if seq == 1:
            raise Refused(Reason.OUT_OF_TURN, "There is nothing to undo.")
        self.db.execute("UPDATE entries SET undone = 1 WHERE evening = ? AND seq = ?", [self.id, seq])
        # Stored as undone itself, so that the next undo goes further back.
        self.db.execute(
            "INSERT INTO entries (evening, seq, tap, undone, at, action, words) VALUES (?, ?, ?, 1, ?, ?, '')",
            [self.id, state.revision + 1, tap, now(), codec.encode(do.Undo())],
        )
        return self.state(), codec.decode(action, do.Action)
