"""Everything that can be entered in a round. `str(move)` is its token, which `parse_move` reads."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from companion.game.cards import Card
from companion.game.refusal import Fault, Refused

MOST_PLAYERS = 9


class WayOfEntry(StrEnum):
    """How much of each round the scorekeeper enters."""

    CARDS = auto()
    DEALT = auto()
    TOTALS = auto()
    RESULTS = auto()
    NONE = auto()


class Place(NamedTuple):
    """Where a hand lies in a round: its seat from the dealer's left, and which of that seat's hands."""

    seat: int
    hand: int = 0


DEALER = Place(-1)


class Choice(StrEnum):
    """A decision. A hit is entered as its card."""

    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Call(StrEnum):
    """What the dealer announces."""

    DEALER_BLACKJACK = "dealer-blackjack"
    NO_BLACKJACK = "no-blackjack"
    NOBODY_ELSE = "nobody-else"  # insures, has blackjack or, by results, has a mark
    # By results:
    DEALER_STOOD = "dealer-stood"
    DEALER_BUST = "dealer-bust"
    DEALER_FIVE_CARDS = "dealer-five-cards"
    EVERYONE_LOST = "everyone-lost"


class Declared(StrEnum):
    """What is known of a hand whose cards were not entered: its total, or only how it fared."""

    FOUR = "total-4"
    FIVE = "total-5"
    SIX = "total-6"
    SEVEN = "total-7"
    EIGHT = "total-8"
    NINE = "total-9"
    TEN = "total-10"
    ELEVEN = "total-11"
    TWELVE = "total-12"
    THIRTEEN = "total-13"
    FOURTEEN = "total-14"
    FIFTEEN = "total-15"
    SIXTEEN = "total-16"  # or less, where the dealer draws to 17: every such total meets the same fate
    SEVENTEEN = "total-17"
    EIGHTEEN = "total-18"
    NINETEEN = "total-19"
    TWENTY = "total-20"
    TWENTY_ONE = "total-21"
    BLACKJACK = "total-blackjack"
    BUST = "total-bust"
    FIVE_CARDS = "total-five-cards"
    THREE_SEVENS = "total-three-sevens"
    NOT_BLACKJACK = "total-no-blackjack"
    WON = "won"
    PUSHED = "pushed"
    LOST = "lost"

    @property
    def points(self) -> int:
        """The total: 22 for a bust, and 0 where none was given."""
        name = self.removeprefix("total-")
        return int(name) if name.isdecimal() else 22 if self is Declared.BUST else 0

    @property
    def is_total(self) -> bool:
        return 0 < self.points <= 21

    @property
    def fits_two_cards(self) -> bool:
        return 0 < self.points < 21 or self in (self.BLACKJACK, self.NOT_BLACKJACK, self.WON, self.PUSHED, self.LOST)


@dataclass(frozen=True)
class Insure:
    """Switches insurance on or off for a seat."""

    seat: int

    def __str__(self) -> str:
        return f"insure-{self.seat + 1}"


@dataclass(frozen=True)
class DoubleFor:
    added: int

    def __str__(self) -> str:
        return f"double-{self.added}"


@dataclass(frozen=True)
class BuyCard:
    price: int

    def __str__(self) -> str:
        return f"buy-{self.price}"


@dataclass(frozen=True)
class Amount:
    """A seat's whole net, entered by results. It is in tenths, since the game makes only halves and fifths."""

    tenths: int

    def __str__(self) -> str:
        return f"amount-{self.tenths}"


@dataclass(frozen=True)
class Aim:
    """Sends the next key to this hand. Aiming at it again cancels that."""

    place: Place

    def __str__(self) -> str:
        return "aim-dealer" if self.place == DEALER else f"aim-{self.place.seat + 1}-{self.place.hand + 1}"


Decision = Choice | DoubleFor | BuyCard
Move = Card | Decision | Call | Declared | Insure | Amount | Aim

_PLAIN_MOVES: tuple[Move, ...] = (*Card, *Choice, *Call, *Declared, Aim(DEALER))
_BY_TOKEN = {str(move): move for move in _PLAIN_MOVES}


def parse_move(token: str) -> Move:
    if token in _BY_TOKEN:
        return _BY_TOKEN[token]
    if found := re.fullmatch(r"aim-([1-9]\d?)-([1-9])", token):
        return Aim(Place(int(found[1]) - 1, int(found[2]) - 1))
    if found := re.fullmatch(r"insure-([1-9]\d?)", token):
        return Insure(int(found[1]) - 1)
    if found := re.fullmatch(r"(double|buy|amount)-(-?\d{1,11})", token):
        number = int(found[2])
        return DoubleFor(number) if found[1] == "double" else BuyCard(number) if found[1] == "buy" else Amount(number)
    raise Refused(Fault.NO_SUCH_MOVE, given=token)
