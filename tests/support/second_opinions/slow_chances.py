"""The chances that a hint quotes, by recursion that shares no code with the analyser. Cards are their points."""

from collections import Counter
from functools import cache

import numpy as np

from tests.support.second_opinions.slow_odds import SlowOdds, draws, plus, total

BUST = {"wins": 0, "loses": 1, "five": 0}


@cache
def _finishes(shown, hits_soft_17, five_cards):
    """Each way for the dealer to end: the names of the endings, and by way its name, cards drawn and orders."""
    drawing, ended = Counter([()]), Counter()
    while drawing:
        before, drawing = drawing, Counter()
        for drawn, orders in before.items():
            for card in range(1, 11):
                more = plus(drawn, card)
                end = _ending((*shown, *more), hits_soft_17, five_cards)
                if end is None:
                    drawing[more] += orders
                elif end != "bust":
                    ended[end, more] += orders
    names = sorted({end for end, _ in ended})
    copies = np.array([[drawn.count(card) for _, drawn in ended] for card in range(1, 11)])
    return names, np.array([names.index(end) for end, _ in ended]), copies, np.array(list(ended.values()))


def _ending(cards, hits_soft_17, five_cards):
    points, soft = total(cards)
    if points > 21:
        return "bust"
    if five_cards and len(cards) == 5:
        return "five_cards"
    if points < 17 or (points == 17 and soft and hits_soft_17):
        return None
    return "blackjack" if (points, len(cards)) == (21, 2) else str(points)


@cache
def _ways(cards):
    """By `k`: the ways to draw `k` of so many cards in order."""
    return np.cumprod([1.0, *(max(cards - taken, 0) for taken in range(15))])


@cache
def dealer_ends(shown, shoe, hits_soft_17, five_cards):
    """As `slow_odds.dealer_ends`, which is too slow for every hand against every up card."""
    names, ends, copies, orders = _finishes(shown, hits_soft_17, five_cards)
    chances = orders / _ways(sum(shoe))[copies.sum(axis=0)]
    for left, drawn in zip(shoe, copies, strict=True):
        chances *= _ways(left)[drawn]
    return dict(zip(names, np.bincount(ends, chances).tolist(), strict=True), bust=1 - float(chances.sum()))


class SlowChances(SlowOdds):
    """Every chance is given that the peek found nothing. After a card, a hand hits or stands as is best."""

    def __init__(self, rules, up):
        super().__init__(rules, up)
        self.goes_on = cache(self.goes_on)
        self.standing, self.hitting, self.played_on = map(cache, (self._standing, self._hitting, self._played_on))

    def ends(self, shoe):
        return dealer_ends(self.shown, shoe, self.rules.dealer_hits_soft_17, self.rules.dealer_five_cards)

    def chance(self, name, cards):
        move, _, ending = name.partition("_")
        if ending in ("wins", "loses"):
            return {"stand": self.standing, "hit": self.hitting, "double": self.doubling}[move](cards)[ending]
        if name == "dealer_busts":
            return self.ends(self.shoe(*cards))["bust"] / self.goes_on(cards)
        if name == "makes_five":
            return self.hitting(cards)["five"]
        test = {
            "card_busts": lambda hand: total(hand)[0] > 21,
            "card_fits": lambda hand: total(hand)[0] <= 21,
            "card_is_ten": lambda hand: hand.count(10) > cards.count(10),
            "wants_another": lambda hand: total(hand)[0] <= 21 and self.played_on(hand) is not self.standing(hand),
        }[name]
        return sum(chance for hand, chance in self.one_card_later(cards) if test(hand))

    def one_card_later(self, cards):
        later = ((plus(cards, card), chance) for card, chance, _ in draws(self.shoe(*cards)))
        return [(hand, chance * self.goes_on(hand) / self.goes_on(cards)) for hand, chance in later]

    def doubling(self, cards):
        return self._mean(cards, self.standing)

    def _hitting(self, cards):
        return self._mean(cards, self.played_on)

    def _mean(self, cards, then):
        later = [(chance, then(hand)) for hand, chance in self.one_card_later(cards)]
        return {key: sum(chance * found[key] for chance, found in later) for key in ("net", *BUST)}

    def _standing(self, cards):
        if total(cards)[0] > 21:
            return BUST | {"net": -1}
        ends = self.ends(self.shoe(*cards)).items()
        goes_on = self.goes_on(cards)
        nets = [(chance / goes_on, self._net(cards, end)) for end, chance in ends]
        return {
            "net": sum(chance * net for chance, net in nets),
            "wins": sum(chance for chance, net in nets if net > 0),
            "loses": sum(chance for chance, net in nets if net < 0),
            "five": len(cards) >= 5,
        }

    def _played_on(self, cards):
        moves, (points, soft) = self._open(cards, most=0), total(cards)
        # Without a prize for five cards, no card helps a hard 18, and leaving those hands out saves most of the time.
        if "hit" not in moves or (points >= 18 and not soft and not self.rules.five_card_win):
            return self.standing(cards)
        if "stand" not in moves or self.hitting(cards)["net"] > self.standing(cards)["net"]:
            return self.hitting(cards)
        return self.standing(cards)
