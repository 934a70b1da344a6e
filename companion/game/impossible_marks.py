"""Finds marks that no cards could have produced, in a round entered by results."""

from collections.abc import Iterator

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, Declared, Place
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Round

_NO_WIN_OR_PUSH = {Kind.BLACKJACK: Fault.BEATEN_BY_BLACKJACK, Kind.FIVE_CARDS: Fault.BEATEN_BY_FIVE_CARDS}
_OF_A_RANK = 4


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
        if not _is_one_pair(round, seat):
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


def _is_one_pair(round: Round, seat: Seat) -> bool:
    """Whether all the hands of a split can begin with a card of one value. A blackjack needs an ace or a ten."""
    marks = {hand.declared for hand in seat.hands}
    if Declared.BLACKJACK not in marks:
        return True
    needs_a_low_card = round.rules.double_on != "any" and any(hand.doubled for hand in seat.hands)
    return not (needs_a_low_card or Declared.THREE_SEVENS in marks)


def _missing_cards(round: Round) -> Iterator[Refused]:
    """Counts the aces and sevens that the marks put on the table."""
    most = _OF_A_RANK * round.decks
    seen = {Card.ACE: int(round.dealer.is_blackjack or any(seat.insured for seat in round.seats)), Card.SEVEN: 0}
    for index, seat in enumerate(round.seats):
        marks = [hand.declared for hand in seat.hands]
        seen[Card.ACE] += marks.count(Declared.BLACKJACK)
        if Declared.THREE_SEVENS in marks:
            # Each hand of the split began with a seven.
            seen[Card.SEVEN] += len(marks) + 2 * marks.count(Declared.THREE_SEVENS)
        for card, count in seen.items():
            if count > most:
                who = round.who(Place(index))._replace(hand=None)
                yield Refused(Fault.MARKS_NEED_MORE_CARDS, who=who, card=card, count=most)
