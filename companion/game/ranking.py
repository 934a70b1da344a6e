"""What beats what, and what it pays: the one table that the referee, the keys, the sheets and the analyser read."""

from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from companion.game.amounts import HALF
from companion.game.cards import Card, total_of
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.rules import Rules

TRICK = 5  # the cards in a hand of the kind FIVE_CARDS


class Kind(StrEnum):
    """What a hand counts as when it is ranked. TOTAL is any hand that is nothing more."""

    BUST = auto()
    BLACKJACK = auto()
    SURRENDERED = auto()
    THREE_SEVENS = auto()
    FIVE_CARDS = auto()
    WON = auto()
    PUSHED = auto()
    LOST = auto()
    TOTAL = auto()


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    BUST = auto()
    BLACKJACK_TIE = auto()
    BLACKJACK = auto()
    SURRENDERED = auto()
    DEALER_BLACKJACK = auto()
    THREE_SEVENS = auto()
    DEALER_FIVE_CARDS = auto()
    FIVE_CARDS = auto()
    DEALER_BUST = auto()
    HIGHER = auto()
    TIE = auto()
    LOWER = auto()
    # Told by the table, not worked out:
    WON = auto()
    PUSHED = auto()
    LOST = auto()
    AMOUNT = auto()
    # Set in the books afterwards:
    RULING = auto()
    VOIDED = auto()
    RECORDED = auto()  # imported, where this referee would have differed


class Bonus(NamedTuple):
    """Three or four cards that, in any order, end a player's hand and beat all but the dealer's blackjack."""

    kind: Kind  # its `Outcome`, and the house rule that says what it pays, have the same name
    declared: Declared
    cards: tuple[Card, ...]
    keyboard_key: str

    def odds(self, rules: Rules) -> str:
        """What it pays at this table, such as "2:1", or "none"."""
        return str(getattr(rules, self.kind))

    def matches(self, cards: tuple[Card, ...]) -> bool:
        return len(cards) == len(self.cards) and sorted(c.points for c in cards) == sorted(c.points for c in self.cards)

    def may_be_doubled(self, rules: Rules) -> bool:
        return len(self.cards) == 3 and any(rules.may_double_on(*total_of(two)) for two in combinations(self.cards, 2))


BONUSES = (Bonus(Kind.THREE_SEVENS, Declared.THREE_SEVENS, (Card.SEVEN,) * 3, "v"),)
DECLARED_BONUSES = {bonus.declared: bonus for bonus in BONUSES}


class Row(NamedTuple):
    """A line of the ranking. `net` is the player's, in stakes. None fits anything; `lead` is 1 if the player leads."""

    outcome: Outcome
    net: Fraction
    player: Kind | None = None
    dealer: Kind | None = None
    lead: int | None = None


TOLD_KINDS = {Declared.WON: Kind.WON, Declared.PUSHED: Kind.PUSHED, Declared.LOST: Kind.LOST}
DECLARED_KINDS = TOLD_KINDS | {
    Declared.BUST: Kind.BUST,
    Declared.BLACKJACK: Kind.BLACKJACK,
    **{bonus.declared: bonus.kind for bonus in BONUSES},
    Declared.FIVE_CARDS: Kind.FIVE_CARDS,
}


def bonuses(rules: Rules) -> list[Bonus]:
    """The bonuses that this table plays."""
    return [bonus for bonus in BONUSES if bonus.odds(rules) != "none"]


