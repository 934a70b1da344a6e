"""Cards, without suits, and what they add up to."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from companion.game.refusal import Fault, Refused

CARDS_IN_A_DECK = 52


class Card(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def points(self) -> int:
        """What the card counts, from 1 for an ace to 10."""
        return _POINTS[self]


_POINTS = {card: min(place, 10) for place, card in enumerate(Card, start=1)}
_WRITTEN_CARD = re.compile(r"(10|[2-9ATJQK])\s*(?:[SHDC♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?)?")


class Total(NamedTuple):
    points: int
    soft: bool


@lru_cache(maxsize=4096)
def total_of(cards: tuple[Card, ...]) -> Total:
    hard = sum(card.points for card in cards)
    soft = Card.ACE in cards and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


def parse_card(text: object) -> Card:
    """Reads "T", "10", 10, "k", "Ks" or "K♠"."""
    match = _WRITTEN_CARD.fullmatch(str(text).strip().upper())
    if not match:
        raise Refused(Fault.NOT_A_CARD, given=text)
    return Card.TEN if match[1] == "T" else Card(match[1])
