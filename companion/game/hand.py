"""A hand, known by its cards or only by what was declared, and the seat that plays it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from companion.game.amounts import ZERO
from companion.game.cards import Card, Total, total_of
from companion.game.moves import Amount, BuyCard, Choice, Declared, DoubleFor, Move


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...] = ()
    declared: Declared | None = None
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    stood: bool = False
    added: int | None = None  # by a double for less than the stake
    bought: tuple[int, ...] = ()  # the prices of its third and later cards

    @property
    def total(self) -> Total:
        return Total(self.declared.points, soft=False) if self.declared else total_of(self.cards)

    @property
    def is_bust(self) -> bool:
        return self.total.points > 21

    @property
    def is_ace_and_ten(self) -> bool:
        if self.declared:
            return self.declared is Declared.BLACKJACK
        return len(self.cards) == 2 and self.total.points == 21

    @property
    def is_blackjack(self) -> bool:
        """Whether it was dealt as blackjack. `ranking` says whether a split hand counts as one."""
        return self.is_ace_and_ten and not self.split

    @property
    def is_split_ace(self) -> bool:
        return self.split and self.cards[:1] == (Card.ACE,)

    @property
    def card_is_due(self) -> bool:
        """Whether a card has been paid for, by a double or a purchase, and not yet entered."""
        return len(self.cards) >= 2 and len(self.cards) < 2 + self.doubled + len(self.bought)

    @property
    def was_played(self) -> bool:
        """Whether it took a card or a decision other than Stand after the deal."""
        drew = len(self.cards) > 2 or bool(self.bought) or bool(self.declared and not self.declared.fits_two_cards)
        return drew or self.split or self.doubled or self.surrendered

    def moves(self, already_dealt: int) -> Iterator[Move]:
        yield from self.cards[already_dealt:2]
        if self.doubled:
            yield Choice.DOUBLE if self.added is None else DoubleFor(self.added)
        for index in range(max(len(self.bought), len(self.cards) - 2)):
            yield from map(BuyCard, self.bought[index : index + 1])
            yield from self.cards[2 + index : 3 + index]
        if self.surrendered:
            yield Choice.SURRENDER
        if self.declared:
            yield self.declared
        if self.stood:
            yield Choice.STAND


@dataclass(frozen=True)
class Seat:
    """One stake and its hands. A person who plays several spots has a seat for each.

    `chips` is what the person held at the deal; None is unlimited. Under points the stake is 1.
    """

    person: int
    stake: int
    chips: Fraction | None = None
    insured: bool = False
    hands: tuple[Hand, ...] = (Hand(),)
    amount: Fraction | None = None  # by results: a net that was given outright

    def stake_on(self, hand: Hand) -> int:
        return self.stake + ((hand.added or self.stake) if hand.doubled else 0) + sum(hand.bought)

    @property
    def insurance_price(self) -> Fraction:
        return Fraction(self.stake, 2)

    @property
    def insurance(self) -> Fraction:
        return self.insurance_price if self.insured else ZERO

    @property
    def at_risk(self) -> Fraction:
        return self.insurance + sum(map(self.stake_on, self.hands))

    @property
    def busted_stakes(self) -> int:
        return sum(self.stake_on(hand) for hand in self.hands if hand.is_bust)

    def cleared(self) -> "Seat":
        return Seat(self.person, self.stake, self.chips)

    def moves(self) -> Iterator[tuple[int, Move]]:
        """The moves that enter it, each with the index of the hand that takes it. The two dealt cards come first."""
        first, *others = self.hands
        if others:
            yield from ((0, card) for card in first.cards[:1])
        for other in reversed(others):
            yield from ((0, card) for card in other.cards[:1])
            yield 0, Choice.SPLIT
        for index, hand in enumerate(self.hands):
            yield from ((index, move) for move in hand.moves(already_dealt=1 if others else 0))
        if self.amount is not None:
            yield 0, Amount(int(self.amount * 10))
