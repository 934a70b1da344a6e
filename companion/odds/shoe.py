"""The chances of drawing cards without putting them back."""

import numpy as np

from companion.game.rules import MOST_DECKS
from companion.odds.hands import ONE_CARD, TEN, Floats, Ints

WAYS: Floats = np.ones((52 * MOST_DECKS + 1, 53))
"""`WAYS[n, k]` is the number of ways to draw `k` of `n` cards in order: n × (n − 1) × …, to `k` factors."""
WAYS[:, 1:] = np.maximum(np.arange(len(WAYS))[:, None] - np.arange(52.0), 0).cumprod(axis=1)


def full_shoe(decks: int) -> Ints:
    return np.where(ONE_CARD[TEN], 16 * decks, 4 * decks)


def shown(up: int | None) -> Ints:
    """The dealer's cards that the players see."""
    return np.zeros(10, dtype=np.int64) if up is None else ONE_CARD[up]


def next_card_chances(left: Ints) -> Floats:
    """For each row of cards left, the chance of each card coming next."""
    return np.asarray(np.maximum(left, 0) / left.sum(axis=-1, keepdims=True))


def order_chances(shoe: Ints, drawn: Ints) -> Floats:
    """For each row of counts, the chance of drawing those cards in one given order; every order is as likely."""
    return np.asarray(WAYS[shoe, drawn].prod(axis=-1) / WAYS[shoe.sum(), drawn.sum(axis=-1)])
