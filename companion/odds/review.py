"""What the decisions in a finished round gave away, against the best ones."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.game import replay
from companion.game.cards import Card
from companion.game.round import Round
from companion.odds import coach
from companion.odds.analysis import analyse
from companion.odds.answers import Advice, SeatReview, Slip
from companion.odds.plays import Play

_SAME_VALUE = 1e-9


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
