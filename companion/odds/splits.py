"""The exact value of splitting, resplits included.

Each split hand is played by its own cards alone, so the cards may be dealt in any order without changing the odds:
first one hand, then the dealer, and last the other hands' second cards, which decide how many hands there are.
Those need only the number of pair cards and of all cards used so far, so one tally by those two serves every resplit.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb, perm

import numpy as np

from companion.odds import dealer, hands, paths
from companion.odds.hands import CARDS, COUNTS, NO_HAND, ONE_CARD, TEN, Floats, Ints
from companion.odds.shoe import WAYS
from companion.odds.values import Values

_SIDE = 40  # more cards than one hand and the dealer can use
_ANY, _PAIRED = 0, 1  # the hand's second card: whatever comes, or only another card of the pair
# Each hand has two rows: one for what it gets back if play ends there, and one for the stakes put up on it, which
# count as lost. So a bust needs no row.
_HANDS_TWICE = np.concatenate([COUNTS, COUNTS])


def split_values(values: Values, ends: dealer.Finishes) -> dict[int, Floats]:
    """For each limit on the number of hands, from 2 up: the expected net by pair."""
    tables = values.tables
    nets = {limit: np.zeros(10) for limit in range(2, max(tables.most_hands) + 1)}
    if not nets:
        return {}
    payoffs = (
        np.concatenate([tables.split_nets - tables.bust, np.full_like(tables.nets, tables.bust)]) * tables.played_out
    )
    stakes = _stakes(values)
    for pair in CARDS:
        shoe = values.shoe - 2 * ONE_CARD[pair]
        tally = _tally(ends, shoe, pair, stakes[:, pair], payoffs)
        terms = _with_more_pair_cards(tally, shoe, pair, 2 * max(nets))
        if pair == TEN and not tables.any_tens_pair:
            terms *= _same_rank_chances(tables.decks, terms.shape[1])
        terms /= values.past_peek[hands.row_of((pair, pair))]
        for limit, by_pair in nets.items():
            weights = _term_weights(min(limit, tables.most_hands[pair]))
            by_pair[pair] = (weights * terms[:, : weights.shape[1]]).sum()
    return nets


def _stakes(values: Values) -> Floats:
    """By row, pair and second card: the stakes on the hand, times the orders in which best play reaches it."""
    begun = np.zeros((NO_HAND, 10, 2))
    for pair in CARDS:
        two_cards = hands.WITH_CARD[hands.row_of([pair])]
        begun[two_cards, pair, _ANY] = begun[two_cards[pair], pair, _PAIRED] = 1
    allowed = values.tables.after_split.repeat(2, axis=1)
    found = paths.follow(values, begun.reshape(NO_HAND, -1), allowed, values.split_stand)
    return np.concatenate([found.ended, found.put_up]).reshape(-1, 10, 2)


def _tally(ends: dealer.Finishes, shoe: Ints, pair: int, stakes: Floats, payoffs: Floats) -> Floats:
    """The payoff of one split hand times the ways to draw it, by its second card, pair cards drawn and cards drawn."""
    rows = np.flatnonzero(stakes[:, _ANY] > 0)
    drawn = _HANDS_TWICE[rows] - ONE_CARD[pair]
    weights = stakes[rows] * WAYS[shoe, drawn].prod(axis=1, keepdims=True)

    # Every hand is first paid as if the dealer bust; each finish then adds its difference from that.
    on_bust = payoffs[rows, dealer.BUST]
    differences = payoffs[rows] - on_bust[:, None]
    to_cell = 1 + _SIDE * ONE_CARD[pair]
    cell_of = ends.drawn @ to_cell
    by_cell = np.argsort(cell_of)
    dealer_cells, starts = np.unique(cell_of[by_cell], return_index=True)
    orders = ends.orders[by_cell]
    added = np.zeros((len(rows), len(dealer_cells)))
    for block in ends.blocks(np.flatnonzero(differences.any(axis=1))):
        ways = ends.ways(shoe - drawn[block], by_cell)
        ways *= orders @ differences[block].T
        added[block] = np.add.reduceat(ways, starts).T

    amounts = np.column_stack([on_bust, added])
    cells = ((drawn @ to_cell)[:, None] + np.append(0, dealer_cells)).ravel()
    tallies = [np.bincount(cells, (amounts * weight[:, None]).ravel(), _SIDE**2) for weight in weights.T]
    return np.array(tallies, dtype=np.float64).reshape(2, _SIDE, _SIDE)


def _with_more_pair_cards(tally: Floats, shoe: Ints, pair: int, most: int) -> Floats:
    """By second card and `k`: the expected payoff, counted only when the next `k` cards all belong to the pair."""
    used = np.arange(_SIDE)
    pair_ways = WAYS[np.maximum(shoe[pair] - used, 0), :most]
    all_ways = WAYS[shoe.sum(), used[:, None] + np.arange(most)]
    return np.asarray(((tally @ (1 / all_ways)) * pair_ways).sum(axis=1))


def _same_rank_chances(decks: int, most: int) -> Floats:
    """The chance that those ten-value cards, the hand's own second card too when paired, match the pair's rank."""
    chances = [perm(4 * decks - 2, k) / perm(16 * decks - 2, k) for k in range(most + 1)]
    return np.array([chances[:-1], chances[1:]])


@lru_cache
def _term_weights(limit: int) -> Floats:
    """How often each term of `_with_more_pair_cards` counts in a whole split, by inclusion and exclusion."""
    weights = np.zeros((2, 2 * limit))

    def add(second_card: int, times: int, pairs: int, misses: int) -> None:
        for k in range(misses + 1):  # a miss is any card, less a pair card
            weights[second_card, pairs + k] += times * (-1) ** k * comb(misses, k)

    for pairs, misses, waiting in _resplits(limit, 0, 0):
        add(_ANY, waiting, pairs, misses)
        add(_ANY, misses, pairs, misses - 1)
        add(_PAIRED, -misses, pairs, misses - 1)
    return weights


def _resplits(limit: int, pairs: int, misses: int) -> Iterator[tuple[int, int, int]]:
    """Each way the second cards can fall: resplits, misses, and the hands still waiting when the limit is reached."""
    waiting = 2 + pairs - misses
    if not waiting or 2 + pairs == limit:
        yield pairs, misses, waiting
    else:
        yield from _resplits(limit, pairs + 1, misses)
        yield from _resplits(limit, pairs, misses + 1)
