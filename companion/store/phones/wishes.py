"""Stakes and skips from phones. They wait outside the log, so they move no revision under the scorekeeper's queue.

A deal takes the waiting wishes into the log just before it, and undoing that deal sets them waiting again, so that an
Undo is never spent on one.
"""

import time
from collections.abc import Iterable, Mapping

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.phones.wishes import Granted, Wish, as_if_between_rounds, due, grant, next_number, overrules
from companion.evening.table import Presence, Table
from companion.store.database import Database, writing
from companion.store.log.entries import Log

_WAITING = "evening = ? AND closed_by IS NULL"
_MOST_KEPT_FOR_A_PERSON = 100


def waiting(log: Log, waited: float = 0) -> dict[int, Wish]:
    """The waiting wishes by id, oldest first, without those made in the last `waited` seconds."""
    query = f"SELECT id, at, person, spot, value, round FROM wishes WHERE {_WAITING} ORDER BY id"
    rows = log.db.execute(query, [log.id])
    return {id: Wish(*rest) for id, at, *rest in rows if not waited or at <= time.time() - waited}


def stamp(log: Log) -> str:
    """A text that changes whenever the waiting wishes do, and is empty while there are none."""
    count, newest = log.db.execute(f"SELECT count(*), max(id) FROM wishes WHERE {_WAITING}", [log.id]).fetchone()
    return f"+{count}.{newest}" if count else ""


def granted(log: Log, table: Table) -> Granted:
    """What the waiting wishes would make of this table."""
    return grant(table, waiting(log).values())


def add(log: Log, table: Table, person: int, spot: int | None, value: int) -> None:
    """Stores a wish, or refuses one that could not be granted as things stand."""
    with writing(log.db):
        wish = Wish(person, spot, value, next_number(table))
        outcome = grant(as_if_between_rounds(table), [*waiting(log).values(), wish])
        if wish in outcome.refused:
            raise outcome.refused[wish]
        log.db.execute(
            "INSERT INTO wishes (evening, person, spot, value, round, at) VALUES (?, ?, ?, ?, ?, ?)",
            [log.id, person, spot, value, wish.round, time.time()],
        )
        # A changed mind is kept, since a deal that is still on its way may have been tapped before the change.
        own = f"SELECT id FROM wishes WHERE {_WAITING} AND person = ? AND spot IS ? ORDER BY id DESC LIMIT -1 OFFSET ?"
        log.db.execute(f"DELETE FROM wishes WHERE id IN ({own})", [log.id, person, spot, _MOST_KEPT_FOR_A_PERSON])


def forget(log: Log, person: int) -> None:
    log.db.execute(f"DELETE FROM wishes WHERE {_WAITING} AND person = ?", [log.id, person])


def forget_all(db: Database) -> None:
    db.execute("DELETE FROM wishes WHERE closed_by IS NULL")


def decided_by(log: Log, table: Table, action: do.Action, waited: float) -> tuple[list[Wish], dict[int, Wish]]:
    """The wishes to be entered before the action, and by id those that wait no longer after it."""
    by_id = waiting(log, waited)
    if not by_id or isinstance(action, do.Misdeal):
        return [], {}
    entered, closed = _decided_by(log, table, action, list(by_id.values()))
    return entered, {id: wish for id, wish in by_id.items() if wish in closed}


def _decided_by(log: Log, table: Table, action: do.Action, wishes: list[Wish]) -> tuple[list[Wish], list[Wish]]:
    if table.on_felt is None and isinstance(action, do.Deal | do.InRound):
        ready = due(table, wishes)
        # Whoever is given a result has played after all.
        marked = action.person if isinstance(action, do.Mark) else None
        outcome = grant(table, (wish for wish in ready if (wish.person, wish.spot) != (marked, None)))
        deals = apply.apply(outcome.table, action, log.record).table.deals != table.deals
        return (outcome.granted, ready) if deals else ([], [])
    overruled = [] if table.correction else [wish for wish in wishes if overrules(table, action, wish)]
    if isinstance(action, do.SetPresence) and action.presence is Presence.PLAYING:
        # The screen shows them skipping. The log must say so too before it can bring them back.
        return grant(table, overruled).granted, overruled
    return [], overruled


def close(log: Log, closed: Mapping[int, Wish], entered: list[Wish], revision: int) -> None:
    """Notes which entry ended their wait. Of equal wishes, only the latest counts as entered."""
    for id, wish in reversed(list(closed.items())):
        log.db.execute("UPDATE wishes SET closed_by = ?, granted = ? WHERE id = ?", [revision, wish in entered, id])
        entered = [other for other in entered if other != wish]


def closed_by_last_entry(log: Log) -> dict[int, bool]:
    """By id, whether each was entered."""
    last = "SELECT seq FROM entries WHERE evening = :id AND NOT undone ORDER BY seq DESC LIMIT 1"
    query = f"SELECT id, granted FROM wishes WHERE evening = :id AND closed_by = ({last})"
    return dict(log.db.execute(query, {"id": log.id}))


def reopen(log: Log, ids: Iterable[int]) -> None:
    log.db.conn.executemany("UPDATE wishes SET closed_by = NULL, granted = 0 WHERE id = ?", [[id] for id in ids])


def move_to_round(log: Log, number: int) -> None:
    """After a misdeal, the next deal, which all waiting wishes were made for, has the misdealt round's number."""
    log.db.execute(f"UPDATE wishes SET round = min(round, ?) WHERE {_WAITING}", [number, log.id])


def forget_people_after(log: Log, last: int) -> None:
    """Deletes the seats and wishes of higher ids. Whoever joins next gets the id of an undone join, not its phone."""
    for kept_in in ("claims", "wishes"):
        log.db.execute(f"DELETE FROM {kept_in} WHERE evening = ? AND person > ?", [log.id, last])
