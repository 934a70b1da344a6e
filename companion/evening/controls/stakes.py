"""The amounts that are offered in one tap."""

from fractions import Fraction

from companion.game.hand import Hand, Seat
from companion.game.moves import Declared, WayOfEntry
from companion.game.payout import settle
from companion.game.round import Round
from companion.game.rules import Rules

_ROUND_NUMBERS = [step * 10**power for power in range(7) for step in (1, 2, 5)]


def usual(lowest: int, highest: int, most: int = 5) -> list[int]:
    """Every amount within the limits if there are few enough, else both limits and round numbers between them."""
    if highest - lowest < most:
        return list(range(lowest, highest + 1))
    between = [amount for amount in _ROUND_NUMBERS if lowest < amount < highest]
    nearby = [amount for amount in range(2 * lowest, most * lowest + 1, lowest) if amount < highest]
    fillers = dict.fromkeys([*between, *nearby, *range(lowest + 1, lowest + most)])
    return sorted([lowest, *list(fillers)[: most - 2], highest])


def to_buy(rules: Rules) -> list[int]:
    """The amounts offered for sale: a fifth, a half and the whole of the starting chips."""
    return sorted({max(rules.min_stake, rules.starting_chips // part) for part in (5, 2, 1)})


def blackjack_pays(rules: Rules, stake: int) -> Fraction:
    seat = Seat(1, stake, hands=(Hand(declared=Declared.BLACKJACK),))
    return settle(Round(rules, 1, (seat,), WayOfEntry.RESULTS))[0].net
