"""Every set of cards that has not gone over 21, as rows of shared tables. Column `c` is the card worth `c + 1`."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

ACE, TEN = 0, 9
CARDS = range(10)
ONE_CARD: Ints = np.eye(10, dtype=np.int64)
_WORTH = np.arange(1, 11)
_DIGITS = 32 ** np.arange(10, dtype=np.int64)  # a hand's key is its counts read as one number


def _every_hand() -> Ints:
    hands = np.zeros((1, 10), dtype=np.int64)
    for card in CARDS:
        rows, copies = np.nonzero((hands @ _WORTH)[:, None] + np.arange(22) * _WORTH[card] <= 21)
        hands = hands[rows] + copies[:, None] * ONE_CARD[card]
    return hands[np.argsort(hands.sum(axis=1), kind="stable")]


COUNTS = _every_hand()
SIZE: Ints = COUNTS.sum(axis=1)
_HARD = COUNTS @ _WORTH
SOFT: Flags = (COUNTS[:, ACE] > 0) & (_HARD <= 11)
TOTAL: Ints = _HARD + 10 * SOFT
BLACKJACK: Flags = (SIZE == 2) & (TOTAL == 21)
NO_HAND = len(COUNTS)
LAYERS = [slice(start, stop) for start, stop in pairwise(np.searchsorted(SIZE, np.arange(23)).tolist())]
"""The rows that hold 0, 1, 2, … cards."""

_KEYS = COUNTS @ _DIGITS
_BY_KEY = np.argsort(_KEYS)


def _rows_of(keys: Ints) -> Ints:
    rows = _BY_KEY[np.searchsorted(_KEYS[_BY_KEY], keys) % NO_HAND]
    return np.where(_KEYS[rows] == keys, rows, NO_HAND)


WITH_CARD = _rows_of(_KEYS[:, None] + _DIGITS)
"""The row after drawing each card; NO_HAND for a bust."""
_WITHOUT_CARD = _rows_of(_KEYS[:, None] - _DIGITS)


def row_of(cards: Iterable[int]) -> int:
    row = 0
    for card in cards:
        row = int(WITH_CARD[row, card])
    return row


def card_name(card: int) -> str:
    return "A" if card == ACE else str(card + 1)


def hands_where(rule: Callable[[int, bool], bool]) -> Flags:
    """Asks a house rule about each hand's total and softness."""
    answers = np.array([[rule(points, soft) for soft in (False, True)] for points in range(22)])
    return np.asarray(answers[TOTAL, SOFT.astype(np.int64)])


def count_orders(starts: Floats, draws: Flags) -> Floats:
    """In how many orders each hand is reached from `starts`, drawing only where `draws`. Each column is one case."""
    orders = starts.copy()
    drawing = np.zeros((NO_HAND + 1, starts.shape[1]))
    for layer in LAYERS:
        orders[layer] += drawing[_WITHOUT_CARD[layer].T].sum(axis=0)
        drawing[layer] = orders[layer] * draws[layer]
    return orders
