"""A hand, known by its cards or only by what was declared, and the seat that plays it."""

from dataclasses import dataclass
from fractions import Fraction

from companion.game.amounts import ZERO
from companion.game.cards import Card, Total, total_of
from companion.game.moves import Declared


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...] = ()
    declared: Declared | None = None
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    stood: bool = False

    @property
    def total(self) -> Total:
        return Total(self.declared.points, soft=False) if self.declared else total_of(self.cards)

    @property
    def is_bust(self) -> bool:
        return self.total.points > 21

    @property
    def is_blackjack(self) -> bool:
        if self.declared:
            return self.declared is Declared.BLACKJACK
        return len(self.cards) == 2 and not self.split and self.total.points == 21

    @property
    def has_five_cards(self) -> bool:
        return self.declared is Declared.FIVE_CARDS or len(self.cards) >= 5

    @property
    def is_split_ace(self) -> bool:
        return self.split and self.cards[:1] == (Card.ACE,)

    @property
    def was_played(self) -> bool:
        """Whether it shows more than the deal alone can have given."""
        beyond_two_cards = (Declared.TWENTY_ONE, Declared.BUST, Declared.FIVE_CARDS)
        drew = len(self.cards) > 2 or self.declared in beyond_two_cards
        return drew or self.split or self.doubled or self.surrendered

    def __str__(self) -> str:
        if self.declared:
            return self.declared.words
        return "blackjack" if self.is_blackjack else str(self.total)


@dataclass(frozen=True)
class Seat:
    """`chips` is what the player held at the deal; None is unlimited. Under points the stake is 1."""

    name: str
    stake: int
    chips: Fraction | None = None
    insured: bool = False
    hands: tuple[Hand, ...] = (Hand(),)

    def stake_on(self, hand: Hand) -> int:
        return self.stake * 2 if hand.doubled else self.stake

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

    def can_add(self, amount: Fraction | int) -> bool:
        return self.chips is None or self.at_risk + amount <= self.chips
