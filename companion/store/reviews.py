"""What each decision cost: worked out once, away from the tap, and kept."""

from companion.evening import skill
from companion.store import codec, history
from companion.store.database import writing
from companion.store.log import Log


def catch_up(log: Log) -> None:
    last = log.db.execute("SELECT max(seq) FROM reviews WHERE evening = ?", [log.id]).fetchone()[0] or 0
    while batch := list(history.oldest_first(log, last, count=100)):
        rows = [[log.id, m.seq, codec.encode(skill.review_round(m.record))] for m in batch if m.record]
        last = batch[-1].seq
        if rows:
            with writing(log.db):
                log.db.conn.executemany(
                    "INSERT OR IGNORE INTO reviews SELECT id, ?2, ?3 FROM evenings WHERE id = ?1", rows
                )


def reports(log: Log) -> dict[int, skill.Report]:
    """By person, over every round as it now stands."""
    catch_up(log)
    rows = log.db.execute(
        """SELECT seats FROM reviews WHERE evening = :id AND seq IN (
            SELECT max(seq) FROM entries INDEXED BY records
            WHERE evening = :id AND number IS NOT NULL AND NOT undone GROUP BY number
        )""",
        {"id": log.id},
    )
    return skill.add_up(seat for (seats,) in rows for seat in codec.decode(seats, list[skill.Played]))
