"""Everything worked out for one set of rules, and kept for the next time."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import isfinite

from companion.game import ranking
from companion.game.rules import HOUSE_RULES, Rules
from companion.odds import dealer, hands
from companion.odds.hands import CARDS, COUNTS, ONE_CARD, TEN, Floats
from companion.odds.shoe import full_shoe, order_chances
from companion.odds.splits import split_values
from companion.odds.values import Values, hand_values

TWO_CARD_HANDS = tuple(combinations_with_replacement(CARDS, 2))
_SURRENDERED = -0.5


class Play(StrEnum):
    STAND = auto()
    HIT = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()


@dataclass(frozen=True, eq=False)
class Analysis:
    """Cards are numbered as in `hands`. Of `rules`, only those that affect play are the caller's."""

    rules: Rules
    decks: int
    values: Values
    splits: dict[int, Floats]
    dealer_outcomes: Floats
    """By up card and `dealer.OUTCOMES`, before any peek."""

    def plays(self, cards: Sequence[int], up: int) -> dict[Play, float]:
        """The expected net of each move that the rules allow an unsplit hand, once any peek has found nothing."""
        row = hands.row_of(cards)
        if hands.BLACKJACK[row]:
            risk = 0 if self.rules.peek else self._dealer_blackjack(cards, up)
            return {
                Play.STAND: (1 - risk) * float(ranking.row_for(self.rules, ranking.Kind.BLACKJACK).net)
                + risk * self._blackjack_tie
            }
        plays = {
            Play.STAND: self.values.stand.item(up, row),
            Play.HIT: self.values.hit.item(up, row),
            Play.DOUBLE: self.values.double.item(up, row),
        }
        if len(cards) == 2 and cards[0] == cards[1] and self.splits:
            plays[Play.SPLIT] = self.splits[self.rules.max_hands].item(up, cards[0])
        if len(cards) == 2 and self.rules.may_surrender:
            plays[Play.SURRENDER] = _SURRENDERED
        return {play: value for play, value in plays.items() if isfinite(value)}

    def chance_dealt(self, cards: tuple[int, int], up: int) -> float:
        """The chance of these two cards, in either order, with this up card."""
        return self._order_chances.item(up, hands.row_of(cards)) * len(set(cards))

    def bust_chance(self, up: int) -> float:
        """The dealer's chance of going over, once any peek has found nothing."""
        outcomes = self.dealer_outcomes[up]
        return float(outcomes[dealer.BUST] / (1 - outcomes[dealer.BLACKJACK] * self.rules.peek))

    @cached_property
    def edge(self) -> float:
        """What the dealer expects to win of each opening stake."""
        deals = ((cards, up) for cards in TWO_CARD_HANDS for up in CARDS)
        return -sum(self.chance_dealt(cards, up) * self._value_as_dealt(cards, up) for cards, up in deals)

    def _value_as_dealt(self, cards: tuple[int, int], up: int) -> float:
        plays = self.plays(cards, up)
        value = max(plays.values())
        if cards == (TEN, TEN) and self.rules.split_on == "rank":
            unsplit = max(worth for play, worth in plays.items() if play is not Play.SPLIT)
            value = unsplit + (value - unsplit) * (4 * self.decks - 1) / (16 * self.decks - 1)
        ended = self._dealer_blackjack(cards, up) if self.rules.peek else 0
        return (1 - ended) * value + ended * (self._blackjack_tie if hands.BLACKJACK[hands.row_of(cards)] else -1)

    def _dealer_blackjack(self, cards: Sequence[int], up: int) -> float:
        return blackjack_chance(self.decks, cards, up)

    @property
    def _blackjack_tie(self) -> int:
        return 0 if self.rules.blackjack_tie == "push" else -1

    @cached_property
    def _order_chances(self) -> Floats:
        return order_chances(full_shoe(self.decks), COUNTS[: hands.LAYERS[2].stop] + ONE_CARD[:, None])


def blackjack_chance(decks: int, cards: Sequence[int], up: int) -> float:
    """The chance that the hole card makes blackjack, seeing only these cards and the up card."""
    if up not in (hands.ACE, TEN):
        return 0.0
    hole = TEN if up == hands.ACE else hands.ACE
    shoe = full_shoe(decks)
    return float((shoe[hole] - cards.count(hole)) / (shoe.sum() - len(cards) - 1))


def analyse(rules: Rules, decks: int | None = None) -> Analysis:
    """`decks` is the number really in use; without it, `auto` is one deck."""
    return _analyse(rules_of_play(rules), decks or rules.decks_for(people=2))


def rules_of_play(rules: Rules) -> Rules:
    """The rules with all that cannot move the odds, and the decks, put back to the default."""
    return Rules(
        **{key: getattr(rules, key) for key, rule in HOUSE_RULES.items() if rule.affects_odds and key != "decks"}
    )


@lru_cache(maxsize=8)  # under a megabyte each
def _analyse(rules: Rules, decks: int) -> Analysis:
    values = hand_values(rules, decks)
    outcomes = dealer.outcome_chances(decks, rules.dealer_hits_soft_17)[:, hands.row_of(())].copy()
    return Analysis(rules, decks, values, split_values(rules, decks, values), outcomes)
