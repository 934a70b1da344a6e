"""What the analyser's answers are made of. It needs no NumPy."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from companion.game.cards import Card
from companion.odds.plays import Play
from companion.odds.teaching.reasons import Reason

NEARLY_EQUAL = 0.02  # in opening stakes
ANY = "any"
UP_CARD_NAMES = (*map(str, range(2, 11)), "A")
_CODES = {
    **{Play.STAND: "S", Play.HIT: "H", Play.DOUBLE: "D", Play.SPLIT: "P", Play.SURRENDER: "R"},
    **{Play.BUY: "B", Play.BUY_MOST: "B2"},
}


class Kind(StrEnum):
    HARD = auto()
    SOFT = auto()
    PAIR = auto()


class Cell(NamedTuple):
    """The best play, and for a double, a purchase or a surrender, what to do when that is not allowed."""

    play: Play
    otherwise: Play | None = None

    @property
    def code(self) -> str:
        """Its letters in `chart --json`."""
        return _CODES[self.play] + (_CODES[self.otherwise].lower() if self.otherwise else "")


Row = tuple[Cell, ...]
Chart = dict[Kind, dict[str, Row]]


@dataclass(frozen=True)
class ChartFacts:
    """All that a printed chart shows, each row in the order of `columns`. It is cached, so do not change it."""

    decks: int
    edge: float
    columns: tuple[str, ...]
    two_cards: Chart
    """The chart for the dealt cards. Where nothing is split, it also has hard 4 and soft 12."""
    more_cards: dict[int, Chart]
    """By number of cards, where five win or cards are bought: every total that leaves a move to make."""
    bust_chances: tuple[float, ...]
    insurance_loss: float
    """The share of an insurance bet that is lost on average."""


class RuleEffect(NamedTuple):
    """The edge that the dealer would give up if this one rule went back to its default."""

    key: str
    edge: float


@dataclass(frozen=True)
class Advice:
    """A move and its `value`: the expected net in opening stakes, with best play afterwards.

    `amount` is the price of a bought card, or what a double for less adds.
    """

    play: Play
    value: float
    amount: int | None = None


@dataclass(frozen=True)
class Hint:
    """The open moves for these cards, best first, and one reason for the best."""

    cards: tuple[Card, ...]
    up_card: Card | None
    options: tuple[Advice, ...]
    reason: Reason

    @property
    def best(self) -> Advice:
        return self.options[0]

    @property
    def nearly_as_good(self) -> Advice | None:
        """The next best kind of move, if it is nearly equal to the best."""
        other = next((option for option in self.options if option.play is not self.best.play), None)
        if other and other.play is not Play.INSURE and self.best.value - other.value < NEARLY_EQUAL:
            return other
        return None


class Decision(NamedTuple):
    """A move that a seat made while another was open. After a mistake, the hint's reason speaks against that move."""

    seat: int
    played: Advice
    hint: Hint

    @property
    def cost(self) -> float:
        """What it gave up on average, in opening stakes."""
        given_up = self.hint.best.value - self.played.value
        return given_up if given_up > 1e-9 else 0


class Mistake(StrEnum):
    STOOD_TOO_SOON = auto()
    DREW_TOO_FAR = auto()
    MISSED_DOUBLE = auto()
    MISSED_SPLIT = auto()
    MISSED_SURRENDER = auto()
    MISSED_PURCHASE = auto()
    POOR_DOUBLE = auto()
    POOR_SPLIT = auto()
    POOR_SURRENDER = auto()
    POOR_PURCHASE = auto()
    WRONG_AMOUNT = auto()
    INSURED = auto()


_POOR = {
    Play.DOUBLE: Mistake.POOR_DOUBLE,
    Play.SPLIT: Mistake.POOR_SPLIT,
    Play.SURRENDER: Mistake.POOR_SURRENDER,
    Play.BUY: Mistake.POOR_PURCHASE,
    Play.INSURE: Mistake.INSURED,
}
_MISSED = {
    Play.HIT: Mistake.STOOD_TOO_SOON,
    Play.STAND: Mistake.DREW_TOO_FAR,
    Play.DOUBLE: Mistake.MISSED_DOUBLE,
    Play.SPLIT: Mistake.MISSED_SPLIT,
    Play.SURRENDER: Mistake.MISSED_SURRENDER,
    Play.BUY: Mistake.MISSED_PURCHASE,
}


@dataclass(frozen=True)
class Slip:
    """A move that was not the best, and its average `cost` in chips or points. The amounts are as in `Advice`."""

    cards: tuple[Card, ...]
    up_card: Card | None
    played: Play
    best: Play
    cost: float
    played_amount: int | None = None
    best_amount: int | None = None
    hint: Hint = field(kw_only=True, compare=False)  # its reason speaks against the move that was played

    @property
    def kind(self) -> Mistake:
        if self.played is self.best:
            return Mistake.WRONG_AMOUNT
        return _POOR.get(self.played) or _MISSED[self.best]


class SeatReview(NamedTuple):
    """How one seat played. `edge` is the net that best play could expect before the deal."""

    edge: float
    decisions: int
    slips: tuple[Slip, ...]
