"""How the dealer's hand ends, for an up card and whatever has left the shoe."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.round import Round
from companion.game.rules import Rules
from companion.odds import hands
from companion.odds.hands import ACE, COUNTS, NO_HAND, Floats, Ints
from companion.odds.shoe import full_shoe, shown

OUTCOMES = (
    *(Declared.SEVENTEEN, Declared.EIGHTEEN, Declared.NINETEEN, Declared.TWENTY, Declared.TWENTY_ONE),
    *(Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS),
)
BLACKJACK, BUST, FIVE_CARDS = map(OUTCOMES.index, (Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS))
UP_CARDS = (*range(1, 10), ACE)
"""2 to 10, then the ace, as every chart prints them."""

_LOG_OF_ZERO = -1000.0  # finite, so that it survives a product with 0; its exponential is exactly 0
_BLOCK = 64  # rows at a time, so that the matrix of chances stays in the processor's cache


@dataclass(frozen=True)
class Finishes:
    """The sets of cards on which the dealer stands, up card left out. Busting is whatever chance remains."""

    drawn: Ints
    by_outcome: Floats  # in how many orders each finish can fall, in the column of its outcome
    # A chance is a product of factors "count of `factor_of`, less `factor_less`"; `powers` says which a finish has.
    factor_of: Ints
    factor_less: Ints
    powers: Floats

    def order_chances(self, left: Ints) -> Floats:
        """For each row of cards left, the chance of each finish in one order: in logarithms, one matrix product."""
        factors = _with_total(left)[:, self.factor_of] - self.factor_less
        logs = np.where(factors > 0, np.log(np.maximum(factors, 1)), _LOG_OF_ZERO)
        chances: Floats = logs @ self.powers
        return np.exp(chances, out=chances)


def _with_total(counts: Ints) -> Ints:
    return np.column_stack([counts, counts.sum(axis=1)])


def up_cards(rules: Rules) -> tuple[int | None, ...]:
    """All that the players may see of the dealer's hand. None is nothing."""
    return UP_CARDS if rules.up_card else (None,)


def finishes(rules: Rules) -> dict[int | None, Finishes]:
    """By up card."""
    return _finishes(_dealers_rules(rules))


def outcome_chances(rules: Rules) -> dict[int | None, Floats]:
    """By up card, then by player's hand and outcome. Hands that the shoe cannot deal have zeros."""
    return _outcome_chances(_dealers_rules(rules), rules.decks_for(people=2))


def blocks(rows: Ints) -> list[Ints]:
    return [rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK)]


def _dealers_rules(rules: Rules) -> Rules:
    """A free dealer is taken to draw to 17."""
    return Rules(
        up_card=rules.up_card, dealer_hits_soft_17=rules.dealer_hits_soft_17, dealer_five_cards=rules.dealer_five_cards
    )


@lru_cache(maxsize=4)
def _finishes(rules: Rules) -> dict[int | None, Finishes]:
    ups = up_cards(rules)
    outcomes = hands.ask(lambda cards: _outcome(rules, cards))
    draws = (outcomes < 0)[:, None]
    starts = np.zeros((NO_HAND, len(ups)))
    starts[[hands.row_of([] if up is None else [up]) for up in ups], range(len(ups))] = 1
    orders = hands.count_orders(starts, draws) * ~draws
    return {up: _finishes_from(up, orders[:, column], outcomes) for column, up in enumerate(ups)}


def _outcome(rules: Rules, cards: tuple[Card, ...]) -> int:
    """Its place in OUTCOMES, or -1 while the dealer draws."""
    hand = Hand(cards)
    if Round(rules, 1, (), dealer=hand).dealer_may_draw:
        return -1
    kind = ranking.kind_of(rules, hand, of_dealer=True)
    if kind is ranking.Kind.TOTAL:
        return [outcome.points for outcome in OUTCOMES].index(hand.total.points)
    return [ranking.DECLARED_KINDS.get(outcome) for outcome in OUTCOMES].index(kind)


def _finishes_from(up: int | None, orders: Floats, outcomes: Ints) -> Finishes:
    rows = np.flatnonzero(orders)
    drawn = COUNTS[rows] - shown(up)
    counts = _with_total(drawn)
    factor_of, factor_less = np.nonzero(np.arange(counts.max()) < counts.max(axis=0)[:, None])
    divides = factor_of == len(hands.CARDS)
    powers = (counts[:, factor_of] > factor_less) * np.where(divides, -1.0, 1.0)
    by_outcome = np.eye(len(OUTCOMES))[outcomes[rows]] * orders[rows, None]
    return Finishes(drawn, by_outcome, factor_of, factor_less, np.ascontiguousarray(powers.T))


@lru_cache(maxsize=4)
def _outcome_chances(rules: Rules, decks: int) -> dict[int | None, Floats]:
    return {up: _chances(ends, full_shoe(decks) - shown(up) - COUNTS) for up, ends in _finishes(rules).items()}


def _chances(ends: Finishes, left: Ints) -> Floats:
    chances = np.zeros((NO_HAND, len(OUTCOMES)))
    possible = np.flatnonzero((left >= 0).all(axis=1))
    for rows in blocks(possible):
        chances[rows] = ends.order_chances(left[rows]) @ ends.by_outcome
    chances[possible, BUST] = 1 - chances[possible].sum(axis=1)
    return chances
