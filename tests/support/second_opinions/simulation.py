"""Deals seeded rounds through the real referee, and holds the mean result against the analyser's edge.

A longer run than the tests make: python -m tests.support.second_opinions.simulation --rounds 1000000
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
from companion.game.moves import BuyCard, Call, Choice
from companion.game.presets import parse_rules
from companion.game.round import Phase
from companion.odds.analysis import analyse
from companion.odds.plays import Play
from companion.odds.teaching.coach import advise

STANDARD_ERRORS_ALLOWED = 3.5
RULE_SETS = {
    "pontoon": {"preset": "pontoon"},
    "pontoon with an up card, doubling, three sevens, no peek": {
        "preset": "pontoon",
        "up_card": True,
        "double_on": "any",
        "three_sevens": "3:1",
        "peek": False,
    },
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


def simulate(rules, rounds, seed, deal=(), split=False):
    """One player's mean net. `deal` fixes any up card and the two cards, and leaves out rounds the peek ends."""
    shuffler = random.Random(seed)
    decks = rules.decks_for(people=2)
    shoe = list(Card) * 4 * decks
    for card in deal:
        shoe.remove(card)
    nets = []
    while len(nets) < rounds:
        cards = _shuffled(shoe, shuffler)
        hidden = [next(cards) for _ in range(2 - rules.up_card)]
        round = _play(referee.open_round(rules, decks, [Seat(1, 1)]), list(deal), hidden, cards, split)
        if not (deal and round.ended_by_peek):
            nets.append(float(payout.settle(round)[0].net))
    return Estimate(statistics.fmean(nets), statistics.stdev(nets) / math.sqrt(rounds))


def _shuffled(shoe, shuffler):
    """Shuffles only as far as cards are taken."""
    for top in range(len(shoe)):
        pick = shuffler.randrange(top, len(shoe))
        shoe[top], shoe[pick] = shoe[pick], shoe[top]
        yield shoe[top]


def _play(round, deal, hidden, cards, split):
    while round.phase is not Phase.OVER:
        if round.phase is Phase.PEEK:
            blackjack = sorted(card.points for card in (*round.dealer.cards, *hidden)) == [1, 10]
            move = Call.DEALER_BLACKJACK if blackjack else Call.NO_BLACKJACK
        elif round.phase is Phase.HOLE_CARD:
            move = hidden.pop()
        elif round.phase is Phase.DEALER_DRAWS:
            move = next(cards) if round.rules.dealer_draws_on(*round.dealer.total) else Choice.STAND
        else:
            move = _choice(round, split) or (deal.pop(0) if deal else next(cards))
        round = referee.play(round, move)
    return round


def _choice(round, split):
    """The coach's move, or None for a card. As the edge is defined, a pair once split is split whenever it may be."""
    advice = advise(round)
    if any(each.play is Play.SPLIT for each in advice) and (split or round.hand_at(round.turn).split):
        return Choice.SPLIT
    if not advice or advice[0].play is Play.HIT:
        return None
    return BuyCard(advice[0].amount) if advice[0].play is Play.BUY else Choice(advice[0].play)


def _report(name, exact, found):
    simulated = f"{found.mean:+.3%} ± {found.standard_error:.3%}"
    agrees = found.agrees_with(exact)
    print(f"{name}: exact {exact:+.3%}, simulated {simulated}: {'agrees' if agrees else 'DISAGREES'}", flush=True)
    return agrees


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=RULE_SETS)
    options = parser.parse_args()
    print("The player's net, in per cent of the opening stake")
    agreed = []
    for name in [options.only] if options.only else RULE_SETS:
        rules = parse_rules(RULE_SETS[name])
        agreed.append(_report(name, -analyse(rules).edge, simulate(rules, options.rounds, options.seed)))
    # Splits are too rare to show in the edge, so they are also dealt on purpose.
    pontoon = parse_rules(RULE_SETS["pontoon"])
    for card in (Card.ACE, Card.EIGHT, Card.KING):
        exact = analyse(pontoon).plays([card.points - 1] * 2, None)[Play.SPLIT]
        found = simulate(pontoon, options.rounds // 30, options.seed, deal=(card, card), split=True)
        agreed.append(_report(f"pontoon, {card},{card} split", exact, found))
    return int(not all(agreed))


if __name__ == "__main__":
    sys.exit(main())
