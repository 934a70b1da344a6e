"""What each decision cost: worked out once, away from the tap, and kept as a cache that may be emptied at any time."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from functools import cache

import msgspec

from companion.evening import skill
from companion.game.ranking import Outcome
from companion.game.refusal import Refused
from companion.store.database import writing
from companion.store.log import packing, rows
from companion.store.log.entries import Log
from companion.store.taps import codec

_Review = list[skill.Played]
_SAVED_AT_ONCE = 100


@cache
def _layout() -> str:
    """The schema that reviews are packed against, so that one saved in another layout cannot be misread."""
    return codec.encode(msgspec.json.schema(_Review))


def catch_up(log: Log) -> None:
    last = log.db.execute("SELECT max(seq) FROM reviews WHERE evening = ?", [log.id]).fetchone()[0] or 0
    query = "SELECT seq, told FROM entries WHERE evening = ? AND seq > ? AND number AND NOT undone ORDER BY seq LIMIT ?"
    while batch := log.db.execute(query, [log.id, last, _SAVED_AT_ONCE]).fetchall():
        fresh = {}
        try:
            for seq, told in batch:
                fresh[seq] = _review(told)
        finally:
            # Also if the analyser was too busy to finish.
            if fresh:
                _save(log, fresh)
        last = batch[-1][0]


def reports(log: Log) -> dict[int, skill.Report]:
    """Each person's report of skill, over every round as it now stands."""
    found = log.db.execute(
        """SELECT seq, told, seats FROM entries LEFT JOIN reviews USING (evening, seq) WHERE evening = :id AND seq IN (
            SELECT max(seq) FROM entries INDEXED BY records
            WHERE evening = :id AND number IS NOT NULL AND NOT undone GROUP BY number
        ) ORDER BY number""",
        {"id": log.id},
    ).fetchall()
    return skill.add_up(seat for review in _reviews(log, found).values() for seat in review)


def of_entries(log: Log, seqs: Collection[int]) -> dict[int, _Review]:
    """The review of the round that each of these entries settled."""
    found = log.db.execute(
        f"""SELECT seq, told, seats FROM entries LEFT JOIN reviews USING (evening, seq)
        WHERE evening = ? AND seq IN ({", ".join("?" * len(seqs))})""",
        [log.id, *seqs],
    ).fetchall()
    return _reviews(log, found)


def _reviews(log: Log, found: list[tuple[int, bytes, bytes | None]]) -> dict[int, _Review]:
    """By entry: the review that was kept, or else a new one."""
    reviews, fresh = {}, {}
    try:
        for seq, told, kept in found:
            review = _unpacked(kept)
            if review is None:
                review = fresh[seq] = _review(told)
            reviews[seq] = review
    finally:
        # Also if the analyser was too busy to finish. On a full disk they are worked out again next time.
        with suppress(sqlite3.OperationalError):
            if fresh:
                _save(log, fresh)
    return reviews


def _unpacked(packed: bytes | None) -> _Review | None:
    with suppress(msgspec.DecodeError):
        return codec.decode(packing.unpack(packed, _layout()), _Review) if packed else None
    return None


def _review(told: bytes) -> _Review:
    """Reviews a round's decisions. Empty if today's referee would settle it otherwise, or refuse it."""
    record = rows.told_in(told).record
    if record and not any(result.hands[0].outcome is Outcome.RECORDED for result in record.results):
        with suppress(Refused):
            return skill.review_round(record)
    return []


def _save(log: Log, reviews: dict[int, _Review]) -> None:
    packed = [[log.id, seq, packing.pack(codec.encode(review), _layout())] for seq, review in reviews.items()]
    with writing(log.db):
        log.db.conn.executemany("INSERT OR REPLACE INTO reviews SELECT id, ?2, ?3 FROM evenings WHERE id = ?1", packed)
