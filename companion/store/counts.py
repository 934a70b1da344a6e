"""The counts of the piles in an evening's history."""

from companion.evening import events
from companion.store import history
from companion.store.log import Log


def totals_at_counts(log: Log) -> list[tuple[int, history.Totals]]:
    """The totals after each count of all the piles, with the number of the last round entered before it."""
    rows = log.db.execute(
        "SELECT seq, number FROM entries WHERE evening = ? AND seq > 1 AND told IS NOT NULL AND NOT undone"
        " ORDER BY seq",
        [log.id],
    ).fetchall()
    counts, last_round = [], 0
    for seq, number in rows:
        if number is not None:
            last_round = max(last_round, number)
            continue
        [moment] = history.oldest_first(log, seq - 1, count=1)
        if any(isinstance(event, events.Counted) for event in moment.events):
            counts.append((last_round, moment.totals))
    return counts
