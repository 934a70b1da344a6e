"""How often things happen to one hand: the figures that a hint's reason quotes."""

from functools import lru_cache

import numpy as np

from companion.game.ranking import TRICK
from companion.odds import dealer, hands
from companion.odds.hands import LAYERS, NO_HAND, SIZE, TEN, WITH_CARD, Flags, Floats
from companion.odds.rule_tables import HIT, STAND
from companion.odds.teaching.reasons import Chance
from companion.odds.values import Values

_BUST = np.array([0.0, 1.0, 0.0])  # as a row of `_endings`


def chances_of(values: Values, cards: list[int], split: bool) -> dict[Chance, float]:
    """Each chance for a hand that may still take a card."""
    row = hands.row_of(cards)
    draws, standing, played_on = _endings(values)
    fitting = values.fitting_cards(len(cards))[row - LAYERS[len(cards)].start]
    after = np.minimum(WITH_CARD[row], NO_HAND - 1)
    busts = max(1 - fitting.sum(), 0.0) if (WITH_CARD[row] == NO_HAND).any() else 0.0
    outcomes = values.dealer_outcomes(row)
    nets = (values.tables.split_nets if split else values.tables.nets)[row]
    hit, doubled = (fitting @ endings[after] + busts * _BUST for endings in (played_on, standing))
    found = {
        Chance.DEALER_BUSTS: outcomes[dealer.BUST],
        Chance.CARD_BUSTS: busts,
        Chance.CARD_FITS: 1 - busts,
        Chance.CARD_IS_TEN: fitting[TEN],  # quoted only for aces, which a ten always fits
        Chance.WANTS_ANOTHER: fitting @ draws[after],
        Chance.MAKES_FIVE: hit[2],
        Chance.STAND_WINS: outcomes @ (nets > 0),
        Chance.STAND_LOSES: outcomes @ (nets < 0),
        Chance.HIT_WINS: hit[0],
        Chance.HIT_LOSES: hit[1],
        Chance.DOUBLE_WINS: doubled[0],
        Chance.DOUBLE_LOSES: doubled[1],
    }
    return {chance: float(share) for chance, share in found.items()}


@lru_cache(maxsize=20)
def _endings(values: Values) -> tuple[Flags, Floats, Floats]:
    """By hand: whether it is best hit, and its chances to win, lose and hold five cards, if it stands or plays on."""
    tables, outcomes = values.tables, values.dealer_outcomes(slice(None))
    wins, loses = ((outcomes * ends).sum(axis=1) for ends in (tables.nets > 0, tables.nets < 0))
    standing = np.column_stack([wins, loses, SIZE >= TRICK])
    draws = tables.allowed[:, HIT] & ((values.hit > values.stand) | ~tables.allowed[:, STAND])
    played_on = standing.copy()
    for size in reversed(range(3, len(LAYERS))):
        layer = LAYERS[size]
        # A bust counts `tables.bust`, which is -1, times what is passed for it.
        drawn = values.after_a_card(size, played_on, _BUST / tables.bust)
        played_on[layer] = np.where(draws[layer, None], drawn, standing[layer])
    return draws, standing, played_on
