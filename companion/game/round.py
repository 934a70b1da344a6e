"""A round as an immutable state. Whose turn it is follows from the hands, so a mended hand reopens by itself."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.rules import Rules


class Phase(StrEnum):
    UP_CARD = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAYERS = auto()
    SHOWDOWN = auto()  # the peek found blackjack, and each seat says whether it has one too
    HOLE_CARD = auto()
    DEALER_DRAWS = auto()
    DEALER_TOTAL = auto()
    OVER = auto()


class Place(NamedTuple):
    seat: int
    hand: int


@dataclass(frozen=True)
class Round:
    rules: Rules
    decks: int
    seats: tuple[Seat, ...]
    by_totals: bool = False
    dealer: Hand = Hand()
    insurance_closed: bool = False
    peeked: bool = False
    peek_missed: bool = False  # a blackjack turned up after the peek said none: only opening stakes count

    def hands(self) -> Iterator[Hand]:
        return (hand for seat in self.seats for hand in seat.hands)

    def hand_at(self, place: Place) -> Hand:
        return self.seats[place.seat].hands[place.hand]

    def cards(self) -> list[Card]:
        return [*self.dealer.cards, *(card for hand in self.hands() for card in hand.cards)]

    def with_seat(self, index: int, seat: Seat) -> "Round":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_hands(self, place: Place, *hands: Hand) -> "Round":
        """The hand at `place` replaced by one hand, or by the two of a split."""
        seat = self.seats[place.seat]
        before, after = seat.hands[: place.hand], seat.hands[place.hand + 1 :]
        return self.with_seat(place.seat, replace(seat, hands=(*before, *hands, *after)))

    @cached_property
    def turn(self) -> Place | None:
        """The first hand that is not finished."""
        for seat_index, seat in enumerate(self.seats):
            for hand_index, hand in enumerate(seat.hands):
                if not self._is_finished(seat, hand):
                    return Place(seat_index, hand_index)
        return None

    @cached_property
    def phase(self) -> Phase:
        if not self.by_totals:
            if not self.dealer.cards:
                return Phase.UP_CARD
            if self.rules.may_insure and self.dealer.cards[0] is Card.ACE and not self.insurance_closed:
                return Phase.INSURANCE
            if self.rules.peek and self._up_card_allows_blackjack and not self.peeked:
                return Phase.PEEK
        if self.turn:
            return Phase.SHOWDOWN if self.ended_by_peek else Phase.PLAYERS
        if self.dealer.declared or self.dealer.is_blackjack:
            return Phase.OVER
        if len(self.dealer.cards) < 2 and (self.waits_on_dealer or self._blackjack_would_matter):
            return Phase.DEALER_TOTAL if self.by_totals else Phase.HOLE_CARD
        if self.waits_on_dealer and self.rules.dealer_draws_on(*self.dealer.total):
            return Phase.DEALER_DRAWS
        return Phase.OVER

    @property
    def ended_by_peek(self) -> bool:
        return self.rules.peek and self.dealer.is_blackjack

    @property
    def waits_on_dealer(self) -> bool:
        """Whether the dealer's total decides any hand."""
        return not all(
            hand.is_bust or hand.surrendered or hand.is_blackjack or self.wins_by_five_cards(hand)
            for hand in self.hands()
        )

    def wins_by_five_cards(self, hand: Hand) -> bool:
        return self.rules.five_card_win and hand.has_five_cards and not hand.is_bust

    @property
    def _up_card_allows_blackjack(self) -> bool:
        return self.dealer.cards[0].points in (1, 10)

    @property
    def _blackjack_would_matter(self) -> bool:
        """Whether the dealer may yet hold a blackjack that would change a result."""
        if self.by_totals:
            possible = not (self.rules.peek and any(hand.was_played for hand in self.hands()))
        else:
            possible = self._up_card_allows_blackjack and not self.rules.peek
        standing = any(not (hand.is_bust or hand.surrendered) for hand in self.hands())
        return possible and (standing or any(seat.insured for seat in self.seats))

    def _is_finished(self, seat: Seat, hand: Hand) -> bool:
        if hand.stood or hand.declared or hand.surrendered:
            return True
        if len(hand.cards) < 2:
            return False
        if hand.doubled:
            return len(hand.cards) > 2
        if hand.total.points >= 21 or self.wins_by_five_cards(hand) or self.ended_by_peek:
            return True
        if hand.is_split_ace and not self.rules.hit_split_aces:
            another_ace = hand.cards[1] is Card.ACE and self.rules.resplit_aces
            return not (another_ace and len(seat.hands) < self.rules.max_hands and seat.can_add(seat.stake))
        return False
