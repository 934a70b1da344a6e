"""Which evenings a database holds, as far as it can be read, and which of them a copy lacks."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from companion.store.backups import files
from companion.store.log import rows
from companion.words.host import storage


class Held(NamedTuple):
    """An evening's start and revision. Each is None if it cannot be read."""

    started: str | None
    revision: int | None


class Gaps(NamedTuple):
    """The evenings that a copy lacks, by when they started, or by their id if that cannot be read."""

    missing: list[datetime | str]
    cut_short: list[datetime | str]

    def explain(self) -> list[str]:
        missing = [storage.left_out(self.missing)] if self.missing else []
        return missing + ([storage.cut_short(self.cut_short)] if self.cut_short else [])


def take(connection: sqlite3.Connection) -> dict[str, Held]:
    """The real evenings by id, in the order of making. Each fact is stored twice, so one damaged page hides none."""
    listed = {
        id: (started, sample)
        for id, started, sample in _readable(connection, "SELECT id, started, sample FROM evenings ORDER BY rowid")
    }
    heads = dict(_readable(connection, "SELECT evening, revision FROM heads ORDER BY rowid"))
    held = {}
    for id in [*listed, *(id for id in heads if id not in listed)]:
        started, sample = listed.get(id) or (_first_entered(connection, id), False)
        if not sample:
            held[id] = Held(started, heads.get(id) or _last_entry(connection, id))
    return held


def gaps(held: dict[str, Held], copy: files.Contents) -> Gaps:
    found = Gaps([], [])
    for id, (started, revision) in held.items():
        label = datetime.fromisoformat(started) if started else id
        if id not in copy.revisions:
            found.missing.append(label)
        elif revision is None or copy.revisions[id] < revision:
            found.cut_short.append(label)
    return found


def _first_entered(connection: sqlite3.Connection, id: str) -> str | None:
    found = _readable(connection, "SELECT at, utc_offset FROM entries WHERE evening = ? AND seq = 1", id)
    return next((rows.time_of(at, utc_offset) for at, utc_offset in found), None)


def _last_entry(connection: sqlite3.Connection, id: str) -> int | None:
    return next((seq for (seq,) in _readable(connection, "SELECT max(seq) FROM entries WHERE evening = ?", id)), None)


def _readable(connection: sqlite3.Connection, query: str, *values: str) -> Iterator[Any]:
    """The rows up to the first that is damaged."""
    with suppress(sqlite3.DatabaseError):
        yield from connection.execute(query, values)
