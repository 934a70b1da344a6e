"""The chances of drawing cards without putting them back."""

import numpy as np

from companion.odds.hands import ONE_CARD, TEN, Floats, Ints

_LONGEST_DRAW = 21


def full_shoe(decks: int) -> Ints:
    return np.where(ONE_CARD[TEN], 16 * decks, 4 * decks)


def shown(up: int | None) -> Ints:
    """The dealer's cards that the players see."""
    return np.zeros(10, dtype=np.int64) if up is None else ONE_CARD[up]


def next_card_chances(left: Ints) -> Floats:
    """For each row of cards left, the chance of each card coming next."""
    return np.asarray(np.maximum(left, 0) / left.sum(axis=-1, keepdims=True))


def ways_to_draw(held: Ints) -> Floats:
    """A last axis `k` of held × (held − 1) × …, to `k` factors."""
    factors = np.maximum(held[..., None] - np.arange(-1.0, _LONGEST_DRAW), 0)
    factors[..., 0] = 1
    return factors.cumprod(axis=-1)


def order_chances(shoe: Ints, drawn: Ints) -> Floats:
    """For each row of counts, the chance of drawing those cards in one given order; every order is as likely."""
    ways = ways_to_draw(shoe)[np.arange(10), drawn].prod(axis=-1)
    return np.asarray(ways / ways_to_draw(np.asarray(shoe.sum()))[drawn.sum(axis=-1)])
