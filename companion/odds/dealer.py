"""How the dealer's hand ends, for an up card and whatever has left the shoe."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.round import Round
from companion.game.rules import MOST_DECKS, Rules
from companion.odds import hands
from companion.odds.hands import ACE, COUNTS, NO_HAND, Floats, Ints
from companion.odds.shoe import full_shoe, next_card_chances, shown

OUTCOMES = (
    *(Declared.SEVENTEEN, Declared.EIGHTEEN, Declared.NINETEEN, Declared.TWENTY, Declared.TWENTY_ONE),
    *(Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS),
)
BLACKJACK, BUST, FIVE_CARDS = map(OUTCOMES.index, (Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS))
UP_CARDS = (*range(1, 10), ACE)
"""2 to 10, then the ace, as every chart prints them."""

_LOG_OF_ZERO = -1000.0  # finite, so that it survives a product with 0; its exponential is exactly 0
_LOGS = np.append(_LOG_OF_ZERO, np.log(np.arange(1, full_shoe(MOST_DECKS).sum() + 1)))
_BLOCK = 100_000  # chances at a time, so that they stay in the processor's cache


@dataclass(frozen=True)
class Finishes:
    """Sets of cards on which the dealer stands. Busting is whatever chance remains."""

    drawn: Ints
    orders: Floats  # in how many each finish can fall, by outcome or by up card
    # A chance is a product of factors "count of `factor_of`, less `factor_less`"; `powers` says which a finish has.
    factor_of: Ints
    factor_less: Ints
    powers: Floats

    def order_chances(self, left: Ints) -> Floats:
        """For each row of cards left, the chance of each finish in one order: in logarithms, one matrix product."""
        factors = _with_total(left)[:, self.factor_of] - self.factor_less
        chances: Floats = _LOGS.take(factors, mode="clip") @ self.powers
        return np.exp(chances, out=chances)

    def blocks(self, rows: Ints) -> list[Ints]:
        step = _BLOCK // max(self.powers.shape)
        return [rows[start : start + step] for start in range(0, len(rows), step)]


def _with_total(counts: Ints) -> Ints:
    return np.column_stack([counts, counts.sum(axis=1)])


def up_cards(rules: Rules) -> tuple[int | None, ...]:
    """All that the players may see of the dealer's hand. None is nothing."""
    return UP_CARDS if rules.up_card else (None,)


def finishes(rules: Rules) -> dict[int | None, Finishes]:
    """By up card, which is left out of them. Their orders are by outcome."""
    return _finishes(_dealers_rules(rules))


def outcome_chances(rules: Rules) -> dict[int | None, Floats]:
    """By up card, then by player's hand and outcome. Hands that the shoe cannot deal have zeros."""
    return _outcome_chances(_dealers_rules(rules), rules.decks_for(people=2))


def _dealers_rules(rules: Rules) -> Rules:
    """A free dealer is taken to draw to 17."""
    return Rules(
        up_card=rules.up_card, dealer_hits_soft_17=rules.dealer_hits_soft_17, dealer_five_cards=rules.dealer_five_cards
    )


@lru_cache(maxsize=4)
def _standing_hands(rules: Rules) -> tuple[Ints, Floats]:
    """By hand: its outcome, and in how many orders the dealer ends on it from each up card."""
    ups = up_cards(rules)
    outcomes = hands.ask(lambda cards: _outcome(rules, cards))
    draws = (outcomes < 0)[:, None]
    starts = np.zeros((NO_HAND, len(ups)))
    starts[[hands.row_of([] if up is None else [up]) for up in ups], range(len(ups))] = 1
    return outcomes, hands.count_orders(starts, draws) * ~draws


@lru_cache(maxsize=4)
def _finishes(rules: Rules) -> dict[int | None, Finishes]:
    outcomes, orders = _standing_hands(rules)
    by_outcome = np.eye(len(OUTCOMES))[outcomes]
    return {
        up: _finishes_of(COUNTS - shown(up), by_outcome * orders[:, column, None])
        for column, up in enumerate(up_cards(rules))
    }


def _outcome(rules: Rules, cards: tuple[Card, ...]) -> int:
    """Its place in OUTCOMES, or -1 while the dealer draws."""
    hand = Hand(cards)
    if Round(rules, 1, (), dealer=hand).dealer_may_draw:
        return -1
    kind = ranking.kind_of(rules, hand, of_dealer=True)
    if kind is ranking.Kind.TOTAL:
        return [outcome.points for outcome in OUTCOMES].index(hand.total.points)
    return [ranking.DECLARED_KINDS.get(outcome) for outcome in OUTCOMES].index(kind)


def _finishes_of(drawn: Ints, orders: Floats) -> Finishes:
    rows = np.flatnonzero(orders.any(axis=1))
    counts = _with_total(drawn[rows])
    factor_of, factor_less = np.nonzero(np.arange(counts.max()) < counts.max(axis=0)[:, None])
    divides = factor_of == len(hands.CARDS)
    powers = (counts[:, factor_of] > factor_less) * np.where(divides, -1.0, 1.0)
    return Finishes(drawn[rows], orders[rows], factor_of, factor_less, np.ascontiguousarray(powers.T))


@lru_cache(maxsize=4)
def _outcome_chances(rules: Rules, decks: int) -> dict[int | None, Floats]:
    """A whole dealer's hand is as likely whichever of its cards is up, so all up cards share the costly part."""
    outcomes, orders = _standing_hands(rules)
    left = full_shoe(decks) - COUNTS
    possible = (left >= 0).all(axis=1)
    jointly = np.zeros((orders.shape[1], NO_HAND, len(OUTCOMES)))
    for outcome in set(outcomes[orders.any(axis=1)].tolist()):
        ends = _finishes_of(COUNTS, orders * (outcomes == outcome)[:, None])
        for rows in ends.blocks(np.flatnonzero(possible)):
            jointly[:, rows, outcome] = (ends.order_chances(left[rows]) @ ends.orders).T

    for up, chances in zip(up_cards(rules), jointly, strict=True):
        turns_up = np.where(possible, 1.0 if up is None else next_card_chances(left)[:, up], 0.0)
        rows = np.flatnonzero(turns_up)
        chances[rows] /= turns_up[rows, None]
        chances[rows, BUST] = 1 - chances[rows].sum(axis=1)
    return dict(zip(up_cards(rules), jointly, strict=True))
