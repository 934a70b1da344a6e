"""Deals seeded rounds through the real referee, and holds the mean result against the analyser's edge.

A longer run than the tests make: python -m tests.odds.simulation --rounds 1000000
"""

import argparse
import math
import random
import statistics
import sys
from typing import NamedTuple

from companion.game import payout, referee
from companion.game.cards import Card
from companion.game.hand import Seat
from companion.game.moves import Call, Choice
from companion.game.presets import parse_rules
from companion.game.round import Phase
from companion.odds.analysis import analyse
from companion.odds.coach import advise

STANDARD_ERRORS_ALLOWED = 3.5
RULE_SETS = {
    "five cards, no peek, surrender": {"decks": 2, "five_card_win": True, "peek": False, "surrender": True},
    "free aces, 2:1, three hands": {
        "hit_split_aces": True,
        "resplit_aces": True,
        "max_hands": 3,
        "blackjack_pays": "2:1",
        "dealer_hits_soft_17": True,
    },
    "points, dealer wins ties, pairs by rank": {
        "decks": 3,
        "scoring": "points",
        "ties": "dealer",
        "split_on": "rank",
        "double_on": "9-11",
    },
    "simple": {"preset": "simple"},
}


class Estimate(NamedTuple):
    mean: float
    standard_error: float

    def agrees_with(self, exact):
        return abs(self.mean - exact) <= STANDARD_ERRORS_ALLOWED * self.standard_error


def simulate(rules, rounds, seed, deal=()):
    """One player's mean net. `deal` fixes the up card and the two cards, and leaves out rounds the peek ends."""
    shuffler = random.Random(seed)
    decks = rules.decks_for(people=2)
    shoe = list(Card) * 4 * decks
    for card in deal:
        shoe.remove(card)
    nets = []
    while len(nets) < rounds:
        cards = _shuffled(shoe, shuffler)
        hole = next(cards)
        round = _play(referee.open_round(rules, decks, [Seat("East", 1)]), list(deal), hole, cards)
        if not (deal and round.ended_by_peek):
            nets.append(float(payout.settle(round)[0].net))
    return Estimate(statistics.fmean(nets), statistics.stdev(nets) / math.sqrt(rounds))


def _shuffled(shoe, shuffler):
    """Shuffles only as far as cards are taken."""
    for top in range(len(shoe)):
        pick = shuffler.randrange(top, len(shoe))
        shoe[top], shoe[pick] = shoe[pick], shoe[top]
        yield shoe[top]


def _play(round, deal, hole, cards):
    while round.phase is not Phase.OVER:
        if round.phase is Phase.PEEK:
            blackjack = round.dealer.cards[0].points + hole.points == 11
            move = Call.DEALER_BLACKJACK if blackjack else Call.NO_BLACKJACK
        elif round.phase is Phase.HOLE_CARD:
            move = hole
        else:
            move = _choice(round) or (deal.pop(0) if deal else next(cards))
        round = referee.play(round, move)
    return round


def _choice(round):
    """The coach's move, or None for a card. As the edge is defined, a pair once split is split whenever it may be."""
    plays = [advice.play for advice in advise(round)]
    if "split" in plays and round.hand_at(round.turn).split:
        return Choice.SPLIT
    return Choice(plays[0]) if plays and plays[0] != "hit" else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    all_agree = True
    for name, settings in RULE_SETS.items():
        rules = parse_rules(settings)
        edge, found = analyse(rules).edge, simulate(rules, options.rounds, options.seed)
        agrees = found.agrees_with(-edge)
        all_agree &= agrees
        simulated = f"{-found.mean:.3%} ± {found.standard_error:.3%}"
        print(f"{name}: exact {edge:.3%}, simulated {simulated}: {'agrees' if agrees else 'DISAGREES'}", flush=True)
    return int(not all_agree)


if __name__ == "__main__":
    sys.exit(main())
