"""The home variants, one by one, and together as Pontoon."""

from dataclasses import replace
from fractions import Fraction

import pytest

from companion.game.hand import Seat
from companion.game.presets import parse_rules
from companion.game.referee import open_round
from companion.game.refusal import Fault
from companion.game.round import Phase
from tests.support.positions import nets, play, prompt, reasons, refusal, refusal_of, then, totals

FIVE = "2 2 3 3 4"


@pytest.mark.parametrize(
    ("taps", "rules", "net"),
    [
        (f"9  {FIVE}", {"five_card_win": True, "five_card_pays": "3:2"}, 3),
        ("9  7 7 7", {"three_sevens": "3:1"}, 6),
        ("9  7 7 d 7", {"three_sevens": "2:1"}, 8),
        ("K  7 7 7  A", {"three_sevens": "2:1", "peek": False}, -2),
        ("9  6 5 double-1 K  9", {"double_for_less": True}, 3),
        ("9  A 5 5 9 s  9", {"draw_on_soft_21": True}, 2),
        ("9  A A p K K", {"split_blackjack": True}, 6),
        ("2  K Q s  2 3 3 4", {"dealer_five_cards": True}, -2),
        (f"4  {FIVE}  4 2 5 5", {"five_card_win": True, "dealer_five_cards": True, "dealer_collects_double": True}, -4),
        ("K b  A K", {"dealer_collects_double": True, "blackjack_tie": "dealer"}, -4),
        ("K  K 6 r", {"dealer_collects_double": True, "surrender": True}, -1),
        ("9  K 4 s  4 s", {"dealer_draws": "freely"}, 2),
        ("9  K Q s  9 3", {"dealer_draws": "freely"}, -2),
        ("K 9 s  9 9", {"up_card": False}, 2),
        ("9  4 3 buy-4 2 buy-3 K s  9", {"buying": True}, 9),
        (f"9  {FIVE}", {"five_card_win": True, "five_card_pays": "2:1", "scoring": "points"}, 1),
    ],
)
def test_each_variant_pays(taps, rules, net):
    assert nets(play(taps, **rules)) == [net]


@pytest.mark.parametrize(
    ("taps", "key", "rules", "fault"),
    [
        ("9  K 4", "s", {"min_stand": 15}, Fault.BELOW_MIN_STAND),
        ("9  6 5", "double-1", {}, Fault.DOUBLE_IS_EXACT),
        ("9  6 5", "double-3", {"double_for_less": True}, Fault.ADDED_LIMITS),
        ("9  4 3", "buy-2", {}, Fault.NO_BUYING),
        ("9  4 3", "buy-5", {"buying": True}, Fault.PRICE_LIMITS),
        ("9  4 3 buy-3 2", "buy-4", {"buying": True}, Fault.PRICE_LIMITS),
        ("9  4 3 2", "buy-2", {"buying": True}, Fault.BUY_AFTER_HIT),
        ("9  4 3 buy-2", "s", {"buying": True}, Fault.CARD_IS_DUE),
        ("9  4 3 buy-2 2", "d", {"buying": True}, Fault.FIRST_TWO_CARDS_ONLY),
        ("9  2 3 buy-2 2 buy-2 A", "buy-2", {"buying": True, "five_card_win": True}, Fault.FIFTH_CARD_SAFE),
        ("9  K 8 s  4", "s", {}, Fault.DEALER_MUST_DRAW),
        ("", "i1", {"up_card": False, "insurance": True}, Fault.NO_INSURANCE),
    ],
)
def test_each_variant_refuses(taps, key, rules, fault):
    assert refusal(play(taps, **rules), key).fault is fault


def test_without_an_up_card_the_peek_or_the_hole_card_always_matters():
    assert play(up_card=False).phase is Phase.PEEK
    assert play("A K", up_card=False, peek=False).phase is Phase.HOLE_CARD


def test_a_free_dealer_needs_exact_totals():
    assert nets(totals("=14 =13", dealer_draws="freely")) == [2]
    assert refusal(totals(), "=14").fault is Fault.NO_SUCH_KIND


def test_pontoon_by_totals_raises_the_stake_with_each_bought_card():
    round = totals("buy-4 buy-2 =five-cards  =19  =18", players=2, preset="pontoon")
    assert nets(round) == [16, 2]
    assert reasons(round)[0] == "five-card trick, 2:1, 8 staked in all"
    assert prompt(round).endswith("18: 19 or better wins")


def spots(chips, **rules):
    return open_round(parse_rules({"spots": 2, **rules}), 1, [Seat(1, 3, Fraction(chips))] * 2)


def test_spots_share_one_pile():
    assert refusal_of(spots, 5).fault is Fault.CANNOT_STAKE
    assert refusal(then(spots(9), "9  6 5 d K  6 5"), "d").fault is Fault.CANNOT_DOUBLE
    assert prompt(then(spots(9), "9  K Q s")) == "East (spot 2): first card?"


def test_spots_are_rounded_once_together():
    assert sum(nets(then(spots(9, odd_chips="down"), "9  A K  A Q"))) == 9


def test_nobody_plays_more_spots_than_the_rules_allow():
    two = spots(9)
    assert refusal_of(open_round, replace(two.rules, spots=1), 1, two.seats).fault is Fault.TOO_MANY_SPOTS
