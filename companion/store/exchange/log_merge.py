"""An evening's log as a version that `versions` can compare, and taking over another copy's entries.

An entry's mark covers its time, its action and the entries before it. The opening has none, since every copy shares it.
Nor has an entry that moves a debt: each folder makes those for itself, from the carries.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from companion.evening import actions as do
from companion.evening.import_report import Part, Played
from companion.evening.money import debts
from companion.store.database import Database, now
from companion.store.exchange import versions
from companion.store.exchange.versions import Dropped, Version
from companion.store.formats.actions import LOGGED
from companion.store.formats.tables import ORDERS
from companion.store.log import rows
from companion.store.log.entries import Log
from companion.store.log.rows import Row, Rows

_CLOSING = (do.End, do.SetKitty, do.NoteHandovers, do.WithdrawHandover)


def here(db: Database, evening: str) -> Version:
    merge = db.execute("SELECT revision FROM merges WHERE evening = ?", [evening]).fetchone()
    return _version(_rows(db, evening), versions.stored(db, evening).get(Part.ENTRIES, {}), merge[0] if merge else 0)


def of_file(copy: Rows, dropped: Dropped) -> Version:
    return _version(copy.entries, dropped, 0)


def save(db: Database, evening: str, dropped: Dropped) -> None:
    """Stores the counts of dropped entries, which take the place of every Undo in the log so far."""
    versions.save(db, evening, Part.ENTRIES, dropped)
    db.execute("REPLACE INTO merges SELECT evening, revision FROM heads WHERE evening = ?", [evening])


def both(db: Database, evening: str, copy: Rows) -> tuple[Played, Played]:
    """The table and the time of the last entry, here and in the copy."""
    ours = Played(Log(db, evening).state().table, _last_time(_rows(db, evening)))
    return ours, Played(copy.table, _last_time(copy.entries))


def settled_alike(db: Database, evening: str, copy: Rows) -> bool:
    """Whether the copies differ only in when the evening was ended, or the same payments were ticked."""
    ours, theirs = (
        [
            (mark, None if isinstance(LOGGED.loads(row.action), _CLOSING) else row.at)
            for row in entries[1:]
            if row.action and not row.undone and (mark := _action_mark(row.action))
        ]
        for entries in (_rows(db, evening), copy.entries)
    )
    return ours == theirs


def take(db: Database, evening: str, copy: Rows) -> None:
    """Undoes the entries here from the first that differs, and adds the copy's. Call `save` afterwards.

    So the revision still rises, and a tap that was counted stays counted.
    """
    stored = _rows(db, evening)
    ours, theirs = [row for row in stored if not row.undone], copy.entries
    seqs, last = {1: 1}, stored[-1].seq
    for our, their in zip(ours[1:], theirs[1:], strict=False):
        if our._replace(seq=their.seq, tap=None) != their:
            break
        seqs[their.seq] = our.seq
    shared, new = len(seqs), []
    if shared < len(ours):
        first, last = ours[shared].seq, last + 1
        db.execute("UPDATE entries SET undone = 1, earlier = NULL WHERE evening = ? AND seq >= ?", [evening, first])
        new.append(rows.bare_row(last, now(), do.Undo(), None)._replace(undone=True, undoes=first))
    for seq, row in enumerate(theirs[shared:], start=last + 1):
        seqs[row.seq] = seq
        new.append(row._replace(seq=seq))
    head = copy.head
    orders = tuple(replace(order, revision=seqs[order.revision]) for order in ORDERS.loads(head.orders))
    rows.save(db, evening, rows.Head((stored + new)[-1].seq, head.current, ORDERS.dumps(orders)), *new)


def _rows(db: Database, evening: str) -> list[Row]:
    query = f"SELECT {', '.join(Row._fields)} FROM entries WHERE evening = ? ORDER BY seq"
    return list(map(Row._make, db.execute(query, [evening])))


def _last_time(entries: list[Row]) -> datetime:
    last = next(row for row in reversed(entries) if not row.undone)
    return datetime.fromisoformat(rows.time_of(last.at, last.utc_offset))


def _version(entries: Iterable[Row], dropped: Dropped, counted_to: int) -> Version:
    standing, counts = list[tuple[int, str]](), Counter(dropped)
    for row in entries:
        if row.undoes:
            while standing and standing[-1][0] >= row.undoes:
                counts[standing.pop()[1]] += row.seq > counted_to
        elif row.seq > 1 and (action := _action_mark(row.action)):
            standing.append((row.seq, versions.mark_of([standing[-1][1] if standing else "", row.at, action])))
    return Version({mark: seq for seq, mark in standing}, +counts)


@lru_cache(maxsize=1024)
def _action_mark(stored: str | None) -> str | None:
    action = LOGGED.loads(stored) if stored else None
    moves_a_debt = isinstance(action, do.Action) and debts.moves_a_debt(action)
    return None if action is None or moves_a_debt else versions.mark_of(LOGGED.write(action))
