"""Positions written as the taps that lead to them: `play("9  K 7 s  10")` is a 9 up, East standing on 17, and so on.

Cards are A, 2 to 10, J, Q and K. s, d, p and r stand, double, split and surrender; b and n answer the peek;
i1, i2, … insure a seat; enter closes an offer. =18, =bust and the like are the keys of totals entry.
@2-1 aims at the second seat's first hand. Any other word is a move's token, such as buy-4 or won.
"""

from fractions import Fraction

import pytest

from companion.game import mending, payout, referee
from companion.game.hand import Seat
from companion.game.moves import Call, Choice, Insure, WayOfEntry, parse_move
from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.game.round import Phase
from companion.words import refusals
from companion.words.table import payouts, prompts

NAMES = dict(enumerate(("East", "South", "West", "North"), start=1))
_KEYS = {
    "s": Choice.STAND,
    "d": Choice.DOUBLE,
    "p": Choice.SPLIT,
    "r": Choice.SURRENDER,
    "b": Call.DEALER_BLACKJACK,
    "n": Call.NO_BLACKJACK,
    "enter": Call.NOBODY_ELSE,
    **{f"i{seat + 1}": Insure(seat) for seat in range(len(NAMES))},
}


def move(key):
    return _KEYS.get(key) or parse_move(key.replace("=", "total-").replace("@", "aim-"))


def play(taps="", *, players=1, stake=2, chips=None, entry="cards", **house_rules):
    rules = parse_rules(house_rules)
    held = None if chips is None else Fraction(chips)
    seats = [Seat(person, stake if rules.for_chips else 1, held) for person in range(1, players + 1)]
    return then(referee.open_round(rules, rules.decks_for(players + 1), seats, WayOfEntry(entry)), taps)


def totals(taps="", **table):
    return play(taps, entry="totals", **table)


def then(round, taps):
    for key in taps.split():
        round = mending.play(round, move(key))
    return round


def refusal_of(action, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keywords)
    caught.value.message = refusals.say_of(caught.value, parse_rules({}), NAMES)
    return caught.value


def refusal(round, key):
    return refusal_of(referee.play, round, move(key))


def nets(round):
    assert round.phase is Phase.OVER
    return [result.net for result in payout.settle(round)]


def reasons(round):
    settled = zip(round.seats, payout.settle(round), strict=True)
    return [payouts.explain(round, seat, result) for seat, result in settled]


def prompt(round, hide_totals=False):
    return prompts.now(round, NAMES, hide_totals)


def aside(round):
    return prompts.aside(round, NAMES)


def cards(round):
    """The dealer's cards, then each hand's: "9 | K 7 | 10"."""
    return " | ".join(" ".join(hand.cards) for hand in (round.dealer, *round.hands()))
