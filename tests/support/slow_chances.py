"""The chances that a hint quotes, by plain recursion that shares no code with the analyser. Cards are their points."""

from functools import cache

from tests.support.slow_odds import SlowOdds, draws, plus, total

BUST = {"wins": 0, "loses": 1, "five": 0}


class SlowChances(SlowOdds):
    """Every chance is given that the peek found nothing. After a card, a hand hits or stands as is best."""

    def __init__(self, rules, up):
        super().__init__(rules, up)
        self.standing, self.hitting, self.played_on = map(cache, (self._standing, self._hitting, self._played_on))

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
        nets = [(chance / self.goes_on(cards), self._net(cards, end)) for end, chance in ends]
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
