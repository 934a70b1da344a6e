"""The odds by plain recursion over the cards left, sharing no code with the analyser. Cards are their points."""

from functools import cache


def total(cards):
    hard = sum(cards)
    return (hard + 10, True) if 1 in cards and hard <= 11 else (hard, False)


def shoe_without(decks, *cards):
    return tuple((16 if card == 10 else 4) * decks - cards.count(card) for card in range(1, 11))


def draws(shoe):
    """Each card that may come, with its chance and the shoe after it."""
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / sum(shoe), (*shoe[:index], count - 1, *shoe[index + 1 :])


@cache
def dealer_ends(cards, shoe, hits_soft_17):
    points, soft = total(cards)
    if points > 17 or (points == 17 and not (soft and hits_soft_17)):
        return {"bust" if points > 21 else "blackjack" if (points, len(cards)) == (21, 2) else str(points): 1.0}
    ends = {}
    for card, chance, rest in draws(shoe):
        for end, share in dealer_ends(tuple(sorted((*cards, card))), rest, hits_soft_17).items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


class SlowOdds:
    """Nets in which a round that the peek ends counts 0; dividing by `goes_on` gives the analyser's values."""

    def __init__(self, rules, up):
        self.rules, self.up = rules, up
        self.moves = cache(self._moves)

    def shoe(self, *cards):
        return shoe_without(self.rules.decks, self.up, *cards)

    def goes_on(self, cards):
        hole = {1: 10, 10: 1}.get(self.up) if self.rules.peek else None
        return 1 - sum(chance for card, chance, _ in draws(self.shoe(*cards)) if card == hole)

    def stand(self, cards, shoe):
        ends = dealer_ends((self.up,), shoe, self.rules.dealer_hits_soft_17)
        return sum(chance * self._net(cards, end) for end, chance in ends.items())

    def _net(self, cards, end):
        points = total(cards)[0]
        if end == "blackjack":
            return 0 if self.rules.peek else -1
        if points > 21:
            return -1
        if end == "bust" or (self.rules.five_card_win and len(cards) == 5) or points > int(end):
            return 1
        return 0 if points == int(end) and self.rules.ties == "push" else -1

    def _moves(self, cards):
        shoe = self.shoe(*cards)
        if total(cards)[0] > 21:
            return {"stand": -self.goes_on(cards)}
        moves = {"stand": self.stand(cards, shoe)}
        points, soft = total(cards)
        if (points < 21 or (soft and len(cards) > 2)) and not (self.rules.five_card_win and len(cards) == 5):
            after = [(chance, self.moves(tuple(sorted((*cards, card))))) for card, chance, _ in draws(shoe)]
            moves["hit"] = sum(chance * max(later.values()) for chance, later in after)
            if len(cards) == 2 and self.rules.may_double_on(*total(cards)):
                moves["double"] = sum(2 * chance * later["stand"] for chance, later in after)
        return moves

    def split_aces(self):
        """Deals each ace its one card in turn, splitting again as the rules allow."""
        limit = self.rules.max_hands if self.rules.resplit_aces else 2

        @cache
        def deal(seconds, waiting, shoe):
            if not waiting:
                return sum(self.stand((1, second), shoe) for second in seconds)
            return sum(
                chance * deal(seconds, waiting + 1, rest)
                if card == 1 and len(seconds) + waiting < limit
                else chance * deal(tuple(sorted((*seconds, card))), waiting - 1, rest)
                for card, chance, rest in draws(shoe)
            )

        return deal((), 2, self.shoe(1, 1))
