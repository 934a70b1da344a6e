"""What the decisions in a finished round gave away, against the best ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from companion.game import replay
from companion.game.cards import Card
from companion.game.round import Round
from companion.odds import coach
from companion.odds.analysis import analyse
from companion.odds.coach import Advice
from companion.odds.plays import Play

_SAME_VALUE = 1e-9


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


class _Decision(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    played: Advice
    best: Advice


def review(round: Round) -> tuple[SeatReview, ...]:
    """The review of each seat of a finished round entered by cards."""
    edge = analyse(round.rules, round.decks).edge
    up_card = round.dealer.cards[0] if round.rules.up_card else None
    decisions = [*_insurance_taken(round), *_moves_made(round)]
    reviews = []
    for index, seat in enumerate(round.seats):
        own = [decision for decision in decisions if decision.seat == index]
        slips = tuple(
            Slip(cards, up_card, played.play, best.play, seat.stake * given_up, played.amount, best.amount)
            for _, cards, played, best in own
            if (given_up := best.value - played.value) > _SAME_VALUE
        )
        reviews.append(SeatReview(-edge * seat.stake, len(own), slips))
    return tuple(reviews)


def _moves_made(round: Round) -> Iterator[_Decision]:
    """Each move made while another was open."""
    analysis = analyse(round.rules, round.decks)
    for before, move in replay.steps(round):
        options = coach.advise(before)
        if len(options) > 1 and before.turn:
            cards = before.hand_at(before.turn).cards
            yield _Decision(before.turn.seat, cards, coach.weigh(before, move, analysis), options[0])


def _insurance_taken(round: Round) -> Iterator[_Decision]:
    for index, seat in enumerate(round.seats):
        if seat.insured:
            first = seat.hands[0].cards
            cards = (first[0], seat.hands[-1].cards[0]) if len(seat.hands) > 1 else first[:2]
            taken = Advice(Play.INSURE, coach.insurance_value(round.decks, cards))
            yield _Decision(index, cards, taken, taken if taken.value > 0 else Advice(Play.NO_INSURANCE, 0))
