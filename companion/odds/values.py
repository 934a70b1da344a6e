"""The value of standing, hitting and doubling, for every hand against every up card.

The work is done in *returns*: what comes back for each stake put up, 2 for a win and 1 for a push. A bust and a
dealer's blackjack both return nothing, so returns are the same with and without the peek, and the hole card can be
treated as drawn last.
"""

from dataclasses import dataclass

import numpy as np

from companion.game.rules import Rules
from companion.odds import dealer, hands
from companion.odds.hands import COUNTS, NO_HAND, ONE_CARD, SIZE, TOTAL, Flags, Floats
from companion.odds.shoe import full_shoe, next_card_chances


@dataclass(frozen=True)
class Values:
    """Expected nets in opening stakes, by up card and hand, once any peek has found nothing.

    A forbidden move is worth minus infinity. Two cards that make 21 count as a plain 21, as after a split.
    """

    stand: Floats
    hit: Floats
    double: Floats


def standing_returns(rules: Rules) -> Floats:
    """By hand and dealer's outcome."""
    lead = TOTAL[:, None] - np.arange(17, 22)
    returns = np.full((NO_HAND, len(dealer.OUTCOMES)), 2.0)
    returns[:, : dealer.BLACKJACK] = 2 * (lead > 0) + (lead == 0) * (rules.ties == "push")
    returns[_wins_by_five_cards(rules)] = 2
    returns[:, dealer.BLACKJACK] = 0
    return returns


def played_out(rules: Rules) -> Floats:
    """By dealer's outcome: 1 if the players get to play their hands, 0 if the peek ends the round."""
    played = np.ones(len(dealer.OUTCOMES))
    played[dealer.BLACKJACK] = not rules.peek
    return played


def _wins_by_five_cards(rules: Rules) -> Flags:
    return (SIZE >= 5) & rules.five_card_win


def hand_values(rules: Rules, decks: int) -> Values:
    outcomes = dealer.outcome_chances(decks, rules.dealer_hits_soft_17)
    # As in the reference analyser, a drawn soft 21 may go on towards five cards. The referee ends it: see docs/odds.md.
    may_hit = ((TOTAL < 21) | (hands.SOFT & (SIZE > 2))) & ~_wins_by_five_cards(rules)
    may_double = may_hit & (SIZE == 2) & hands.hands_where(rules.may_double_on)

    # The extra column is the bust, which returns nothing.
    stand, hit, double, best = np.zeros((4, 10, NO_HAND + 1))
    stand[:, :NO_HAND] = np.einsum("uho,ho->uh", outcomes, standing_returns(rules))
    shoes = full_shoe(decks) - ONE_CARD
    for layer in reversed(hands.LAYERS[2:]):
        next_card = next_card_chances(shoes[:, None] - COUNTS[layer])
        after = hands.WITH_CARD[layer]
        hit[:, layer] = (next_card * best[:, after]).sum(axis=2)
        best[:, layer] = np.maximum(stand[:, layer], hit[:, layer] * may_hit[layer])
        if may_double[layer].any():
            double[:, layer] = (next_card * stand[:, after]).sum(axis=2)

    played = 1 - outcomes[:, :, dealer.BLACKJACK] * rules.peek

    def net(returns: Floats) -> Floats:
        return returns[:, :NO_HAND] / played - 1

    return Values(net(stand), np.where(may_hit, net(hit), -np.inf), np.where(may_double, 2 * net(double), -np.inf))
