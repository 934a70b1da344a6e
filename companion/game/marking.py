"""A round entered by results: things are said in any order, and held to the dealer's hand when the marks close."""

from dataclasses import replace
from fractions import Fraction

from companion.game import checks, impossible_marks
from companion.game.hand import Hand
from companion.game.moves import Call, Declared, Place, WayOfEntry
from companion.game.prompts import not_now
from companion.game.refusal import Fault, Refused
from companion.game.round import Round

DEALERS_HANDS = {
    Call.DEALER_STOOD: None,
    Call.DEALER_BUST: Declared.BUST,
    Call.DEALER_BLACKJACK: Declared.BLACKJACK,
    Call.DEALER_FIVE_CARDS: Declared.FIVE_CARDS,
}


def call(round: Round, said: Call) -> Round:
    """Says what the dealer had, or that everyone lost, or closes the marks."""
    if said is Call.NOBODY_ELSE:
        return close(round)
    if said is Call.EVERYONE_LOST:
        return _everyone_lost(round)
    if said not in DEALERS_HANDS:
        raise not_now(round)
    declared = DEALERS_HANDS[said]
    if declared and declared not in checks.declarable(round.rules, WayOfEntry.RESULTS, of_dealer=True):
        raise Refused(Fault.NO_SUCH_KIND, declared=declared)
    return replace(round, dealer=Hand(declared=declared))


def close(round: Round) -> Round:
    """Gives every unmarked hand its result. Refused if nothing was said, or if no cards fit what was."""
    if is_blank(round):
        raise Refused(Fault.NOTHING_SAID)
    round = _with_the_rest_marked(round)
    impossible_marks.check(round)
    return replace(round, marks_closed=True, aim=None)


def close_as_bust(round: Round) -> Round:
    """Says that the dealer went over, and closes the marks. Refused if the dealer was given another hand."""
    if round.dealer.declared not in (None, Declared.BUST):
        raise Refused(Fault.DEALER_CANNOT_HAVE_BOTH, declared=round.dealer.declared)
    return close(call(round, Call.DEALER_BUST))


def conflict(round: Round) -> Refused | None:
    """Why the marks so far could not be closed, if no cards fit them."""
    return impossible_marks.first(_with_the_rest_marked(round))


def give_amount(round: Round, place: Place, tenths: int) -> Round:
    seat, amount = round.seats[place.seat].cleared(), Fraction(tenths, 10)
    if not round.rules.for_chips and amount.denominator > 1:
        raise Refused(Fault.WHOLE_POINTS)
    checks.check_chips_for(round.with_seat(place.seat, seat), seat, -amount - seat.stake, Fault.CANNOT_LOSE)
    return replace(round.with_seat(place.seat, replace(seat, amount=amount)), aim=None)


def is_blank(round: Round) -> bool:
    """Whether nothing has been said, of the dealer or of any seat."""
    return round.dealer == Hand() and all(seat == seat.cleared() for seat in round.seats)


def _with_the_rest_marked(round: Round) -> Round:
    mark = Declared.WON if round.dealer.is_bust else Declared.LOST
    for place in list(round.places()):
        if not round.is_finished(place):
            round = round.with_hands(place, replace(round.hand_at(place), declared=mark))
    return round


def _everyone_lost(round: Round) -> Round:
    """A bust, a surrender or an amount below zero says so already, and says how much."""
    for place in list(round.places()):
        hand, amount = round.hand_at(place), round.seats[place.seat].amount
        if not (hand.is_bust or hand.surrendered or (amount or 0) < 0):
            round = round.with_hands(place, replace(hand, declared=Declared.LOST))
    return replace(round, aim=None)
