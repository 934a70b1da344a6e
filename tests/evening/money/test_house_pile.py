"""The house pile is shared round by round. A chip is 20 cents throughout."""

from dataclasses import replace

import pytest

from companion.evening import actions as do
from companion.evening.money import house_pile, nets, payments
from companion.evening.table import Presence

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4


@pytest.fixture
def game(start):
    """North has dealt one round, which cost the house pile 4 chips."""
    game = start("North East South West", buy_in=10, currency="EUR", rotate_every=0)
    game.stake(East=5, South=1, West=2)
    game.rounds("+-=")
    return game


def shares(game):
    return list(house_pile.shares(game.table).values())


def cash_out(game, person):
    game.do(*payments.leave(game.table, person, payments.cash_out(game.table, person).with_people[0]))


def test_a_round_is_shared_by_its_dealer_and_players_and_not_by_someone_resting(game):
    game.mark("West", Presence.RESTING)
    game.rounds("++")
    assert shares(game) == [-3, -3, -3, -1]
    assert list(nets.nets(game.table).values()) == [(-60, -60), (140, -60), (-60, -60), (-20, -20)]


def test_nothing_later_changes_what_someone_who_went_home_owes(game):
    cash_out(game, SOUTH)
    game.do(do.Join("Guest", WEST))
    game.rounds("+++", "+++", "B-+")
    game.do(do.Count(((NORTH, 10), (EAST, 10), (WEST, 10), (5, 10)), do.Difference.HOUSE))
    assert nets.nets(game.table)[SOUTH].total == -40
    assert payments.balances(game.table)[SOUTH] == 0


def test_a_correction_or_a_void_is_shared_by_those_of_its_own_round(game):
    game.mark("West", Presence.LEFT)
    game.do(do.Join("Guest", WEST))
    game.rounds("===")
    game.do(do.Ruling(1, (50, 30, 0), "Seen"))
    assert shares(game) == [-2, -2, -2, -2, 0]
    game.do(do.Void(1))
    assert shares(game) == [0] * 5
    game.do(do.Restore(1))
    assert shares(game) == [-1, -1, -1, -1, 0]


def test_what_a_count_shows_is_shared_by_those_whose_piles_it_counted(game):
    game.mark("West", Presence.LEFT)
    game.do(do.Count(((NORTH, 50), (EAST, 55), (SOUTH, 43), (WEST, 50)), do.Difference.HOUSE))
    assert shares(game) == [1, 1, 1, -1]
    game.do(do.Recount(EAST, 53))
    assert shares(game) == [1, 3, 1, -1]


@pytest.mark.parametrize(("bank", "last_pile", "share"), [("dealer", 40, 0), ("house", 34, 3)])
def test_where_the_chips_keep_the_score_each_leaver_is_square_for_good(start, bank, last_pile, share):
    game = start("North East South West", entry="none", buy_in=10, currency="EUR", bank=bank)
    for person, pile in ((SOUTH, 70), (WEST, 45)):
        game.do(do.Recount(person, pile))
        assert payments.cash_out(game.table, person).balance == 20 * (pile - 50)
        paid = next(way for way in payments.cash_out(game.table, person).with_people if NORTH in (way.payer, way.payee))
        game.do(*payments.leave(game.table, person, paid))
    game.do(do.Count(((NORTH, 45), (EAST, last_pile)), do.Difference.HOUSE, ends=True))
    assert shares(game) == [share, share, 0, 0]
    assert [payments.balances(game.table)[person] for person in (SOUTH, WEST)] == [0, 0]


def test_an_evening_from_before_shares_the_whole_pile_among_all_who_played(game):
    before = replace(game.table, house=game.table.house * 3, house_shares=None)
    assert list(house_pile.shares(before).values()) == [0, -4, -4, -4]
