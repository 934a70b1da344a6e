"""Why something was not accepted."""

import reprlib
from enum import StrEnum, auto


class Reason(StrEnum):
    BAD_INPUT = auto()
    STAKE_LIMITS = auto()
    NOT_ENOUGH_CHIPS = auto()
    TOO_MANY_OF_A_CARD = auto()
    HOUSE_RULE = auto()
    OUT_OF_TURN = auto()
    IMPOSSIBLE_HAND = auto()
    HAND_ALREADY_ENDED = auto()
    PEEK_MISSED_BLACKJACK = auto()
    DEALER_MUST_STAND = auto()
    DEALER_MUST_PLAY = auto()
    DEALER_CANNOT_COVER = auto()
    SEATING = auto()


class Refused(ValueError):
    """A typed reason for programs and a sentence for people. Whatever raised it has changed nothing."""

    def __init__(self, reason: Reason, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.field = field


def quoted(value: object) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    return reprlib.repr(value if isinstance(value, str) else str(value))
