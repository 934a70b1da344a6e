"""A round as an immutable state. Whose turn it is follows from the hands, so a mended hand reopens by itself.

It is also the one type for a round as told: any `Round` can be handed to `replay`, which referees it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from companion.game import ranking
from companion.game.amounts import ZERO
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, Declared, Move, Place, WayOfEntry
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.rules import Rules


class Phase(StrEnum):
    DEALING = auto()  # as dealt: a seat's first or second card
    UP_CARD = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAYERS = auto()
    SHOWDOWN = auto()  # the peek found blackjack, and each seat says whether it has one too
    HOLE_CARD = auto()
    DEALER_DRAWS = auto()
    DEALER_TOTAL = auto()
    MARKING = auto()  # by results
    OVER = auto()


class Who(NamedTuple):
    """Whose hand is meant. `spot` and `hand` count from 0, and are None where there is only the one."""

    person: int
    spot: int | None = None
    hand: int | None = None


@dataclass(frozen=True)
class Round:
    rules: Rules
    decks: int
    seats: tuple[Seat, ...]
    entry: WayOfEntry = WayOfEntry.CARDS
    dealer: Hand = Hand()
    insurance_closed: bool = False
    peeked: bool = False
    peek_missed: bool = False  # a blackjack turned up after the peek said none: only opening stakes count
    marks_closed: bool = False
    aim: Place | None = None
    held: tuple[Move, ...] = ()  # moves that followed a missed Stand, until the table says whose the first is

    @property
    def by_cards(self) -> bool:
        return self.entry in (WayOfEntry.CARDS, WayOfEntry.DEALT)

    def places(self) -> Iterator[Place]:
        return (Place(index, hand) for index, seat in enumerate(self.seats) for hand in range(len(seat.hands)))

    def hands(self) -> Iterator[Hand]:
        return (hand for seat in self.seats for hand in seat.hands)

    def hand_at(self, place: Place) -> Hand:
        return self.dealer if place == DEALER else self.seats[place.seat].hands[place.hand]

    def seat_at(self, index: int) -> Seat:
        if not 0 <= index < len(self.seats):
            raise Refused(Fault.EMPTY_SEAT, seat=index + 1)
        return self.seats[index]

    def kind_at(self, place: Place) -> Kind:
        return ranking.kind_of(self.rules, self.hand_at(place), of_dealer=place == DEALER)

    def cards(self) -> list[Card]:
        return [*self.dealer.cards, *(card for hand in self.hands() for card in hand.cards)]

    @property
    def players(self) -> list[int]:
        """The id of each person with a seat, once, from the dealer's left."""
        return list(dict.fromkeys(seat.person for seat in self.seats))

    def seats_of(self, person: int) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.person == person]

    def who(self, place: Place) -> Who:
        seat = self.seats[place.seat]
        spots = self.seats_of(seat.person)
        spot = spots.index(place.seat) if len(spots) > 1 else None
        return Who(seat.person, spot, place.hand if len(seat.hands) > 1 else None)

    def at_risk(self, person: int) -> Fraction:
        return sum((seat.at_risk for seat in self.seats if seat.person == person), ZERO)

    def can_add(self, seat: Seat, amount: Fraction | int) -> bool:
        return seat.chips is None or self.at_risk(seat.person) + amount <= seat.chips

    def with_seat(self, index: int, seat: Seat) -> "Round":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_hands(self, place: Place, *hands: Hand) -> "Round":
        """The hand at `place` replaced by one hand, or by the two of a split."""
        if place == DEALER:
            return replace(self, dealer=hands[0])
        seat = self.seats[place.seat]
        before, after = seat.hands[: place.hand], seat.hands[place.hand + 1 :]
        return self.with_seat(place.seat, replace(seat, hands=(*before, *hands, *after), amount=None))

    def with_declared(self, place: Place, declared: Declared) -> "Round":
        return self.with_hands(place, replace(self.hand_at(place), declared=declared))

    @cached_property
    def turn(self) -> Place | None:
        """The player's hand that is aimed at, else the next to be dealt to, else the first that is not finished."""
        if self.aim:
            return None if self.aim == DEALER else self.aim
        return self._next_dealt_to or next((place for place in self.places() if not self.is_finished(place)), None)

    @cached_property
    def opening(self) -> Phase | None:
        """What must still happen before anyone decides anything."""
        if not self.by_cards:
            return None
        dealt_to = self._next_dealt_to
        if dealt_to and not self.hand_at(dealt_to).cards:
            return Phase.DEALING
        if self.rules.up_card and not self.dealer.cards:
            return Phase.UP_CARD
        if dealt_to:
            return Phase.DEALING
        if self.rules.may_insure and self.dealer.cards[0] is Card.ACE and not self.insurance_closed:
            return Phase.INSURANCE
        return Phase.PEEK if self.rules.peek and self.up_card_allows_blackjack and not self.peeked else None

    @cached_property
    def phase(self) -> Phase:
        if self.entry is WayOfEntry.RESULTS:
            return Phase.OVER if self.marks_closed and not self.turn else Phase.MARKING
        if self.opening and self.aim in (None, DEALER):
            return self.opening
        if self.turn:
            return Phase.SHOWDOWN if self.ended_by_peek else Phase.PLAYERS
        if self.aim is None and not self._dealer_is_unfinished:
            return Phase.OVER
        if not self.by_cards:
            return Phase.DEALER_TOTAL
        return Phase.HOLE_CARD if len(self.dealer.cards) < 2 else Phase.DEALER_DRAWS

    @property
    def ended_by_peek(self) -> bool:
        return self.rules.peek and self.dealer.is_blackjack and self.entry is not WayOfEntry.RESULTS

    @property
    def may_need_peek(self) -> bool:
        """Whether entry is by totals, the dealer peeks under these rules and nothing has been entered yet."""
        if self.entry is not WayOfEntry.TOTALS or not self.rules.peek or self.peeked or self.aim:
            return False
        return all(hand == Hand() for hand in (self.dealer, *self.hands()))

    @property
    def asks_for_peek(self) -> bool:
        """Whether to ask about the peek in entry by totals, where it is certain only if no card is dealt face up."""
        return self.may_need_peek and not self.rules.up_card

    @property
    def waits_on_dealer(self) -> bool:
        """Whether the dealer's draws decide any hand."""
        return any(ranking.waits_on_draws(self.rules, self.kind_at(place)) for place in self.places())

    @property
    def dealer_may_draw(self) -> bool:
        """Whether the dealer's own cards allow another, whatever the players hold."""
        dealer, rules = self.dealer, self.rules
        if len(dealer.cards) < 2:
            return True
        if self.kind_at(DEALER) is not Kind.TOTAL or dealer.declared:
            return False
        return not rules.ends_hand(*dealer.total) if rules.dealer_is_free else rules.dealer_draws_on(*dealer.total)

    @property
    def up_card_allows_blackjack(self) -> bool:
        return not self.rules.up_card or self.dealer.cards[0].points in (1, 10)

    def is_finished(self, place: Place) -> bool:
        seat, hand = self.seats[place.seat], self.hand_at(place)
        if hand.declared is Declared.NOT_BLACKJACK:
            return self.dealer.is_blackjack
        return bool(hand.stood or hand.declared or seat.amount is not None) or self.has_ended(place)

    def has_ended(self, place: Place) -> bool:
        """Whether the rules leave a hand no further move."""
        seat, hand, rules = self.seats[place.seat], self.hand_at(place), self.rules
        if hand.surrendered:
            return True
        if len(hand.cards) < 2 or hand.card_is_due:
            return False
        if hand.doubled or rules.ends_hand(*hand.total) or self.kind_at(place) is not Kind.TOTAL or self.ended_by_peek:
            return True
        if hand.is_split_ace and not rules.hit_split_aces:
            another_ace = hand.cards[1] is Card.ACE and rules.resplit_aces
            return not (another_ace and len(seat.hands) < rules.max_hands and self.can_add(seat, seat.stake))
        return False

    @cached_property
    def _next_dealt_to(self) -> Place | None:
        if self.entry is not WayOfEntry.DEALT:
            return None
        short = (p for p in self.places() if len(self.hand_at(p).cards) < 2 and not self.hand_at(p).split)
        return min(short, key=lambda place: len(self.hand_at(place).cards), default=None)

    @property
    def _dealer_is_unfinished(self) -> bool:
        dealer = self.dealer
        if dealer.declared:
            too_low = 0 < dealer.total.points < 17 and not self.rules.dealer_is_free
            return self.waits_on_dealer and (too_low or dealer.declared is Declared.NOT_BLACKJACK)
        if len(dealer.cards) < 2:
            return self.waits_on_dealer or self._blackjack_would_matter
        return self.waits_on_dealer and self.dealer_may_draw and not dealer.stood

    @property
    def _blackjack_would_matter(self) -> bool:
        """Whether the dealer may yet hold a blackjack that would change a result."""
        if self.by_cards:
            possible = self.up_card_allows_blackjack and not self.rules.peek
        else:
            answered = self.peeked and not self.rules.up_card
            possible = not (self.rules.peek and (answered or any(hand.was_played for hand in self.hands())))
        waiting = any(ranking.waits_on_blackjack(self.rules, self.kind_at(place)) for place in self.places())
        return possible and (waiting or any(seat.insured for seat in self.seats))
