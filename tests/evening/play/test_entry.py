"""Evenings kept by results, and by the chips alone."""

import pytest

from companion.evening import actions as do
from companion.evening.standings import winners
from companion.evening.table import Presence
from companion.game.refusal import Refused


def count(*piles, **how):
    return do.Count(tuple(enumerate(piles, start=1)), **how)


def test_by_results_there_is_no_deal_and_the_same_books_are_kept(start):
    game = start("North East South West", "results", rotate_every=2)
    game.stake(East=3)
    game.press("a d w enter")
    assert game.orders == [("East", 4), ("South", 4), ("West", -2)]
    game.do(do.Mark(3, "lost"), do.Settle(2, dealer_bust=True))
    assert (game.totals, game.dealer) == ({"North": 50, "East": 57.5, "South": 52, "West": 50}, "East")


def test_with_its_marks_cleared_the_table_is_between_rounds(start):
    game = start(entry="results")
    game.do(do.Mark(2, "won"), do.Mark(2, "double"), do.Play("dealer-bust"), do.Play("dealer-stood"))
    game.do(do.Mark(2, "clear"), do.Join("West", 1))
    assert game.table.round is None


def test_with_nothing_entered_enter_only_counts_toward_the_rotation(start):
    game = start(entry="none", rotate_every=2)
    game.press("enter enter")
    assert (game.dealer, game.table.number, set(game.totals.values())) == ("East", 3, {50})


def test_the_closing_count_gives_the_result(start):
    game = start(entry="none", bank="dealer")
    game.do(do.Buy(3, 20), count(61, 49, 60, ends=True))
    assert ([person.net for person in game.table.people], game.table.house) == ([11, -1, -10], 0)
    assert ([person.name for person in winners(game.table)], game.table.ended) == (["North"], True)


def test_the_house_pile_may_take_the_difference(start):
    game = start(entry="none")
    game.do(count(55, 50, 48, difference=do.Difference.HOUSE))
    assert game.table.house == -3


def test_someone_who_left_early_was_counted_then(start):
    game = start(entry="none", bank="dealer")
    game.do(do.Recount(3, 60), do.SetPresence(3, Presence.LEFT), count(45, 45))
    assert (list(game.totals.values()), game.table.house) == ([45, 45, 60], 0)


def test_points_cannot_be_kept_by_chips(start):
    with pytest.raises(Refused, match="POINTS_NEED_ROUNDS"):
        start(entry="none", scoring="points")


def test_spots_have_a_stake_each_and_one_payment(start):
    game = start("North East", spots=2)
    game.do(do.SetSpots(2, 2), do.SetStake(2, 5, spot=1))
    game.rounds("-+")
    assert game.orders == [("East", 3)]
