"""A round entered by results: seats are marked in any order, and nothing is final until the marks are closed."""

from dataclasses import replace
from fractions import Fraction

from companion.game import checks
from companion.game.hand import Hand
from companion.game.moves import Call, Declared, Entry, Place
from companion.game.prompts import not_now
from companion.game.refusal import Fault, Refused
from companion.game.round import Round

_THE_REST = {Call.NOBODY_ELSE: Declared.LOST, Call.DEALER_BUST: Declared.WON}
_DEALERS_HANDS = {Call.DEALER_BLACKJACK: Declared.BLACKJACK, Call.DEALER_FIVE_CARDS: Declared.FIVE_CARDS}


def call(round: Round, said: Call) -> Round:
    """Closes the marks, or switches on or off a dealer's hand that changes what a loss costs."""
    if said in _THE_REST:
        return _close(round, said)
    if said not in _DEALERS_HANDS:
        raise not_now(round)
    declared = _DEALERS_HANDS[said]
    if declared not in checks.declarable(round.rules, Entry.RESULTS, of_dealer=True):
        raise Refused(Fault.NO_SUCH_KIND, declared=declared)
    return replace(round, dealer=Hand(declared=None if round.dealer.declared is declared else declared))


def give_amount(round: Round, place: Place, tenths: int) -> Round:
    seat, amount = round.seats[place.seat].cleared(), Fraction(tenths, 10)
    if not round.rules.for_chips and amount.denominator > 1:
        raise Refused(Fault.WHOLE_POINTS)
    checks.check_chips_for(round.with_seat(place.seat, seat), seat, -amount - seat.stake, Fault.CANNOT_LOSE)
    return replace(round.with_seat(place.seat, replace(seat, amount=amount)), aim=None)


def is_blank(round: Round) -> bool:
    return round.dealer == Hand() and not round.aim and all(seat == seat.cleared() for seat in round.seats)


def _close(round: Round, said: Call) -> Round:
    dealer = Hand(declared=Declared.BUST) if said is Call.DEALER_BUST else round.dealer
    for place in list(round.places()):
        if not round.is_finished(place):
            round = round.with_hands(place, replace(round.hand_at(place), declared=_THE_REST[said]))
    return replace(round, dealer=dealer, marks_closed=True, aim=None)
