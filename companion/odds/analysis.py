"""Everything worked out for one set of rules. Cards are numbered as in `hands`; an up card of None is a hidden one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement

from companion.game.rules import HOUSE_RULES, Rules
from companion.odds import dealer, hands
from companion.odds.hands import CARDS, COUNTS, LAYERS, TEN
from companion.odds.plays import Play as Play
from companion.odds.rule_tables import MOVES, tables_for
from companion.odds.shoe import full_shoe, order_chances, shown
from companion.odds.splits import split_values
from companion.odds.values import Values
from companion.odds.worker import Worker

TWO_CARD_HANDS = tuple(combinations_with_replacement(CARDS, 2))
_ROWS = {cards: hands.row_of(cards) for cards in TWO_CARD_HANDS}
Deal = tuple[tuple[int, int], int | None]


class Analysis:
    """The value of each move, and the edge, under `rules_of_play`. `analyse` gives a cached one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tables = tables_for(rules)
        self.decks = self.tables.decks
        self.up_cards = dealer.up_cards(rules)
        outcomes, finishes = dealer.outcome_chances(rules), dealer.finishes(rules)
        self.values = {up: Values(self.tables, up, outcomes[up]) for up in self.up_cards}
        self.splits = {up: split_values(self.values[up], finishes[up]) for up in self.up_cards}
        """The expected net of a split, by up card, limit on hands, and pair."""
        self.dealer_outcomes = {up: outcomes[up][hands.row_of(())].copy() for up in self.up_cards}
        """The chance of each of `dealer.OUTCOMES`, by up card, before any peek."""
        self._chances: dict[Deal, float] = {}
        self._plays: dict[Deal, dict[Play, float]] = {}
        for up in self.up_cards:
            self._record_deals(up)
        self.edge = -sum(chance * self._value_as_dealt(*deal) for deal, chance in self._chances.items())
        """What the dealer expects to win of each opening stake."""

    @property
    def may_split(self) -> bool:
        return max(self.tables.most_hands) > 1

    def plays(self, cards: Sequence[int], up: int | None) -> dict[Play, float]:
        """The expected net of each move that the rules allow two dealt cards, once any peek has found nothing."""
        return self._plays[(min(cards), max(cards)), up]

    def chance_dealt(self, cards: tuple[int, int], up: int | None) -> float:
        """The chance of these two cards, in either order, with this up card."""
        return self._chances[cards, up]

    def bust_chance(self, up: int | None) -> float:
        """The dealer's chance of going over, once any peek has found nothing."""
        outcomes = self.dealer_outcomes[up]
        return float(outcomes[dealer.BUST] / (outcomes @ self.tables.played_out))

    def _record_deals(self, up: int | None) -> None:
        two = LAYERS[2]
        worths, allowed = self.values[up].opening_moves.tolist(), self.tables.allowed[two].tolist()
        chances = order_chances(full_shoe(self.decks), COUNTS[two] + shown(up)).tolist()
        for cards, row in _ROWS.items():
            index = row - two.start
            plays = {move: worth for move, worth, may in zip(MOVES, worths[index], allowed[index], strict=True) if may}
            if cards[0] == cards[1] and self.may_split:
                plays[Play.SPLIT] = self.splits[up][max(self.splits[up])].item(cards[0])
            self._plays[cards, up] = plays
            self._chances[cards, up] = chances[index] * len(set(cards))

    def _value_as_dealt(self, cards: tuple[int, int], up: int | None) -> float:
        plays = self._plays[cards, up]
        value = max(plays.values())
        if cards == (TEN, TEN) and not self.tables.any_tens_pair:
            unsplit = max(worth for play, worth in plays.items() if play is not Play.SPLIT)
            value = unsplit + (value - unsplit) * (4 * self.decks - 1) / (16 * self.decks - 1)
        past_peek = self.values[up].past_peek.item(_ROWS[cards])
        return past_peek * value + (1 - past_peek) * self.tables.nets.item(_ROWS[cards], dealer.BLACKJACK)


def blackjack_chance(decks: int, cards: Sequence[int], up: int) -> float:
    """The chance that the hole card makes blackjack, seeing only these cards and the up card."""
    if up not in (hands.ACE, TEN):
        return 0.0
    hole = TEN if up == hands.ACE else hands.ACE
    shoe = full_shoe(decks)
    return float((shoe[hole] - cards.count(hole)) / (shoe.sum() - len(cards) - 1))


@lru_cache(maxsize=64)
def rules_of_play(rules: Rules, decks: int | None = None) -> Rules:
    """The rules with all that cannot move the odds put back to the default, and the decks as a number."""
    bare = Rules(**{key: getattr(rules, key) for key, rule in HOUSE_RULES.items() if rule.affects_odds})
    in_force = Rules(**{key: getattr(bare, key) for key in bare.keys_in_force()})
    return replace(in_force, decks=decks or rules.decks_for(people=2))


cached: Callable[[Rules], Analysis] = Worker(Analysis, cache_size=24).result  # 2 to 4 MB each


def analyse(rules: Rules, decks: int | None = None) -> Analysis:
    """The cached analysis of these rules. `decks` is the number really in use; without it, `auto` is one deck."""
    return cached(rules_of_play(rules, decks))
