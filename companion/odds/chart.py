"""The strategy chart: the best play for each total and pair against each up card."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from companion.odds import hands
from companion.odds.analysis import TWO_CARD_HANDS, Analysis, Play
from companion.odds.hands import ACE, COUNTS, NO_HAND, ONE_CARD, SIZE, SOFT, TOTAL
from companion.odds.shoe import full_shoe, order_chances

UP_CARDS = (*range(1, 10), ACE)
"""2 to 10, then the ace, as every chart prints them."""
UP_CARD_NAMES = tuple(map(hands.card_name, UP_CARDS))
_LETTERS = {Play.STAND: "S", Play.HIT: "H", Play.DOUBLE: "D", Play.SPLIT: "P", Play.SURRENDER: "R"}


class Kind(StrEnum):
    HARD = auto()
    SOFT = auto()
    PAIR = auto()


class Cell(NamedTuple):
    """A double or a surrender comes with what to do when it is no longer open."""

    play: Play
    otherwise: Play | None = None

    @property
    def code(self) -> str:
        return _LETTERS[self.play] + (_LETTERS[self.otherwise].lower() if self.otherwise else "")

    @property
    def words(self) -> str:
        return f"{self.play}, else {self.otherwise}" if self.otherwise else self.play


Row = tuple[Cell, ...]
Chart = dict[Kind, dict[str, Row]]


def strategy_chart(analysis: Analysis) -> Chart:
    pairs = UP_CARDS if analysis.splits else ()
    return {
        Kind.HARD: {str(total): total_row(analysis, total, soft=False) for total in range(5, 21)},
        Kind.SOFT: {str(total): total_row(analysis, total, soft=True) for total in range(13, 21)},
        Kind.PAIR: {hands.card_name(card): _row(analysis, [(card, card)], may_split=True) for card in pairs},
    }


def total_row(analysis: Analysis, total: int, soft: bool) -> Row:
    """For the two-card hands that are not pairs; a total that only a pair can make is that pair, unsplit."""
    rows = {cards: hands.row_of(cards) for cards in TWO_CARD_HANDS}
    matching = [cards for cards, row in rows.items() if TOTAL[row] == total and SOFT[row] == soft]
    return _row(analysis, [cards for cards in matching if cards[0] != cards[1]] or matching, may_split=False)


def _row(analysis: Analysis, dealt: Sequence[tuple[int, int]], may_split: bool) -> Row:
    cells = []
    for up in UP_CARDS:
        worth: dict[Play, float] = defaultdict(float)
        for cards in dealt:
            for play, value in analysis.plays(cards, up).items():
                if may_split or play is not Play.SPLIT:
                    worth[play] += analysis.chance_dealt(cards, up) * value
        cells.append(_best(worth))
    return tuple(cells)


def _best(worth: dict[Play, float]) -> Cell:
    best, *others = sorted(worth, key=lambda play: -worth[play])
    fallbacks = {Play.DOUBLE: (Play.HIT, Play.STAND), Play.SURRENDER: (Play.HIT, Play.STAND, Play.SPLIT)}
    return Cell(best, next((play for play in others if play in fallbacks.get(best, ())), None))


def long_hand_rows(analysis: Analysis, size: int, soft: bool) -> dict[int, Row]:
    """Hit or stand for each total of `size` cards, averaged over its hands by how often best play reaches them."""
    advantage = analysis.values.hit - analysis.values.stand
    dealt = (SIZE == 2) * np.where(COUNTS.max(axis=1) == 2, 1.0, 2.0)
    # A trace of every other route gives an answer for totals that best play never reaches.
    starts = dealt[:, None].repeat(10, axis=1)
    orders = hands.count_orders(starts, advantage.T > 0) + 1e-6 * hands.count_orders(
        starts, np.ones((NO_HAND, 1), bool)
    )
    result = {}
    wanted = (size == SIZE) & (soft == SOFT) & (TOTAL < 21)
    for total in np.unique(TOTAL[wanted]).tolist():
        rows = np.flatnonzero(wanted & (total == TOTAL))
        cells = []
        for up in UP_CARDS:
            chances = orders[rows, up] * order_chances(full_shoe(analysis.decks) - ONE_CARD[up], COUNTS[rows])
            cells.append(Cell(Play.HIT if chances @ advantage[up, rows] >= 0 else Play.STAND))
        result[total] = tuple(cells)
    return result
