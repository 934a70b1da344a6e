"""What each hand of a finished round wins or loses, and why."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from companion.game.amounts import HALF, ZERO, written
from companion.game.hand import Hand, Seat
from companion.game.round import Round


class Outcome(StrEnum):
    BUST = auto()
    BLACKJACK_TIE = auto()
    BLACKJACK = auto()
    SURRENDERED = auto()
    DEALER_BLACKJACK = auto()
    FIVE_CARDS = auto()
    DEALER_BUST = auto()
    HIGHER = auto()
    TIE = auto()
    LOWER = auto()


@dataclass(frozen=True)
class HandResult:
    outcome: Outcome
    net: Fraction


@dataclass(frozen=True)
class SeatResult:
    """`net` is the hands and the insurance together, after any rounding."""

    hands: tuple[HandResult, ...]
    insurance: Fraction
    net: Fraction


def settle(round: Round) -> tuple[SeatResult, ...]:
    return tuple(_settle_seat(round, seat) for seat in round.seats)


def _settle_seat(round: Round, seat: Seat) -> SeatResult:
    results = []
    for hand in _hands_that_count(round, seat):
        outcome, stakes = _judge(round, hand)
        results.append(HandResult(outcome, Fraction(stakes) * seat.stake_on(hand)))
    insurance = seat.insurance * (2 if round.dealer.is_blackjack else -1)
    net = sum((result.net for result in results), insurance)
    if round.rules.odd_chips != "carry":
        net = Fraction(math.ceil(net) if round.rules.odd_chips == "up" else math.floor(net))
    return SeatResult(tuple(results), insurance, net)


def _hands_that_count(round: Round, seat: Seat) -> tuple[Hand, ...]:
    return (Hand(),) if round.peek_missed and not seat.hands[0].is_blackjack else seat.hands


def _judge(round: Round, hand: Hand) -> tuple[Outcome, Fraction | int]:
    """The first row that applies, and the player's net in stakes."""
    rules, dealer = round.rules, round.dealer
    if hand.is_bust:
        return Outcome.BUST, -1
    if hand.is_blackjack and dealer.is_blackjack:
        return Outcome.BLACKJACK_TIE, 0 if rules.blackjack_tie == "push" else -1
    if hand.is_blackjack:
        return Outcome.BLACKJACK, rules.blackjack_payout
    if hand.surrendered:
        return Outcome.SURRENDERED, -HALF
    if dealer.is_blackjack:
        return Outcome.DEALER_BLACKJACK, -1
    if round.wins_by_five_cards(hand):
        return Outcome.FIVE_CARDS, 1
    if dealer.is_bust:
        return Outcome.DEALER_BUST, 1
    if hand.total.points > dealer.total.points:
        return Outcome.HIGHER, 1
    if hand.total.points == dealer.total.points:
        return Outcome.TIE, 0 if rules.ties == "push" else -1
    return Outcome.LOWER, -1


def explain(round: Round, seat: Seat, result: SeatResult) -> str:
    """Such as "blackjack, 3:2" or "20 against 18, doubled; insurance lost 1"."""
    hands = zip(_hands_that_count(round, seat), result.hands, strict=True)
    reasons = [_explain_hand(round, hand, hand_result) for hand, hand_result in hands]
    if seat.insured:
        reasons.append(f"insurance {'won' if result.insurance > 0 else 'lost'} {written(abs(result.insurance))}")
    if result.net != result.insurance + sum((hand.net for hand in result.hands), ZERO):
        reasons.append(f"odd chip to the {'player' if round.rules.odd_chips == 'up' else 'dealer'}")
    return "; ".join(reasons)


def _explain_hand(round: Round, hand: Hand, result: HandResult) -> str:
    total = hand.declared.words if hand.declared else hand.total.points
    tie = "dealer wins the tie" if result.net else "a push"
    match result.outcome:
        case Outcome.BUST:
            reason = "bust" if hand.declared else f"bust with {total}"
        case Outcome.BLACKJACK_TIE:
            reason = f"both have blackjack, {tie}"
        case Outcome.BLACKJACK:
            reason = f"blackjack, {round.rules.blackjack_pays}" if round.rules.for_chips else "blackjack"
        case Outcome.SURRENDERED:
            reason = "surrendered"
        case Outcome.DEALER_BLACKJACK:
            reason = "dealer’s blackjack"
        case Outcome.FIVE_CARDS:
            reason = "five cards"
        case Outcome.DEALER_BUST:
            reason = f"{total}, dealer bust"
        case Outcome.TIE:
            reason = f"both have {total}, {tie}"
        case Outcome.HIGHER | Outcome.LOWER:
            reason = f"{total} against {round.dealer.total.points}"
    return f"{reason}, doubled" if hand.doubled else reason
