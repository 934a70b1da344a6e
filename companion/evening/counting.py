"""What a count of the piles can lead to."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import piles
from companion.evening.table import Table
from companion.game.moves import Entry


class Mismatch(NamedTuple):
    counted: int
    surplus: int
    ways: tuple[do.Difference, ...]  # the likeliest first
    is_usual: bool  # nothing was entered and the house banks, so the difference is only what the house won or lost
    house: int  # what the house pile has gained over the evening, if it takes the difference

    @property
    def expected(self) -> int:
        return self.counted - self.surplus


def mismatch(table: Table, counted: Mapping[int, int]) -> Mismatch | None:
    surplus = piles.surplus(table, counted)
    if not surplus:
        return None
    has_house = not table.rules.dealer_banks
    ways = (do.Difference.HOUSE, do.Difference.SHARE) if has_house else (do.Difference.SHARE,)
    house = sum(person.handed - person.pile for person in table.people) - surplus
    return Mismatch(sum(counted.values()), surplus, ways, has_house and table.entry is Entry.NONE, house)


def ends_with_a_count(table: Table) -> bool:
    return table.entry is Entry.NONE and not table.ended
