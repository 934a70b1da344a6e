from fractions import Fraction

import pytest

from companion.game.payout import Outcome, settle
from tests.support.positions import nets, play, reasons


@pytest.mark.parametrize(
    ("taps", "outcome", "net", "reason"),
    [
        ("9  K 6 8", Outcome.BUST, -2, "bust with 24"),
        ("K b  A Q", Outcome.BLACKJACK_TIE, 0, "both have blackjack, a push"),
        ("8  A Q", Outcome.BLACKJACK, 3, "blackjack, 3:2"),
        ("9  K 6 r", Outcome.SURRENDERED, -1, "surrendered"),
        ("K b  Q Q", Outcome.DEALER_BLACKJACK, -2, "dealer’s blackjack"),
        ("9  2 2 3 3 4", Outcome.FIVE_CARDS, 2, "five cards"),
        ("9  K 3 s  7 8", Outcome.DEALER_BUST, 2, "13, dealer bust"),
        ("9  A 9 s  9", Outcome.HIGHER, 2, "20 against 18"),
        ("9  K 8 s  9", Outcome.TIE, 0, "both have 18, a push"),
        ("9  6 5 d 6  9", Outcome.LOWER, -4, "17 against 18, doubled"),
    ],
)
def test_each_row_of_the_table_names_its_reason(taps, outcome, net, reason):
    round = play(taps, surrender=True, five_card_win=True)
    assert settle(round)[0].hands[0].outcome is outcome
    assert (nets(round), reasons(round)) == ([net], [reason])


@pytest.mark.parametrize(("pays", "net"), [("3:2", "3/2"), ("6:5", "6/5"), ("2:1", "2"), ("3:1", "3"), ("1:1", "1")])
def test_blackjack_pays_exactly(pays, net):
    assert nets(play("8  J A", stake=1, blackjack_pays=pays)) == [Fraction(net)]


def test_a_bust_loses_to_a_dealer_who_busts_later():
    assert nets(play("5  K 6 8  K 2 s  Q Q", players=2)) == [-2, 2]


def test_blackjack_beats_a_drawn_21_on_either_side():
    assert nets(play("5  A J  K 2 s  6 Q", players=2)) == [3, -2]
    assert nets(play("K  5 6 Q  A", peek=False)) == [-2]


def test_a_late_blackjack_takes_doubles_and_splits_in_full():
    assert nets(play("A  4 4 p  7 d 9  6 d 8  Q", peek=False)) == [-8]


@pytest.mark.parametrize(("rule", "expected"), [("ties", [-2, 0]), ("blackjack_tie", [0, -2])])
def test_the_two_tie_rules_are_independent(rule, expected):
    ties = [play(taps, **{rule: "dealer"}) for taps in ("9  K 8 s  9", "K b  A Q")]
    assert [nets(round)[0] for round in ties] == expected
    assert reasons(ties[expected.index(-2)])[0].endswith("dealer wins the tie")


@pytest.mark.parametrize(("odd_chips", "expected"), [("carry", [7.5, -2.5]), ("down", [7, -3]), ("up", [8, -2])])
def test_odd_chips_go_the_agreed_way_in_wins_and_losses(odd_chips, expected):
    assert nets(play("8  A J  K 6 r", players=2, stake=5, surrender=True, odd_chips=odd_chips)) == expected


def test_a_seat_is_rounded_once_after_its_hands_and_insurance_are_added():
    round = play("A i1 enter  K 6 r", stake=1, surrender=True, insurance=True, odd_chips="down")
    assert (nets(round), reasons(round)) == ([-1], ["surrendered; insurance lost ½"])


def test_rounding_is_named_when_it_happens():
    assert reasons(play("8  A J", stake=1, odd_chips="up")) == ["blackjack, 3:2; odd chip to the player"]
