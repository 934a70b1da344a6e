"""Reads the log as a history: rounds, what happened between them, and the totals after each."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.evening.events import Counted, Event, Recounted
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


def _between_rounds(log: Log) -> list[Moment]:
    return list(_moments(log, "AND seq > 1 AND number IS NULL ORDER BY seq"))


def latest(log: Log, count: int, before: int) -> list[Moment]:
    return list(_moments(log, "AND seq > 1 AND seq < ? ORDER BY seq DESC LIMIT ?", before, count))


def oldest_first(log: Log) -> Iterator[Moment]:
    return _moments(log, "AND seq > 1 ORDER BY seq")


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


def last_counted(log: Log) -> dict[int, int]:
    """Each person's pile as it was typed at the latest count of all the piles, or of theirs alone since."""
    piles: dict[int, int] = {}
    for moment in _between_rounds(log)[::-1]:
        for event in moment.events:
            if isinstance(event, Recounted):
                piles.setdefault(event.person, event.pile)
            elif isinstance(event, Counted):
                return dict(event.piles) | piles
    return piles


def totals_at_counts(log: Log) -> list[tuple[int, Totals]]:
    """The totals after each count of all the piles, with the number of the last round entered before it."""
    query = "SELECT coalesce(max(number), 0) FROM entries WHERE evening = ? AND seq < ? AND NOT undone"
    return [
        (log.db.execute(query, [log.id, moment.seq]).fetchone()[0], moment.totals)
        for moment in _between_rounds(log)
        if any(isinstance(event, Counted) for event in moment.events)
    ]
