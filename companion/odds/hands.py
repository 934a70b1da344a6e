"""Every set of cards that has not gone over 21, as rows of shared tables. Column `c` is the card worth `c + 1`."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.game.cards import Card
from companion.game.ranking import BONUSES, TRICK

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

ACE, TEN = 0, 9
CARDS = range(10)
FACES = tuple(Card)[:10]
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


def numbered(cards: Iterable[Card]) -> list[int]:
    return [card.points - 1 for card in cards]


def card_name(card: int) -> str:
    return FACES[card].value


_BONUS = np.zeros(NO_HAND, dtype=np.int64)
_BONUS[[row_of(numbered(bonus.cards)) for bonus in BONUSES]] = np.arange(len(BONUSES)) + 1
# No rule tells apart hands that agree in all of these, so the referee is asked about one of each class.
_TRAITS = (np.minimum(SIZE, TRICK + 1), _HARD, SOFT, _BONUS)
_, _FIRST_OF_CLASS, _CLASS = np.unique(
    np.column_stack(_TRAITS) @ _DIGITS[: len(_TRAITS)], return_index=True, return_inverse=True
)
_SAMPLES = [
    tuple(face for face, count in zip(FACES, counts, strict=True) for _ in range(count))
    for counts in COUNTS[_FIRST_OF_CLASS].tolist()
]


def tabulate(question: Callable[[tuple[Card, ...]], object]) -> NDArray[Any]:
    """The answer to `question` for every hand, by row."""
    return np.array([question(cards) for cards in _SAMPLES])[_CLASS]


def after_a_card(drawing: Floats, size: int) -> Floats:
    """For the hands of `size` cards, the sum of `drawing` over those of one card fewer that lead to them."""
    before = LAYERS[size - 1]
    padded = np.concatenate([drawing, np.zeros((1, *drawing.shape[1:]))])
    parents = np.minimum(_WITHOUT_CARD[LAYERS[size]], before.stop) - before.start
    return np.asarray(padded[parents.T].sum(axis=0))


def count_orders(starts: Floats, draws: Flags) -> Floats:
    """In how many orders each hand is reached from `starts`, drawing only where `draws`. Each column is one case."""
    orders = starts.copy()
    for size, layer in enumerate(LAYERS[:-1]):
        drawing = orders[layer] * draws[layer]
        if drawing.any():
            orders[LAYERS[size + 1]] += after_a_card(drawing, size + 1)
    return orders
