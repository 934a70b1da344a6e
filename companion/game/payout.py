"""What each seat of a finished round wins or loses."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from companion.game import ranking
from companion.game.amounts import ZERO
from companion.game.hand import Hand, Seat
from companion.game.ranking import Outcome
from companion.game.round import Round


@dataclass(frozen=True)
class HandResult:
    outcome: Outcome
    net: Fraction


@dataclass(frozen=True)
class SeatResult:
    """What a seat won or lost. `net` is the hands and the insurance together, after any rounding."""

    hands: tuple[HandResult, ...]
    insurance: Fraction
    net: Fraction

    @property
    def rounding(self) -> Fraction:
        return self.net - sum((hand.net for hand in self.hands), self.insurance)


def outright(outcome: Outcome, net: Fraction) -> SeatResult:
    """A result that was set by a person, and not worked out from the hands."""
    return SeatResult((HandResult(outcome, net),), ZERO, net)


def settle(round: Round) -> tuple[SeatResult, ...]:
    results = [_settle_seat(round, seat) for seat in round.seats]
    if round.rules.odd_chips != "carry":
        # A person's net is rounded once, however many spots they played.
        for person in round.players:
            *_, last = spots = round.seats_of(person)
            net = sum((results[index].net for index in spots), ZERO)
            rounded = math.ceil(net) if round.rules.odd_chips == "up" else math.floor(net)
            results[last] = replace(results[last], net=results[last].net + rounded - net)
    return tuple(results)


def hands_that_count(round: Round, seat: Seat) -> tuple[Hand, ...]:
    return (Hand(),) if round.peek_missed and not seat.hands[0].is_blackjack else seat.hands


def _settle_seat(round: Round, seat: Seat) -> SeatResult:
    if seat.amount is not None:
        return outright(Outcome.AMOUNT, seat.amount)
    results = []
    for hand in hands_that_count(round, seat):
        row = ranking.judge(round.rules, hand, round.dealer)
        results.append(HandResult(row.outcome, row.net * seat.stake_on(hand)))
    insurance = seat.insurance * (2 if round.dealer.is_blackjack else -1)
    return SeatResult(tuple(results), insurance, sum((result.net for result in results), insurance))
