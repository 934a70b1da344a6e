"""How many chips each person needs at the start, so that any of them can bank the others."""

from companion.game import ranking
from companion.game.amounts import LARGEST_NUMBER
from companion.game.ranking import Kind
from companion.game.rules import Rules

_WORST_ROUNDS = 3
# Each divides a round price into a round price a chip.
_ROUND_PILES = [50, *(pile * 10**power for power in range(4) for pile in (100, 200, 250, 400, 500))]


def suggested(rules: Rules, people: int) -> int:
    """The lowest round pile that can pay every other person a blackjack at the maximum stake, three rounds running."""
    stakes = max(1, people - 1) * rules.spots * rules.max_stake
    needed = _WORST_ROUNDS * stakes * ranking.row_for(rules, Kind.BLACKJACK).net
    return next((pile for pile in _ROUND_PILES if pile >= needed), LARGEST_NUMBER)


def is_short(rules: Rules, people: int) -> bool:
    """Whether a dealer banks with fewer starting chips than are suggested."""
    return rules.dealer_banks and rules.starting_chips < suggested(rules, people)
