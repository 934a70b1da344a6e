"""The sum that a child is asked for, when the table adds up its own cards."""

from typing import NamedTuple

from companion.game.cards import Card
from companion.game.hand import Hand

_CHOICES = 4


class Sum(NamedTuple):
    terms: list[int]  # what each card counts in this hand
    total: int
    choices: list[int]  # numbers in a row, of which one is the total


def sum_of(hand: Hand, deal: int) -> Sum | None:
    """The hand as a sum, once it has two cards. `deal` moves the total about among the choices."""
    if len(hand.cards) < 2 or hand.declared:
        return None
    total, soft = hand.total
    high_ace = hand.cards.index(Card.ACE) if soft else None
    terms = [11 if at == high_ace else card.points for at, card in enumerate(hand.cards)]
    lowest = total - (deal + total + hand.cards[-1].points // 2) % _CHOICES
    return Sum(terms, total, list(range(lowest, lowest + _CHOICES)))
