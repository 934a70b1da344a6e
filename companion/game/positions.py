"""One player's cards against an up card, apart from any evening: a hand of the drill, or one told to a phone."""

from typing import NamedTuple

from companion.game import referee
from companion.game.cards import Card, parse_card
from companion.game.hand import Hand, Seat
from companion.game.moves import BuyCard, Call
from companion.game.refusal import Refused
from companion.game.round import Phase, Round
from companion.game.rules import Rules


class Position(NamedTuple):
    """`str(position)` is its token, such as `10.6v9`, which `parse_position` reads."""

    cards: tuple[Card, ...]
    up_card: Card | None

    def __str__(self) -> str:
        return ".".join(self.cards) + (f"v{self.up_card}" if self.up_card else "")

    @property
    def points(self) -> tuple[tuple[int, ...], int]:
        """What two positions share when only the order of their cards, or their picture cards, differ."""
        return tuple(sorted(card.points for card in self.cards)), self.up_card.points if self.up_card else 0

    @property
    def hand(self) -> Hand:
        return Hand(self.cards)

    @property
    def dealer(self) -> Hand:
        return Hand((self.up_card,) if self.up_card else ())

    def played(self, rules: Rules, stake: int = 2, price: int | None = None) -> Round:
        """The round in which one player holds these cards, which the referee may refuse.

        The stake is brought within the limits. Each card after the second is a plain hit, or bought at `price`.
        """
        stake = min(max(rules.min_stake, stake), rules.max_stake) if rules.for_chips else 1
        round = referee.open_round(rules, rules.decks_for(people=2), [Seat(1, stake)])
        if self.up_card:
            round = referee.play(round, self.up_card)
        if self.cards and round.opening is Phase.INSURANCE:
            round = referee.play(round, Call.NOBODY_ELSE)
        for index, card in enumerate(self.cards):
            if price and index >= 2:
                round = referee.play(round, BuyCard(price))
            round = referee.play(round, card)
        return round

    def to_decide(self, rules: Rules, stake: int = 2, price: int | None = None) -> Round | None:
        """That round, if these rules allow it and leave a move to make. With no cards, that is insurance."""
        if len(self.cards) == 1 or rules.up_card != (self.up_card is not None):
            return None
        try:
            round = self.played(rules, stake, price)
        except Refused:
            return None
        return round if round.phase is (Phase.PLAYERS if self.cards else Phase.INSURANCE) else None


def parse_position(token: str) -> Position:
    cards, _, up_card = token.lower().partition("v")
    return Position(
        tuple(parse_card(card) for card in cards.split(".") if card), parse_card(up_card) if up_card else None
    )
