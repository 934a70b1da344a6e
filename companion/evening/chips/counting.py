"""What a count of the piles can lead to."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.chips import piles
from companion.evening.table import Table
from companion.game.moves import WayOfEntry


class Colour(StrEnum):
    WHITE = auto()
    RED = auto()
    BLUE = auto()
    GREEN = auto()
    BLACK = auto()
    YELLOW = auto()
    ORANGE = auto()
    PURPLE = auto()


ByColour = Mapping[Colour, int]


def by_colour(values: ByColour, numbers: ByColour) -> int:
    """What a pile with these numbers of each colour comes to. A colour with no value counts nothing."""
    return sum(value * numbers.get(colour, 0) for colour, value in values.items())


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
    house = piles.in_the_house_pile(table) - piles.gained(table, counted)
    return Mismatch(sum(counted.values()), surplus, ways, has_house and table.entry is WayOfEntry.NONE, house)


def ends_with_a_count(table: Table) -> bool:
    return table.entry is WayOfEntry.NONE and not table.ended
