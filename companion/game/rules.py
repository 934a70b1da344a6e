"""Every house rule, defined once: its values, whether it moves the odds, and when it applies."""

from dataclasses import dataclass, fields
from decimal import Decimal

from companion.game.refusal import Fault, Refused
from companion.game.rule_types import HouseRule, Section, Takes, choice, number, switch, typed

MOST_DECKS = 8
MOST_SPOTS = 3
_DECKS: tuple[int | str, ...] = ("auto", *range(1, MOST_DECKS + 1))


def _splits(rules: "Rules") -> bool:
    return rules.max_hands > 1


def _doubles(rules: "Rules") -> bool:
    return rules.double_on != "none"


@dataclass(frozen=True, kw_only=True)
class Rules:
    decks: int | str = choice(Section.CARDS, *_DECKS)
    shuffle: str = choice(Section.CARDS, "each_round", "when_low", affects_odds=False)
    up_card: bool = switch(Section.CARDS, True)

    dealer_draws: str = choice(Section.DEALER, "to_17", "freely", affects_odds=False)
    dealer_hits_soft_17: bool = switch(Section.DEALER, False, when=lambda r: not r.dealer_is_free)
    peek: bool = switch(Section.DEALER, True)

    double_on: str = choice(Section.PLAYERS, "any", "9-11", "10-11", "none")
    double_for_less: bool = switch(Section.PLAYERS, False, chips_only=True, when=_doubles, affects_odds=False)
    double_after_split: bool = switch(Section.PLAYERS, True, when=lambda r: _splits(r) and _doubles(r))
    max_hands: int = choice(Section.PLAYERS, 4, 3, 2, 1)
    split_on: str = choice(Section.PLAYERS, "value", "rank", when=_splits)
    resplit_aces: bool = switch(Section.PLAYERS, False, when=lambda r: r.max_hands > 2)
    hit_split_aces: bool = switch(Section.PLAYERS, False, when=_splits)
    surrender: bool = switch(Section.PLAYERS, False, chips_only=True)
    insurance: bool = switch(Section.PLAYERS, False, chips_only=True, when=lambda r: r.up_card, affects_odds=False)
    buying: bool = switch(Section.PLAYERS, False, chips_only=True)
    min_stand: int = number(Section.PLAYERS, 0, highest=17)
    draw_on_soft_21: bool = switch(Section.PLAYERS, False)
    spots: int = choice(Section.PLAYERS, *range(1, MOST_SPOTS + 1), affects_odds=False)

    blackjack_pays: str = choice(Section.WINNING, "3:2", "6:5", "2:1", "3:1", "1:1", chips_only=True)
    blackjack_tie: str = choice(Section.WINNING, "push", "dealer")
    ties: str = choice(Section.WINNING, "push", "dealer")
    split_blackjack: bool = switch(Section.WINNING, False, when=_splits)
    five_card_win: bool = switch(Section.WINNING, False)
    five_card_pays: str = choice(Section.WINNING, "1:1", "3:2", "2:1", chips_only=True, when=lambda r: r.five_card_win)
    three_sevens: str = choice(Section.WINNING, "none", "2:1", "3:1")
    dealer_five_cards: bool = switch(Section.WINNING, False)
    dealer_collects_double: bool = switch(Section.WINNING, False, chips_only=True)

    starting_chips: int = number(Section.CHIPS, 50, lowest=1)
    min_stake: int = number(Section.CHIPS, 1, lowest=1)
    max_stake: int = number(Section.CHIPS, 5, lowest=1)
    odd_chips: str = choice(Section.CHIPS, "carry", "down", "up")
    bank: str = choice(Section.CHIPS, "house", "dealer")
    buy_in: Decimal = typed(Section.CHIPS, Takes.MONEY, Decimal(0))
    currency: str = typed(Section.CHIPS, Takes.CURRENCY, "USD", when=lambda r: r.for_money)

    scoring: str = choice(Section.EVENING, "chips", "points", affects_odds=True)
    stars: int = number(Section.EVENING, 0, when=lambda r: not r.for_chips)
    rotate_every: int = number(Section.EVENING, 5)
    rotate_on_blackjack: bool = switch(Section.EVENING, False)
    rounds: int = number(Section.EVENING, 0)
    words: str = choice(Section.EVENING, "blackjack", "pontoon")

    def __post_init__(self) -> None:
        for key, rule in HOUSE_RULES.items():
            if not rule.accepts(getattr(self, key)):
                raise Refused(Fault.RULE_VALUE, key, key=key, given=getattr(self, key))
        if self.min_stake > self.max_stake:
            raise Refused(Fault.LIMITS_CROSSED, "min_stake", lowest=self.min_stake, highest=self.max_stake)

    @property
    def for_chips(self) -> bool:
        return self.scoring == "chips"

    @property
    def for_stars(self) -> bool:
        return not self.for_chips and self.stars > 0

    @property
    def for_money(self) -> bool:
        return self.for_chips and self.buy_in > 0

    @property
    def may_surrender(self) -> bool:
        return self.surrender and self.for_chips

    @property
    def may_insure(self) -> bool:
        return self.insurance and self.for_chips and self.up_card

    @property
    def may_buy(self) -> bool:
        return self.buying and self.for_chips

    @property
    def may_double_for_less(self) -> bool:
        return self.double_for_less and self.for_chips and _doubles(self)

    @property
    def dealer_banks(self) -> bool:
        return self.bank == "dealer" and self.for_chips

    @property
    def dealer_is_free(self) -> bool:
        return self.dealer_draws == "freely"

    def may_double_on(self, points: int, soft: bool) -> bool:
        if self.double_on in ("any", "none"):
            return self.double_on == "any"
        lowest, highest = map(int, self.double_on.split("-"))
        return not soft and lowest <= points <= highest

    def dealer_draws_on(self, points: int, soft: bool) -> bool:
        """Whether a dealer who draws to 17 must take a card on this total."""
        return points < 17 or (points == 17 and soft and self.dealer_hits_soft_17)

    def ends_hand(self, points: int, soft: bool) -> bool:
        """Whether this total leaves a player, or a free dealer, no choice."""
        return points > 21 or (points == 21 and not (soft and self.draw_on_soft_21))

    def decks_for(self, people: int) -> int:
        if isinstance(self.decks, int):
            return self.decks
        return 1 if people <= 4 else 2

    def applies(self, key: str) -> bool:
        """Whether this rule makes any difference, given the others."""
        return (self.for_chips or not HOUSE_RULES[key].chips_only) and HOUSE_RULES[key].when(self)

    def keys_in_force(self) -> list[str]:
        return list(filter(self.applies, HOUSE_RULES))


HOUSE_RULES: dict[str, HouseRule] = {field.name: field.metadata["rule"] for field in fields(Rules)}
