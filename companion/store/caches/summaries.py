"""Each evening in brief, kept beside the revision that it was made from: a cache that may be emptied at any time."""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

import babel
import msgspec

from companion.evening.groups.summary import Past, Summary, summarise
from companion.odds import worker
from companion.odds.answers import Mistake
from companion.store.caches import reviews
from companion.store.database import Database, writing
from companion.store.evenings import catalogue
from companion.store.log.entries import Log
from companion.store.taps import codec


class Moves(NamedTuple):
    """One person's decisions."""

    decisions: int
    mistakes: dict[Mistake, int]

    @property
    def best(self) -> int:
        return self.decisions - sum(self.mistakes.values())

    @property
    def commonest(self) -> tuple[Mistake, int] | None:
        return max(self.mistakes.items(), key=lambda each: each[1], default=None)


_MovesByPerson = dict[int, Moves]


@cache
def _kind(layout: Any) -> str:
    """The cache's key for this type. It changes with the classes and with Babel, so nothing old is misread."""
    return sha256(msgspec.json.encode([msgspec.json.schema(layout), babel.__version__])).hexdigest()[:8]


def newest_first(db: Database, group: str | None = None, limit: int = -1) -> list[Past]:
    """The summaries of one group's evenings, or else of every evening, samples too."""
    found = db.execute(
        """SELECT id, started, sample, coalesce(title, ''), in_group, season, summary FROM evenings
        JOIN heads ON heads.evening = id LEFT JOIN captions ON captions.evening = id
        LEFT JOIN placings ON placings.evening = id
        LEFT JOIN summaries ON summaries.evening = id AND kind = :kind AND summaries.revision = heads.revision
        WHERE :group IS NULL OR in_group = :group ORDER BY position DESC LIMIT :limit""",
        {"kind": _kind(Summary), "group": group, "limit": limit},
    ).fetchall()
    fresh = refresh(db, [row[0] for row in found if row[-1] is None])
    return [
        Past(id, datetime.fromisoformat(started), bool(sample), title, in_group, season, summary)
        for id, started, sample, title, in_group, season, kept in found
        if (summary := codec.decode(kept, Summary) if kept else fresh.get(id))
    ]


def refresh(db: Database, ids: Iterable[str]) -> dict[str, Summary]:
    made = {
        id: (state.revision, summarise(state.table, not state.table.ended and catalogue.has_been_ended(db, id)))
        for id, state in catalogue.states(db, ids).items()
    }
    _save(db, Summary, made)
    return {id: summary for id, (_, summary) in made.items()}


def catch_up(log: Log) -> None:
    """Caches an ended evening's summary and decisions, so that the next page finds them ready."""
    state = catalogue.states(log.db, [log.id]).get(log.id)
    if state and state.table.ended:
        _save(log.db, Summary, {log.id: (state.revision, summarise(state.table))})
        _save(log.db, _MovesByPerson, {log.id: _count_moves(log)})


def moves(db: Database, seats: Mapping[str, Iterable[int]], seconds: float) -> tuple[Moves, int]:
    """The decisions of these people of these evenings, and how many evenings there was no time to review."""
    query = "SELECT evening, summary FROM summaries JOIN heads USING (evening, revision) WHERE kind = ?"
    kept = db.execute(query, [_kind(_MovesByPerson)]).fetchall()
    known = {id: codec.decode(text, _MovesByPerson) for id, text in kept if id in seats}
    fresh, deadline = {}, time.monotonic() + seconds
    with suppress(worker.Busy), worker.time_limit(seconds):
        for id in seats:
            if id not in known and time.monotonic() < deadline:
                fresh[id] = _count_moves(Log(db, id))
                known[id] = fresh[id][1]
    _save(db, _MovesByPerson, fresh)
    own = [known[id][person] for id in known for person in seats[id] if person in known[id]]
    mistakes = sum((Counter(each.mistakes) for each in own), Counter[Mistake]())
    return Moves(sum(each.decisions for each in own), mistakes), len(seats) - len(known)


def _count_moves(log: Log) -> tuple[int, _MovesByPerson]:
    revision, reports = log.revision(), reviews.reports(log)
    return revision, {
        person: Moves(report.decisions, dict(Counter(slip.kind for _, slip in report.slips)))
        for person, report in reports.items()
    }


def _save(db: Database, layout: Any, made: Mapping[str, tuple[int, object]]) -> None:
    rows = [[id, _kind(layout), revision, codec.encode(value)] for id, (revision, value) in made.items()]
    query = "REPLACE INTO summaries SELECT evening, ?2, ?3, ?4 FROM heads WHERE evening = ?1 AND revision = ?3"
    if rows:
        # On a full disk they are worked out again next time.
        with suppress(sqlite3.OperationalError), writing(db):
            db.conn.executemany(query, rows)
