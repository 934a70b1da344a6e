"""The odds by plain recursion over the cards left, sharing no code with the analyser. Cards are their points."""

from fractions import Fraction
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


def plus(cards, card):
    return tuple(sorted((*cards, card)))


@cache
def dealer_ends(cards, shoe, hits_soft_17, five_cards=False):
    points, soft = total(cards)
    if five_cards and len(cards) == 5 and points <= 21:
        return {"five_cards": 1.0}
    if points > 17 or (points == 17 and not (soft and hits_soft_17)):
        return {"bust" if points > 21 else "blackjack" if (points, len(cards)) == (21, 2) else str(points): 1.0}
    ends = {}
    for card, chance, rest in draws(shoe):
        for end, share in dealer_ends(plus(cards, card), rest, hits_soft_17, five_cards).items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


def ratio(text):
    return float(Fraction(text.replace(":", "/")))


class SlowOdds:
    """Nets in which a round that the peek ends counts 0; dividing by `goes_on` gives the analyser's values.

    A hand is its cards, all that is staked on it, and the most its next card may cost (0 once it may not buy).
    """

    def __init__(self, rules, up, prices=(1, 2)):
        self.rules, self.shown, self.prices = rules, (up,) if up else (), prices
        self.moves = cache(self._moves)

    def shoe(self, *cards):
        return shoe_without(self.rules.decks, *self.shown, *cards)

    def ends(self, shoe):
        return dealer_ends(self.shown, shoe, self.rules.dealer_hits_soft_17, self.rules.dealer_five_cards)

    def goes_on(self, cards):
        return 1 - self.rules.peek * self._blackjack(self.shown, self.shoe(*cards))

    def _blackjack(self, held, shoe):
        if len(held) == 2:
            return sorted(held) == [1, 10]
        return sum(
            chance * self._blackjack((*held, card), rest) for card, chance, rest in draws(shoe) if card in (1, 10)
        )

    def stand(self, cards, shoe):
        if total(cards)[0] > 21:
            return self.rules.peek * self._blackjack(self.shown, shoe) - 1
        return sum(chance * self._net(cards, end) for end, chance in self.ends(shoe).items())

    def _is_blackjack(self, cards):
        """Only split hands come here with an ace and a ten."""
        return self.rules.split_blackjack and sorted(cards) == [1, 10]

    def _net(self, cards, end):
        rules, points = self.rules, total(cards)[0]
        collects = -2 if rules.dealer_collects_double else -1
        if end == "blackjack":
            return 0 if rules.peek or (self._is_blackjack(cards) and rules.blackjack_tie == "push") else collects
        if self._is_blackjack(cards):
            return ratio(rules.blackjack_pays)
        if cards == (7, 7, 7) and rules.three_sevens != "none":
            return ratio(rules.three_sevens)
        if end == "five_cards":
            return collects
        if rules.five_card_win and len(cards) == 5:
            return ratio(rules.five_card_pays)
        if end == "bust" or points > int(end):
            return 1
        return 0 if points == int(end) and rules.ties == "push" else -1

    def _open(self, cards, most):
        rules, (points, soft) = self.rules, total(cards)
        at_21 = points > 21 or (points == 21 and not (soft and rules.draw_on_soft_21))
        if at_21 or (rules.five_card_win and len(cards) == 5) or self._is_blackjack(cards):
            return ["stand"]
        moves = ["hit"] + ["stand"] * (points >= rules.min_stand)
        moves += ["double"] * (len(cards) == 2 and rules.may_double_on(points, soft))
        if rules.buying and not (rules.five_card_win and len(cards) == 4 and sum(cards) <= 11):
            moves += [price for price in self.prices if price <= most]
        return moves

    def _value(self, move, cards, staked, shoe, later):
        if move == "stand":
            return staked * self.stand(cards, shoe)
        after = [(plus(cards, card), chance, rest) for card, chance, rest in draws(shoe)]
        if move == "double":
            return sum(2 * chance * self.stand(hand, rest) for hand, chance, rest in after)
        price = 0 if move == "hit" else move
        return sum(chance * later(hand, staked + price, price, rest) for hand, chance, rest in after)

    def _moves(self, cards, staked=1, most=2):
        """By move; a purchase goes by its price."""

        def best(hand, staked, most, shoe):
            return max(self.moves(hand, staked, most).values())

        return {move: self._value(move, cards, staked, self.shoe(*cards), best) for move in self._open(cards, most)}

    def split_once(self, pair):
        """Twice one hand, played as the same cards unsplit, from a shoe that lacks the other card of the pair."""

        @cache
        def play(cards, staked, most, shoe):
            moves = dict(self.moves(cards, staked, most))
            if not self.rules.double_after_split:
                moves.pop("double", None)
            return self._value(max(moves, key=moves.get), cards, staked, shoe, play)

        return 2 * sum(p * play(plus((pair,), card), 1, 2, rest) for card, p, rest in draws(self.shoe(pair, pair)))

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
