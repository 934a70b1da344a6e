"""What the watch page shows once the evening has ended: a podium, the rest, and how it went."""

from typing import NamedTuple

from companion.evening.standings import winners
from companion.evening.table import Table
from companion.store.log.entries import Log
from companion.web.evening import plot
from companion.web.evening.standings_table import Row, standings_table

_MOST_ON_THE_PODIUM = 4


class Finale(NamedTuple):
    podium: list[Row]
    others: list[Row]
    plots: list[plot.Plot]
    has_winner: bool


def finale(log: Log, table: Table) -> Finale:
    """The podium takes the first three places, or fewer where ties would overfill it. It never parts a tie."""
    rows = standings_table(table).rows
    sizes = (sum(row.place is not None and row.place <= lowest for row in rows) for lowest in (3, 2, 1))
    size = next((each for each in sizes if each <= _MOST_ON_THE_PODIUM), 0)
    return Finale(rows[:size], rows[size:], plot.draw(log, table), bool(winners(table)))
