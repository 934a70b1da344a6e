from fractions import Fraction

import pytest

from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import nets, play, reasons, refusal, then


def test_the_offer_comes_under_an_ace_and_before_the_peek():
    round = play("A", insurance=True)
    assert round.phase is Phase.INSURANCE
    assert [refusal(round, key).reason for key in ("5", "b", "n")] == [Reason.OUT_OF_TURN] * 3
    assert then(round, "enter").phase is Phase.PEEK


def test_a_second_tap_takes_it_back():
    assert [seat.insured for seat in play("A i1 i2 i1", players=2, insurance=True).seats] == [False, True]


def test_it_pays_two_to_one_on_half_the_stake():
    round = play("A i1 enter b enter", players=2, stake=3, insurance=True)
    assert nets(round) == [0, -3]
    assert reasons(round)[0] == "dealer’s blackjack; insurance won 3"


def test_it_is_lost_whatever_the_hand_does():
    round = play("A i1 enter  K Q s  8", stake=3, insurance=True)
    assert nets(round) == [Fraction(3, 2)]
    assert reasons(round) == ["20 against 19; insurance lost 1½"]


@pytest.mark.parametrize("peek", ["b", "n"])
def test_an_insured_blackjack_wins_even_money_either_way(peek):
    assert nets(play(f"A i1 enter {peek}  A J", stake=5, insurance=True)) == [5]


def test_without_a_peek_it_pays_a_player_who_went_bust():
    assert nets(play("A i1 enter  K 6 Q  J", insurance=True, peek=False)) == [0]


def test_it_is_off_by_default():
    assert refusal(play("A"), "i1").reason is Reason.HOUSE_RULE


@pytest.mark.parametrize(("taps", "key"), [("", "i1"), ("K", "i1"), ("A enter", "i1"), ("A", "i2")])
def test_it_is_refused_outside_the_offer_or_for_an_empty_seat(taps, key):
    assert refusal(play(taps, insurance=True), key).reason is Reason.OUT_OF_TURN
