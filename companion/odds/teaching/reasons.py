"""The reasons that a hint can give, and the chances that they quote. It needs no NumPy."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Chance(StrEnum):
    """What may happen to a hand, once any peek has found nothing. After a card it hits or stands as is best."""

    DEALER_BUSTS = auto()
    DEALER_BLACKJACK = auto()  # before the peek
    CARD_BUSTS = auto()
    CARD_FITS = auto()
    CARD_IS_TEN = auto()
    WANTS_ANOTHER = auto()  # after the next card
    MAKES_FIVE = auto()
    STAND_WINS = auto()
    STAND_LOSES = auto()
    HIT_WINS = auto()
    HIT_LOSES = auto()
    DOUBLE_WINS = auto()
    DOUBLE_LOSES = auto()


class Why(StrEnum):
    """The kinds of reason. `reasons` has the condition under which each is given."""

    STRONG_HAND = auto()
    DEALER_MAY_BUST = auto()
    CARD_IS_RISKY = auto()
    STANDING_LOSES_LESS = auto()
    MAY_NOT_STAND = auto()
    FIFTH_CARD = auto()
    FIFTH_CARD_IS_SAFE = auto()
    CANNOT_BUST = auto()
    ACE_PROTECTS = auto()
    CARD_IS_FAIRLY_SAFE = auto()
    TOO_WEAK_TO_STAND = auto()
    CARD_WINS_MORE = auto()
    CARD_LOSES_LESS = auto()
    TOO_WEAK_TO_RAISE = auto()
    ONE_CARD_IS_TOO_FEW = auto()
    WORTH_RAISING = auto()
    FIVE_CARDS_PAY = auto()
    KEEPS_BUYING_OPEN = auto()
    TWO_ACES = auto()
    TWO_AGAINST_A_WEAK_CARD = auto()
    BAD_TOGETHER = auto()
    BETTER_APART = auto()
    BETTER_TOGETHER = auto()
    TWO_LOSING_HANDS = auto()
    HOPELESS = auto()
    WORTH_PLAYING = auto()
    BLACKJACK_IS_TOO_RARE = auto()
    WORTH_MORE = auto()


@dataclass(frozen=True)
class Reason:
    """Why the best move beats another: the `chances` to quote, in order, and the `lead` in opening stakes."""

    why: Why
    chances: tuple[tuple[Chance, float], ...] = ()
    lead: float = 0
