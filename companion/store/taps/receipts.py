"""What the log does not say about taps: which made no entry, and who made the latest entries.

A request can arrive twice, and the second copy long after the first. So every tap's first outcome is kept.
"""

from enum import Enum
from typing import NamedTuple

from companion.store.log.entries import Log


class WhyNoEntry(Enum):
    """Why a tap made no entry. The values are stored, and sent to the browser."""

    PASSED = "passed"  # a Stand from habit, or a tap taken back before it arrived
    MEANINGLESS = "meaningless"  # a key of the keyboard that has no meaning in this way of entry
    NOTHING_SAID = "nothing-said"  # a Settle with nothing marked, such as the second of two
    REFUSED = "refused"
    MOVED = "moved"  # someone else had moved the table
    RIVAL = "rival"  # another device was keeping score
    REVOKED = "revoked"  # made before the device was paired again


class Receipt(NamedTuple):
    outcome: WhyNoEntry
    revision: int


def find(log: Log, tap: str) -> Receipt | None:
    query = "SELECT outcome, revision FROM receipts WHERE evening = ? AND tap = ?"
    row = log.db.execute(query, [log.id, tap]).fetchone()
    return Receipt(WhyNoEntry(row[0]), row[1]) if row else None


def keep(log: Log, tap: str, outcome: WhyNoEntry, revision: int) -> None:
    log.db.execute("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)", [log.id, tap, outcome.value, revision])


def last_by_others(log: Log, device: str, revision: int) -> int:
    """The latest revision, up to this one, that the device is not known to have made itself."""
    query = "SELECT since FROM streaks WHERE evening = ? AND device = ? AND through >= ?"
    row = log.db.execute(query, [log.id, device, revision]).fetchone()
    return min(int(row[0]), revision) if row else revision


def credit(log: Log, device: str, since: int, through: int) -> None:
    """Notes that this device made every entry after `since`, up to `through`."""
    log.db.execute(
        "INSERT INTO streaks VALUES (?, ?, ?, ?) ON CONFLICT (evening) DO UPDATE"
        " SET device = excluded.device, since = excluded.since, through = excluded.through"
        " WHERE excluded.through > through",
        [log.id, device, last_by_others(log, device, since), through],
    )