@lru_cache(maxsize=64)
def rows(rules: Rules) -> tuple[Row, ...]:
    """The ranking under these rules. The first row that fits settles a hand."""

    def pays(ratio: str) -> Fraction:
        return Fraction(ratio.replace(":", "/")) if rules.for_chips else win

    win, push, loss = Fraction(1), Fraction(0), Fraction(-1)
    collects = 2 * loss if rules.dealer_collects_double and rules.for_chips else loss
    tied_blackjacks = push if rules.blackjack_tie == "push" else collects
    table = (
        (True, Row(Outcome.BUST, loss, Kind.BUST)),
        (True, Row(Outcome.BLACKJACK_TIE, tied_blackjacks, Kind.BLACKJACK, Kind.BLACKJACK)),
        (True, Row(Outcome.BLACKJACK, pays(rules.blackjack_pays), Kind.BLACKJACK)),
        (rules.may_surrender, Row(Outcome.SURRENDERED, -HALF, Kind.SURRENDERED)),
        (True, Row(Outcome.WON, win, Kind.WON)),
        ("push" in (rules.ties, rules.blackjack_tie), Row(Outcome.PUSHED, push, Kind.PUSHED)),
        (True, Row(Outcome.DEALER_BLACKJACK, collects, dealer=Kind.BLACKJACK)),
        *((True, Row(Outcome(bonus.kind), pays(bonus.odds(rules)), bonus.kind)) for bonus in bonuses(rules)),
        (rules.dealer_five_cards, Row(Outcome.DEALER_FIVE_CARDS, collects, dealer=Kind.FIVE_CARDS)),
        (rules.five_card_win, Row(Outcome.FIVE_CARDS, pays(rules.five_card_pays), Kind.FIVE_CARDS)),
        (True, Row(Outcome.LOST, loss, Kind.LOST)),
        (True, Row(Outcome.DEALER_BUST, win, dealer=Kind.BUST)),
        (True, Row(Outcome.HIGHER, win, lead=1)),
        (True, Row(Outcome.TIE, push if rules.ties == "push" else loss, lead=0)),
        (True, Row(Outcome.LOWER, loss, lead=-1)),
    )
    return tuple(row for in_force, row in table if in_force)


def row_for(rules: Rules, player: Kind, dealer: Kind = Kind.TOTAL, lead: int = 1) -> Row:
    """The row that settles a hand. `lead` is the player's total less the dealer's; by default the player is ahead."""
    sign = (lead > 0) - (lead < 0)
    return next(
        row
        for row in rows(rules)
        if row.player in (None, player) and row.dealer in (None, dealer) and row.lead in (None, sign)
    )


@lru_cache(maxsize=64)
def kinds(rules: Rules, of_dealer: bool = False) -> frozenset[Kind]:
    """The kinds of hand that count as more than a total at this table."""
    return frozenset(filter(None, (row.dealer if of_dealer else row.player for row in rows(rules))))


def kind_of(rules: Rules, hand: Hand, of_dealer: bool = False) -> Kind:
    if hand.declared in DECLARED_KINDS:
        return DECLARED_KINDS[hand.declared]
    if hand.is_bust:
        return Kind.BUST
    if hand.is_ace_and_ten and (rules.split_blackjack or not hand.split):
        return Kind.BLACKJACK
    if hand.surrendered:
        return Kind.SURRENDERED
    for bonus in BONUSES:
        if bonus.matches(hand.cards) and bonus.kind in kinds(rules, of_dealer):
            return bonus.kind
    if len(hand.cards) >= TRICK and Kind.FIVE_CARDS in kinds(rules, of_dealer):
        return Kind.FIVE_CARDS
    return Kind.TOTAL


def judge(rules: Rules, hand: Hand, dealer: Hand) -> Row:
    lead = hand.total.points - dealer.total.points
    return row_for(rules, kind_of(rules, hand), kind_of(rules, dealer, of_dealer=True), lead)


@lru_cache(maxsize=512)
def waits_on_draws(rules: Rules, kind: Kind) -> bool:
    """Whether what the dealer draws can change how this kind of hand fares."""
    endings = (kinds(rules, of_dealer=True) | {Kind.TOTAL}) - {Kind.BLACKJACK}
    return len({row_for(rules, kind, dealer, lead).net for dealer in endings for lead in (1, -1)}) > 1


@lru_cache(maxsize=512)
def waits_on_blackjack(rules: Rules, kind: Kind) -> bool:
    return row_for(rules, kind, Kind.BLACKJACK).net != row_for(rules, kind).net
