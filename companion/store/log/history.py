"""Reads the log back as a story: rounds, what happened between them, and the totals after each."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.evening.events import Event
from companion.evening.records import Record
from companion.store.formats.moments import Balance, Totals
from companion.store.log import rows
from companion.store.log.entries import Log

__all__ = ["Balance", "Totals"]


class Moment(NamedTuple):
    seq: int
    at: str
    events: tuple[Event, ...]
    record: Record | None
    totals: Totals


def _moments(log: Log, clause: str, *parameters: int) -> Iterator[Moment]:
    query = "SELECT seq, at, utc_offset, told FROM entries WHERE evening = ? AND told IS NOT NULL AND NOT undone"
    for seq, at, utc_offset, told in log.db.execute(f"{query} {clause}", [log.id, *parameters]):
        yield Moment(seq, rows.time_of(at, utc_offset), *rows.told_in(told))


def latest(log: Log, count: int, before: int) -> list[Moment]:
    return list(_moments(log, "AND seq > 1 AND seq < ? ORDER BY seq DESC LIMIT ?", before, count))


def oldest_first(log: Log, after: int = 0, count: int = -1) -> Iterator[Moment]:
    return _moments(log, "AND seq > ? ORDER BY seq LIMIT ?", max(after, 1), count)


def running_totals(log: Log, every: int) -> list[tuple[int, Totals]]:
    """The totals as they stood at the start, and after every `every`th round was settled."""
    found = log.db.execute(
        """SELECT coalesce(number, 0), told FROM entries WHERE evening = :id AND seq IN (
            SELECT min(seq) FROM entries INDEXED BY records
            WHERE evening = :id AND number IS NOT NULL AND NOT undone AND number % :every = 0 GROUP BY number
            UNION SELECT 1
        ) ORDER BY seq""",
        {"id": log.id, "every": every},
    )
    return [(number, rows.told_in(told).totals) for number, told in found]
