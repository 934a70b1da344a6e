"""Reads the log back as a story: rounds, what happened between them, and the totals after each."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from companion.evening.events import Event
from companion.evening.records import Record
from companion.store import codec
from companion.store.log import Log

_IN_HISTORY = "evening = ? AND (number IS NOT NULL OR words != '') AND NOT undone"


@dataclass(frozen=True)
class Balance:
    id: int
    chips: Fraction
    handed: int


@dataclass(frozen=True)
class Totals:
    """The part of a snapshot that a running total needs."""

    people: tuple[Balance, ...]
    house: Fraction

    def of(self, person_id: int) -> Balance | None:
        return next((balance for balance in self.people if balance.id == person_id), None)


class Moment(NamedTuple):
    seq: int
    at: str
    events: tuple[Event, ...]
    record: Record | None
    totals: Totals


def _totals(snapshot: str) -> Totals:
    table = codec.decode_snapshot(snapshot)[0]
    return Totals(tuple(Balance(p.id, p.chips, p.handed) for p in table.people), table.house)


def _moments(log: Log, clause: str, *parameters: int) -> Iterator[Moment]:
    query = f"SELECT seq, at, words, record, snapshot FROM entries INDEXED BY history WHERE {_IN_HISTORY} {clause}"
    for seq, at, words, record, snapshot in log.db.execute(query, [log.id, *parameters]):
        yield Moment(seq, at, codec.load(words) or (), codec.load(record), _totals(snapshot))


def latest(log: Log, count: int, before: int) -> list[Moment]:
    return list(_moments(log, "AND seq < ? ORDER BY seq DESC LIMIT ?", before, count))


def oldest_first(log: Log, after: int = 0, count: int = -1) -> Iterator[Moment]:
    return _moments(log, "AND seq > ? ORDER BY seq LIMIT ?", after, count)


def running_totals(log: Log, every: int) -> list[tuple[int, Totals]]:
    """The totals as they stood at the start, and after every `every`th round was settled."""
    rows = log.db.execute(
        """SELECT coalesce(number, 0), snapshot FROM entries WHERE evening = :id AND seq IN (
            SELECT min(seq) FROM entries INDEXED BY records
            WHERE evening = :id AND number IS NOT NULL AND NOT undone AND number % :every = 0 GROUP BY number
            UNION SELECT 1
        ) ORDER BY seq""",
        {"id": log.id, "every": every},
    )
    return [(number, _totals(snapshot)) for number, snapshot in rows]
