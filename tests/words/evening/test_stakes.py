import pytest

from companion.evening import actions as do
from companion.evening.controls import offers


@pytest.mark.parametrize(("stake", "words"), [(0, "from 1 to 5"), (6, "from 1 to 5"), (5, "holds only 4")])
def test_a_stake_keeps_to_the_limits_and_to_what_is_held(start, stake, words):
    game = start(starting_chips=4)
    assert words in game.refused(do.SetStake(game["East"].id, stake)).refusal


def test_someone_below_the_minimum_sits_out_until_they_buy(start):
    game = start(starting_chips=3, min_stake=2)
    game.rounds("-=", "+")
    assert game.totals == {"North": 3, "East": 1, "South": 5}
    game.accept("buys", game.labelled([offers.refill(game.table, game["East"])]))
    assert list(game.stakes) == ["East", "South"]


def test_with_nobody_able_to_stake_the_deal_is_refused_and_may_pass(start):
    game = start("North East", starting_chips=2)
    game.rounds("-")
    assert "Nobody" in game.refused(do.Deal()).refusal
    game.accept("Pass the deal")
    assert game.stakes == {"North": 2}


def test_a_double_without_the_chips_offers_a_purchase_in_the_round(start):
    game = start("North East", starting_chips=3)
    game.press("enter 8 5 6")
    game.accept("East buys", game.refused(do.Play("double")).offers)
    game.press("d t t")
    assert (game["East"].chips, game["East"].net) == (10, 4)


def test_the_purchase_offered_for_a_double_is_enough_for_it(start):
    game = start("North East", starting_chips=2)
    game.do(do.Buy(game["East"].id, 3))
    game.stake(East=5)
    game.press("enter 9 5 6")
    assert list(game.refused(do.Play("double")).offers) == ["East buys 5"]
