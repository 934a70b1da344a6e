"""Stakes and skips from phones. They wait outside the log, so they move no revision under the scorekeeper's queue.

`append` and `undo` stand in for the log's own. A deal takes the waiting wishes into the log just before it, and
undoing that deal sets them waiting again, so that an Undo is never spent on one.
"""

import time
from collections.abc import Iterable

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.phones import wishes as wishing
from companion.evening.phones.wishes import Wish
from companion.evening.table import Presence, Table
from companion.store.database import Database
from companion.store.log.entries import Log, State

_WAITING = "evening = ? AND closed_by IS NULL"
_MOST_KEPT_FOR_A_PERSON = 100


def waiting(log: Log, waited: float = 0) -> dict[int, Wish]:
    """By id, oldest first; without those made in the last `waited` seconds."""
    query = f"SELECT id, at, person, spot, value, round FROM wishes WHERE {_WAITING} ORDER BY id"
    rows = log.db.execute(query, [log.id])
    return {id: Wish(*rest) for id, at, *rest in rows if not waited or at <= time.time() - waited}


def stamp(log: Log) -> str:
    """Changes whenever the waiting wishes do, and is empty while there are none."""
    count, newest = log.db.execute(f"SELECT count(*), max(id) FROM wishes WHERE {_WAITING}", [log.id]).fetchone()
    return f"+{count}.{newest}" if count else ""


def overlay(log: Log, state: State) -> State:
    """The state as screens show it: as it will be dealt. It is never to be appended to."""
    return state._replace(table=wishing.grant(state.table, waiting(log).values()).table)


def add(log: Log, table: Table, person: int, spot: int | None, value: int) -> None:
    """Refused if it could not be granted as things stand. Must be called inside `database.writing`."""
    wish = Wish(person, spot, value, wishing.next_number(table))
    outcome = wishing.grant(wishing.as_if_between_rounds(table), [*waiting(log).values(), wish])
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


def append(
    log: Log, state: State, action: do.Action, tap: str | None = None, seen: int | None = None, waited: float = 0
) -> State:
    """`waited` is the seconds since the finger fell: wishes made since then came too late for it.

    If the action is refused, nothing has been written.
    """
    if isinstance(action, do.Misdeal):
        state = log.append(state, action, tap, seen)
        # The next deal, which they were all made for, now has this round's number.
        log.db.execute(f"UPDATE wishes SET round = min(round, ?) WHERE {_WAITING}", [state.table.number, log.id])
        return state
    wishes = waiting(log, waited)
    if not wishes:
        return log.append(state, action, tap, seen)
    granted, closed = _bearing_on(log, state.table, action, list(wishes.values()))
    seen = seen or state.revision
    for wish in granted:
        state = log.append(state, wish.action, None, seen)
    state = log.append(state, action, tap, seen)
    for id, wish in reversed(wishes.items()):
        if wish in closed:
            query = "UPDATE wishes SET closed_by = ?, granted = ? WHERE id = ?"
            log.db.execute(query, [state.revision, wish in granted, id])
            granted = [other for other in granted if other != wish]
    return state


def undo(log: Log, state: State, tap: str | None = None, seen: int | None = None) -> tuple[State, do.Action]:
    """Takes back the scorekeeper's last entry, and with it those that it made of wishes."""
    last = "SELECT seq FROM entries WHERE evening = :id AND NOT undone ORDER BY seq DESC LIMIT 1"
    query = f"SELECT id, granted FROM wishes WHERE evening = :id AND closed_by = ({last})"
    closed = log.db.execute(query, {"id": log.id}).fetchall()
    seen, undone = seen or state.revision, []
    # The tap names the last of these entries, so that a device that sends it again is not taken to be behind.
    for name in [None for _id, granted in closed if granted] + [tap]:
        state, action = log.undo(state, name, seen)
        undone.append(action)
    for id, _granted in closed:
        log.db.execute("UPDATE wishes SET closed_by = NULL, granted = 0 WHERE id = ?", [id])
    if isinstance(undone[0], do.Join):
        _forget_strangers(log, state.table.names)
    return state, undone[0]


def _bearing_on(log: Log, table: Table, action: do.Action, wishes: list[Wish]) -> tuple[list[Wish], list[Wish]]:
    """Those to be entered before the action, and those that wait no longer after it."""
    if table.on_felt is None and isinstance(action, do.Deal | do.InRound):
        due = wishing.due(table, wishes)
        # Whoever is given a result has played after all.
        marked = action.person if isinstance(action, do.Mark) else None
        outcome = wishing.grant(table, (wish for wish in due if (wish.person, wish.spot) != (marked, None)))
        deals = apply.apply(outcome.table, action, log.record).table.deals != table.deals
        return (outcome.granted, due) if deals else ([], [])
    overruled = [] if table.correction else [wish for wish in wishes if wishing.overrules(table, action, wish)]
    if isinstance(action, do.SetPresence) and action.presence is Presence.PLAYING:
        # The screen shows them skipping. The log must say so too before it can bring them back.
        return wishing.grant(table, overruled).granted, overruled
    return [], overruled


def _forget_strangers(log: Log, people: Iterable[int]) -> None:
    """The next to join gets the id of someone whose joining was undone, and must not get their phone."""
    for kept_in in ("claims", "wishes"):
        log.db.execute(f"DELETE FROM {kept_in} WHERE evening = ? AND person > ?", [log.id, max(people)])
