"""What a player can choose to do."""

from enum import StrEnum, auto
from typing import NamedTuple

from companion.game.positions import Position


class Play(StrEnum):
    STAND = auto()
    HIT = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    BUY = auto()  # on the chart, at the lowest price: the stake
    BUY_MOST = auto()  # on the chart only: at the highest price, which for the first card is twice the stake
    INSURE = auto()
    NO_INSURANCE = auto()


class CommonDecision(NamedTuple):
    """A total and up card. `loss` is what beginners give up on it, in stakes a round."""

    loss: float
    best: Play
    examples: tuple[Position, ...]
