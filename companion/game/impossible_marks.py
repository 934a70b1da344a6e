"""Finds marks that no cards could have produced, in a round entered by results."""

from collections import Counter
from collections.abc import Iterator

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, Declared, Place
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Round

_NO_WIN_OR_PUSH = {Kind.BLACKJACK: Fault.BEATEN_BY_BLACKJACK, Kind.FIVE_CARDS: Fault.BEATEN_BY_FIVE_CARDS}


def first(round: Round) -> Refused | None:
    """The first conflict from the dealer's left, naming its seat. Every hand must have its mark."""
    return next(_conflicts(round), None)


def check(round: Round) -> None:
    if conflict := first(round):
        raise conflict


def _conflicts(round: Round) -> Iterator[Refused]:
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
        if Kind.FIVE_CARDS in ranking.kinds(rules) and 2 + len(hand.bought) >= ranking.TRICK:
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
