"""How the dealer's hand ends, for an up card and whatever has left the shoe."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from companion.game.rules import Rules
from companion.odds import hands
from companion.odds.hands import CARDS, COUNTS, NO_HAND, ONE_CARD, Floats, Ints
from companion.odds.shoe import full_shoe

OUTCOMES = ("17", "18", "19", "20", "21", "blackjack", "bust")
BLACKJACK, BUST = 5, 6

_LOG_OF_ZERO = -1000.0  # finite, so that it survives a product with 0; its exponential is exactly 0
_BLOCK = 64  # rows at a time, so that the matrix of chances stays in the processor's cache


@dataclass(frozen=True)
class Finishes:
    """The sets of cards on which the dealer stands, up card left out. Busting is whatever chance remains."""

    drawn: Ints
    by_outcome: Floats  # in how many orders each finish can fall, in the column of its outcome
    # A chance is a product of factors "count of `factor_of`, less `factor_less`"; `powers` says which a finish has.
    factor_of: Ints
    factor_less: Ints
    powers: Floats

    def order_chances(self, left: Ints) -> Floats:
        """For each row of cards left, the chance of each finish in one order: in logarithms, one matrix product."""
        factors = _with_total(left)[:, self.factor_of] - self.factor_less
        logs = np.where(factors > 0, np.log(np.maximum(factors, 1)), _LOG_OF_ZERO)
        chances: Floats = logs @ self.powers
        return np.exp(chances, out=chances)


def _with_total(counts: Ints) -> Ints:
    return np.column_stack([counts, counts.sum(axis=1)])


@lru_cache(maxsize=2)
def finishes(hits_soft_17: bool) -> tuple[Finishes, ...]:
    """One for each up card."""
    draws = hands.hands_where(Rules(dealer_hits_soft_17=hits_soft_17).dealer_draws_on)
    starts = np.zeros((NO_HAND, 10))
    starts[hands.WITH_CARD[0], CARDS] = 1
    orders = hands.count_orders(starts, draws[:, None]) * ~draws[:, None]
    return tuple(_finishes_from(up, orders[:, up]) for up in CARDS)


def _finishes_from(up: int, orders: Floats) -> Finishes:
    rows = np.flatnonzero(orders)
    drawn = COUNTS[rows] - ONE_CARD[up]
    outcome = np.where(hands.BLACKJACK[rows], BLACKJACK, hands.TOTAL[rows] - 17)
    counts = _with_total(drawn)
    factor_of, factor_less = np.nonzero(np.arange(counts.max()) < counts.max(axis=0)[:, None])
    divides = factor_of == len(CARDS)
    powers = (counts[:, factor_of] > factor_less) * np.where(divides, -1.0, 1.0)
    by_outcome = np.eye(len(OUTCOMES))[outcome] * orders[rows, None]
    return Finishes(drawn, by_outcome, factor_of, factor_less, np.ascontiguousarray(powers.T))


def blocks(rows: Ints) -> list[Ints]:
    return [rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK)]


@lru_cache(maxsize=2)
def outcome_chances(decks: int, hits_soft_17: bool) -> Floats:
    """By up card, player's hand and outcome. Hands that the shoe cannot deal have zeros."""
    chances = np.zeros((10, NO_HAND, len(OUTCOMES)))
    for up, ends in enumerate(finishes(hits_soft_17)):
        left = full_shoe(decks) - ONE_CARD[up] - COUNTS
        possible = np.flatnonzero((left >= 0).all(axis=1))
        for rows in blocks(possible):
            chances[up, rows] = ends.order_chances(left[rows]) @ ends.by_outcome
        chances[up, possible, BUST] = 1 - chances[up, possible].sum(axis=1)
    return chances
