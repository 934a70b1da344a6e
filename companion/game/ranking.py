"""What beats what, and what it pays: the one table that the referee, the keys, the sheets and the analyser read."""

from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from companion.game.amounts import HALF
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.rules import Rules

TRICK = 5  # the cards in a hand of the kind FIVE_CARDS
SEVENS = (Card.SEVEN,) * 3


class Kind(StrEnum):
    """A hand is of the first kind that fits it and that its side has a row for."""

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


class Row(NamedTuple):
    """`net` is the player's, in stakes. None fits anything; `lead` is 1 where the player is higher."""

    outcome: Outcome
    net: Fraction
    player: Kind | None = None
    dealer: Kind | None = None
    lead: int | None = None


TOLD_KINDS = {Declared.WON: Kind.WON, Declared.PUSHED: Kind.PUSHED, Declared.LOST: Kind.LOST}
DECLARED_KINDS = TOLD_KINDS | {
    Declared.BUST: Kind.BUST,
    Declared.BLACKJACK: Kind.BLACKJACK,
    Declared.THREE_SEVENS: Kind.THREE_SEVENS,
    Declared.FIVE_CARDS: Kind.FIVE_CARDS,
}


@lru_cache(maxsize=64)
def rows(rules: Rules) -> tuple[Row, ...]:
    """In order: the first row that fits settles a hand."""

    def pays(ratio: str) -> Fraction:
        return Fraction(ratio.replace(":", "/")) if rules.for_chips and ratio != "none" else win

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
        (rules.three_sevens != "none", Row(Outcome.THREE_SEVENS, pays(rules.three_sevens), Kind.THREE_SEVENS)),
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
    """`lead` is the player's total less the dealer's. By default, the row for a hand that the dealer does not beat."""
    sign = (lead > 0) - (lead < 0)
    return next(
        row
        for row in rows(rules)
        if row.player in (None, player) and row.dealer in (None, dealer) and row.lead in (None, sign)
    )


@lru_cache(maxsize=64)
def kinds(rules: Rules, of_dealer: bool = False) -> frozenset[Kind]:
    """Those that count as more than a total at this table."""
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
    if hand.cards == SEVENS and Kind.THREE_SEVENS in kinds(rules, of_dealer):
        return Kind.THREE_SEVENS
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
