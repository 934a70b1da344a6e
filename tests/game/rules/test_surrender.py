from fractions import Fraction

import pytest

from companion.game.refusal import Reason
from tests.support.positions import nets, play, refusal


def test_half_the_stake_is_lost():
    assert nets(play("9  J 5 r", surrender=True, stake=5)) == [Fraction(-5, 2)]


def test_half_is_all_that_a_late_blackjack_takes():
    assert nets(play("A  J 5 r  9 9 s  K", players=2, surrender=True, peek=False)) == [-1, -2]


def test_it_is_off_by_default():
    assert refusal(play("9  J 5"), "r").reason is Reason.HOUSE_RULE


@pytest.mark.parametrize("hand", ["J 3 2", "8 8 p 7"])
def test_it_is_the_first_decision_or_none(hand):
    assert refusal(play(f"9  {hand}", surrender=True), "r").reason is Reason.IMPOSSIBLE_HAND
