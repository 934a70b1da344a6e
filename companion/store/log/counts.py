"""The counts of the piles in an evening's history."""

from companion.evening import events
from companion.store.log import history
from companion.store.log.entries import Log


def last_counted(log: Log) -> dict[int, int]:
    """Each person's pile as it was typed at the latest count of all the piles, or of theirs alone since."""
    rows = log.db.execute(
        "SELECT seq FROM entries WHERE evening = ? AND seq > 1 AND told IS NOT NULL AND number IS NULL AND NOT undone"
        " ORDER BY seq DESC",
        [log.id],
    ).fetchall()
    piles: dict[int, int] = {}
    for (seq,) in rows:
        [moment] = history.oldest_first(log, seq - 1, count=1)
        for event in moment.events:
            if isinstance(event, events.Recounted):
                piles.setdefault(event.person, event.pile)
            elif isinstance(event, events.Counted):
                return dict(event.piles) | piles
    return piles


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
