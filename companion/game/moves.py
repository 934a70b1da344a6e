"""Everything that can be entered in a round. `str(move)` is the form that the log stores."""

from dataclasses import dataclass
from enum import StrEnum

from companion.game.cards import Card

MOST_SEATS = 9


class Choice(StrEnum):
    """A player's decision. A hit is entered as its card."""

    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Call(StrEnum):
    """What the dealer announces."""

    DEALER_BLACKJACK = "dealer-blackjack"
    NO_BLACKJACK = "no-blackjack"
    NOBODY_ELSE = "nobody-else"


class Declared(StrEnum):
    """What is known of a hand whose cards were not entered."""

    LOW = "total-16"
    SEVENTEEN = "total-17"
    EIGHTEEN = "total-18"
    NINETEEN = "total-19"
    TWENTY = "total-20"
    TWENTY_ONE = "total-21"
    BLACKJACK = "total-blackjack"
    BUST = "total-bust"
    FIVE_CARDS = "total-five-cards"
    NOT_BLACKJACK = "total-no-blackjack"

    @property
    def points(self) -> int:
        """0 where no total was given. LOW counts 16, since every such total meets the same fate."""
        name = self.removeprefix("total-")
        return int(name) if name.isdecimal() else 22 if self is Declared.BUST else 0

    @property
    def words(self) -> str:
        return "16 or less" if self is Declared.LOW else self.removeprefix("total-").replace("-", " ")


@dataclass(frozen=True)
class Insure:
    """Switches insurance on or off for a seat, 0 being the one on the dealer's left."""

    seat: int

    def __str__(self) -> str:
        return f"insure-{self.seat + 1}"


Move = Card | Choice | Call | Declared | Insure

_EVERY_MOVE: tuple[Move, ...] = (*Card, *Choice, *Call, *Declared, *map(Insure, range(MOST_SEATS)))
MOVES = {str(move): move for move in _EVERY_MOVE}
