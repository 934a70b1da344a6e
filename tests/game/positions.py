"""Positions written as the taps that lead to them: `play("9  K 7 s  10")` is a 9 up, East standing on 17, and so on.

Cards are A, 2 to 10, J, Q and K. s, d, p and r stand, double, split and surrender; b and n answer the peek;
i1, i2, … insure a seat; enter closes an offer. =18, =bust and the like are the keys of totals entry.
"""

from fractions import Fraction

import pytest

from companion.game import payout, referee
from companion.game.hand import Seat
from companion.game.moves import MOVES, Call, Choice, Insure
from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.game.round import Phase

_NAMES = ("East", "South", "West", "North")
_KEYS = {
    "s": Choice.STAND,
    "d": Choice.DOUBLE,
    "p": Choice.SPLIT,
    "r": Choice.SURRENDER,
    "b": Call.DEALER_BLACKJACK,
    "n": Call.NO_BLACKJACK,
    "enter": Call.NOBODY_ELSE,
    **{f"i{seat + 1}": Insure(seat) for seat in range(len(_NAMES))},
}


def move(key):
    return _KEYS.get(key) or MOVES[key.replace("=", "total-")]


def play(taps="", *, players=1, stake=2, chips=None, by_totals=False, **house_rules):
    rules = parse_rules(house_rules)
    held = None if chips is None else Fraction(chips)
    seats = [Seat(name, stake if rules.for_chips else 1, held) for name in _NAMES[:players]]
    return then(referee.open_round(rules, rules.decks_for(players + 1), seats, by_totals), taps)


def totals(taps="", **table):
    return play(taps, by_totals=True, **table)


def then(round, taps):
    for key in taps.split():
        round = referee.play(round, move(key))
    return round


def refusal_of(action, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keywords)
    return caught.value


def refusal(round, key):
    return refusal_of(referee.play, round, move(key))


def nets(round):
    assert round.phase is Phase.OVER
    return [result.net for result in payout.settle(round)]


def reasons(round):
    results = zip(round.seats, payout.settle(round), strict=True)
    return [payout.explain(round, seat, result) for seat, result in results]


def cards(round):
    """The dealer's cards, then each hand's: "9 | K 7 | 10"."""
    return " | ".join(" ".join(hand.cards) for hand in (round.dealer, *round.hands()))
