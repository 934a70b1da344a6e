"""When to shuffle."""

from companion.evening.table import Table
from companion.game.cards import CARDS_IN_A_DECK
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.ranking import DECLARED_BONUSES, TRICK
from companion.game.round import Round

_RESERVE_FOR_EACH_HAND = 6


def cards_left(table: Table) -> int:
    return table.decks * CARDS_IN_A_DECK - table.cards_used


def used_after(table: Table, round: Round) -> int:
    """The cards used since the shuffle. 0, which asks for one, once too few are left for a long round."""
    if table.rules.shuffle == "each_round":
        return 0
    used = table.cards_used + sum(map(_cards_in, (round.dealer, *round.hands())))
    pack = table.decks * CARDS_IN_A_DECK
    reserve = max(pack // 4, _RESERVE_FOR_EACH_HAND * (1 + sum(len(table.stakes_of(p)) for p in table.opponents)))
    return used if pack - used >= reserve else 0


def _cards_in(hand: Hand) -> int:
    """The number of cards in a hand: counted where they were entered, else estimated on the high side."""
    if hand.declared in (None, Declared.BLACKJACK, Declared.NOT_BLACKJACK):
        return max(2, len(hand.cards))
    if hand.declared is Declared.FIVE_CARDS:
        return TRICK
    if hand.declared in DECLARED_BONUSES:
        return len(DECLARED_BONUSES[hand.declared].cards)
    return max(len(hand.cards) + 1, 2 + len(hand.bought), 4 if hand.is_bust and not hand.doubled else 3)
