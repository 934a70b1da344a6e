"""The value of each move but splitting, for every hand against one up card, worked back from the longest hands."""

from functools import cached_property

import numpy as np

from companion.odds import dealer
from companion.odds.hands import COUNTS, LAYERS, NO_HAND, WITH_CARD, Floats
from companion.odds.rule_tables import BUY, HIT, STAND, RuleTables
from companion.odds.shoe import full_shoe, next_card_chances, shown


class Values:
    """By hand: expected nets for each stake on it, once any peek has found nothing.

    `stand`, `hit` and `one_card` are given whether or not the move is allowed; all that follows it is.
    """

    def __init__(self, tables: RuleTables, up: int | None, outcomes: Floats) -> None:
        self.tables = tables
        self.shoe = full_shoe(tables.decks) - shown(up)
        self.past_peek: Floats = 1 - outcomes[:, dealer.BLACKJACK] * (1 - tables.played_out[dealer.BLACKJACK])
        self._outcomes = outcomes
        given = self.dealer_outcomes(slice(None))
        self.stand: Floats = (given * tables.nets).sum(axis=1)
        self.split_stand: Floats = (given[LAYERS[2]] * tables.split_nets[LAYERS[2]]).sum(axis=1)
        """The value of standing on two cards after a split. No longer hand is paid differently there."""

        self.hit = np.zeros(NO_HAND)
        self.best = np.where(tables.allowed[:, STAND], self.stand, -np.inf)
        """The better of standing and hitting."""
        for size in reversed(range(2, len(LAYERS))):
            layer = LAYERS[size]
            self.hit[layer] = self.after_a_card(size, self.best[:, None], np.ones(1))[:, 0]
            np.maximum(self.best[layer], self.hit[layer], out=self.best[layer], where=tables.allowed[layer, HIT])
        self.one_card = self.after_a_card(2, self.stand[:, None], np.ones(1))[:, 0]
        """The value of exactly one more card on two, as in a double."""

    @cached_property
    def opening_moves(self) -> Floats:
        """The value of each move on each two-card hand, in opening stakes."""
        two = LAYERS[2]
        bought = self.opening_purchases
        buying = bought[0].T if bought else np.zeros((2, len(self.one_card)))
        surrendered = np.full_like(self.one_card, self.tables.surrendered)
        return np.column_stack([self.stand[two], self.hit[two], 2 * self.one_card, *buying, surrendered])

    @cached_property
    def opening_purchases(self) -> list[Floats]:
        """The `purchases` of a hand that has only its opening stake on it."""
        return self.purchases(2, 1, self.tables.highest_price)

    def purchases(self, size: int, staked: float, price: float) -> list[Floats]:
        """The value of buying, in opening stakes, for hands of `size` cards with `staked` on them, and for longer ones.

        The value is convex in each price, so a card is bought either at `price` or at the stake, and once at the stake
        always so. Item `n` is for `n` cards later, by hand and by how many cards, this one too, cost `price`.
        """
        sizes = [each for each in range(size, len(LAYERS)) if self.tables.allowed[LAYERS[each], BUY].any()]
        if not sizes:
            return []
        found: list[Floats] = []
        later = self.best[:, None] * stakes_after(len(sizes), staked, price)
        for bought, each in reversed(list(enumerate(sizes))):
            layer = LAYERS[each]
            found.insert(0, self.after_a_card(each, later, stakes_after(bought + 1, staked, price)))
            buying = np.where(self.tables.allowed[layer, BUY, None], found[0], -np.inf)
            buying[:, -2] = buying[:, -2:].max(axis=1)
            later = self.best[:, None] * stakes_after(bought, staked, price)
            later[layer] = np.maximum(later[layer], buying[:, :-1])
        return found

    def dealer_outcomes(self, rows: int | slice) -> Floats:
        """For these hands, the chance of each of the dealer's outcomes."""
        return np.asarray(self._outcomes[rows] * self.tables.played_out / self.past_peek[rows, None])

    def fitting_cards(self, size: int) -> Floats:
        """For hands of `size` cards, the chance of each card coming next; 0 for one that busts."""
        layer = LAYERS[size]
        fits, after = WITH_CARD[layer] != NO_HAND, np.minimum(WITH_CARD[layer], NO_HAND - 1)
        # That the peek found nothing says a little about the next card too.
        given_peek = self.past_peek[after] / self.past_peek[layer, None]
        return np.asarray(next_card_chances(self.shoe - COUNTS[layer]) * given_peek * fits)

    def after_a_card(self, size: int, worth: Floats, stakes: Floats) -> Floats:
        """For hands of `size` cards, the mean of each column of `worth` one card later. A bust loses `stakes`."""
        layer = LAYERS[size]
        chances, after = self.fitting_cards(size), np.minimum(WITH_CARD[layer], NO_HAND - 1)
        lost = (1 - chances.sum(axis=1))[:, None] * stakes * self.tables.bust
        return np.asarray(np.einsum("hc,hck->hk", chances, worth[after]) + lost)


def stakes_after(cards: int, staked: float, price: float) -> Floats:
    """All that is on a hand once it has bought so many more cards, by how many of them cost `price`."""
    return np.asarray(staked + cards + np.arange(cards + 1) * (price - 1.0))
