"""A round entered by results: marks come in any order, and are refused at the close if no cards could fit them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from companion.game import checks, ranking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, Call, Declared, Place, WayOfEntry
from companion.game.prompts import not_now
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Round

DEALERS_HANDS = {
    Call.DEALER_STOOD: None,
    Call.DEALER_BUST: Declared.BUST,
    Call.DEALER_BLACKJACK: Declared.BLACKJACK,
    Call.DEALER_FIVE_CARDS: Declared.FIVE_CARDS,
}
_NO_WIN_OR_PUSH = {Kind.BLACKJACK: Fault.BEATEN_BY_BLACKJACK, Kind.FIVE_CARDS: Fault.BEATEN_BY_FIVE_CARDS}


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
    check_marks(round)
    return replace(round, marks_closed=True, aim=None)


def close_as_bust(round: Round) -> Round:
    """Says that the dealer went over, and closes the marks. Refused if the dealer was given another hand."""
    if round.dealer.declared not in (None, Declared.BUST):
        raise Refused(Fault.DEALER_CANNOT_HAVE_BOTH, declared=round.dealer.declared)
    return close(call(round, Call.DEALER_BUST))


def conflict(round: Round) -> Refused | None:
    """Why the marks so far could not be closed, if no cards fit them."""
    return next(_conflicts(_with_the_rest_marked(round)), None)


def check_marks(round: Round) -> None:
    for refusal in _conflicts(round):
        raise refusal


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
            round = round.with_declared(place, mark)
    return round


def _everyone_lost(round: Round) -> Round:
    """Marks every hand as lost, except a bust, a surrender or an amount below zero, which already say how much."""
    for place in list(round.places()):
        hand, amount = round.hand_at(place), round.seats[place.seat].amount
        if not (hand.is_bust or hand.surrendered or (amount or 0) < 0):
            round = round.with_declared(place, Declared.LOST)
    return replace(round, aim=None)


def _conflicts(round: Round) -> Iterator[Refused]:
    """Each way in which no cards fit the marks, from the dealer's left. Every hand must have its mark."""
    for place in round.places():
        if fault := _fault_of_hand(round, round.hand_at(place)):
            yield Refused(fault, who=round.who(place))
    for seat in round.seats:
        if not _first_cards(round, seat):
            yield Refused(Fault.NO_SUCH_PAIR, person=seat.person)
    yield from _missing_cards(round)


def _fault_of_hand(round: Round, hand: Hand) -> Fault | None:
    rules, dealer, mark = round.rules, round.kind_at(DEALER), hand.declared
    if dealer is Kind.BLACKJACK and rules.peek and hand.was_played:
        return Fault.PLAYED_AFTER_PEEK
    if mark in (Declared.WON, Declared.PUSHED):
        if dealer in _NO_WIN_OR_PUSH:
            return _NO_WIN_OR_PUSH[dealer]
        if rules.five_card_win and 2 + len(hand.bought) >= ranking.TRICK:
            return Fault.BOUGHT_FIVE_CARDS
    if mark is Declared.PUSHED and dealer is Kind.BUST:
        return Fault.PUSH_AGAINST_BUST
    if mark is Declared.PUSHED and rules.ties != "push":
        return Fault.TIES_LOSE
    if mark is Declared.LOST and dealer is Kind.BUST and hand.doubled and rules.double_on != "any":
        return Fault.LOW_DOUBLE_AGAINST_BUST
    return None


def _first_cards(round: Round, seat: Seat) -> set[int]:
    """The points of each card that all of a seat's hands could begin with, as the hands of a split must."""
    possible = set(range(1, 11))
    for hand in seat.hands:
        possible &= {card.points for card in _implied_cards(hand)} or possible
        if hand.doubled and round.rules.double_on != "any":
            possible -= {1, 10}
    return possible


def _implied_cards(hand: Hand) -> tuple[Card, ...]:
    if hand.declared in ranking.DECLARED_BONUSES:
        return ranking.DECLARED_BONUSES[hand.declared].cards
    return (Card.ACE, Card.TEN) if hand.declared is Declared.BLACKJACK else ()


def _missing_cards(round: Round) -> Iterator[Refused]:
    """Finds the seats at which the marks come to need more of a rank than the decks hold."""
    most = 4 * round.decks
    seen = Counter({Card.ACE: int(round.dealer.is_blackjack or any(seat.insured for seat in round.seats))})
    for index, seat in enumerate(round.seats):
        pair = [card for card in Card if card.points in _first_cards(round, seat)]
        for hand in seat.hands:
            seen.update(_implied_cards(hand) or (pair if len(pair) == 1 else ()))
        for card, count in seen.items():
            if count > most and card is not Card.TEN:
                who = round.who(Place(index))._replace(hand=None)
                yield Refused(Fault.MARKS_NEED_MORE_CARDS, who=who, card=card, count=most)
