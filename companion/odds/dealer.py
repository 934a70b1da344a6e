"""How the dealer's hand ends, for an up card and whatever has left the shoe."""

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
from companion.odds.shoe import WAYS, full_shoe, next_card_chances, shown

OUTCOMES = (
    *(Declared.SEVENTEEN, Declared.EIGHTEEN, Declared.NINETEEN, Declared.TWENTY, Declared.TWENTY_ONE),
    *(Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS),
)
BLACKJACK, BUST, FIVE_CARDS = map(OUTCOMES.index, (Declared.BLACKJACK, Declared.BUST, Declared.FIVE_CARDS))
UP_CARDS = (*range(1, 10), ACE)
"""2 to 10, then the ace, as every chart prints them."""

_BLOCK = 30_000  # numbers at a time, so that they stay in the processor's cache
_LOW = np.arange(10) < 3  # aces, twos and threes


class Finishes:
    """The sets of cards on which the dealer stands. Busting is whatever chance remains."""

    def __init__(self, drawn: Ints, orders: Floats) -> None:
        reached = orders.any(axis=1)
        self.drawn, self.orders = drawn[reached], orders[reached]  # how many orders, by outcome or by up card
        # Many finishes have the same low cards, or the same high cards, so each such half is worked out only once.
        halves = np.concatenate([self.drawn * _LOW, self.drawn * ~_LOW])
        codes = halves @ 32 ** np.arange(10, dtype=np.int64)  # in a browser, a plain integer has only 32 bits
        _, first, half_of = np.unique(codes, return_index=True, return_inverse=True)
        halves, self._halves = halves[first], half_of.reshape(2, -1)
        self._most = halves.max()
        # No half holds more than three ranks. Row `10 * copies + card` of `by_card` is for so many copies of a card.
        self._ranks = np.sort(10 * halves + np.arange(10))[:, -3:].T

    def ways(self, left: Ints, which: Ints | slice = slice(None)) -> Floats:
        """The ways to draw each of these finishes in one given order of ranks, by finish and by row of cards left."""
        by_card = WAYS.T[: self._most + 1].take(left.T, axis=1, mode="clip").reshape(-1, len(left))
        return _products(_products(by_card, self._ranks), self._halves[:, which])

    def blocks(self, rows: Ints) -> list[Ints]:
        """The rows in runs of a good size for `ways`."""
        step = _BLOCK // max(len(self.drawn), 10 * self._most)
        return [rows[start : start + step] for start in range(0, len(rows), step)]


def _products(table: Floats, rows: Ints) -> Floats:
    """For each column of `rows`, the product of those rows of `table`. In place, which is quicker than `prod`."""
    products: Floats = table[rows[0]]
    for others in rows[1:]:
        products *= table[others]
    return products


def up_cards(rules: Rules) -> tuple[int | None, ...]:
    """The possible up cards; only None where the dealer shows none."""
    return UP_CARDS if rules.up_card else (None,)


def finishes(rules: Rules) -> dict[int | None, Finishes]:
    """The dealer's finishes after each up card, without that card. Their orders are by outcome."""
    return _finishes(_dealers_rules(rules))


def outcome_chances(rules: Rules) -> dict[int | None, Floats]:
    """The chance of each outcome, by up card and player's hand. Hands that the shoe cannot deal have zeros."""
    return _outcome_chances(_dealers_rules(rules), rules.decks_for(people=2))


def _dealers_rules(rules: Rules) -> Rules:
    """Only the rules that affect how the dealer draws. A free dealer is taken to draw to 17."""
    return Rules(
        up_card=rules.up_card, dealer_hits_soft_17=rules.dealer_hits_soft_17, dealer_five_cards=rules.dealer_five_cards
    )


@lru_cache(maxsize=4)
def _standing_hands(rules: Rules) -> tuple[Ints, Floats]:
    """By hand: its outcome, and in how many orders the dealer ends on it from each up card."""
    ups = up_cards(rules)
    outcomes = hands.tabulate(lambda cards: _outcome(rules, cards))
    draws = (outcomes < 0)[:, None]
    starts = np.zeros((NO_HAND, len(ups)))
    starts[[hands.row_of([] if up is None else [up]) for up in ups], range(len(ups))] = 1
    return outcomes, hands.count_orders(starts, draws) * ~draws


@lru_cache(maxsize=4)
def _finishes(rules: Rules) -> dict[int | None, Finishes]:
    outcomes, orders = _standing_hands(rules)
    by_outcome = np.eye(len(OUTCOMES))[outcomes]
    return {
        up: Finishes(COUNTS - shown(up), by_outcome * orders[:, column, None])
        for column, up in enumerate(up_cards(rules))
    }


def _outcome(rules: Rules, cards: tuple[Card, ...]) -> int:
    """The index in OUTCOMES of a dealer's hand, or -1 while the dealer draws."""
    hand = Hand(cards)
    if Round(rules, 1, (), dealer=hand).dealer_may_draw:
        return -1
    kind = ranking.kind_of(rules, hand, of_dealer=True)
    if kind is ranking.Kind.TOTAL:
        return [outcome.points for outcome in OUTCOMES].index(hand.total.points)
    return [ranking.DECLARED_KINDS.get(outcome) for outcome in OUTCOMES].index(kind)


@lru_cache(maxsize=4)
def _outcome_chances(rules: Rules, decks: int) -> dict[int | None, Floats]:
    # A whole dealer's hand is as likely whichever of its cards is up, so all up cards share the costly part.
    outcomes, orders = _standing_hands(rules)
    left = full_shoe(decks) - COUNTS
    possible = (left >= 0).all(axis=1)
    jointly = np.zeros((orders.shape[1], NO_HAND, len(OUTCOMES)))
    for outcome in set(outcomes[orders.any(axis=1)].tolist()):
        ends = Finishes(COUNTS, orders * (outcomes == outcome)[:, None])
        sizes = ends.drawn.sum(axis=1)
        for rows in ends.blocks(np.flatnonzero(possible)):
            ways = ends.ways(left[rows])
            ways /= WAYS[left[rows].sum(axis=1)].T[sizes]
            jointly[:, rows, outcome] = ends.orders.T @ ways

    for up, chances in zip(up_cards(rules), jointly, strict=True):
        turns_up = np.where(possible, 1.0 if up is None else next_card_chances(left)[:, up], 0.0)
        rows = np.flatnonzero(turns_up)
        chances[rows] /= turns_up[rows, None]
        chances[rows, BUST] = 1 - chances[rows].sum(axis=1)
    return dict(zip(up_cards(rules), jointly, strict=True))
