"""The books can be rewound, and real chips cannot."""

import math

import pytest

from companion.evening import actions as do
from companion.evening.chips.orders import holds
from companion.evening.controls.keyboard import meaning
from companion.game.cards import Card
from companion.game.moves import Place
from tests.support.pure_driver import keys


def ids(game):
    return [order.id for order in game.log.state().orders]


def at_once(game, text):
    """Taps that arrive together, so that no screen shows what lies between them."""
    with game.evening.changing() as transaction:
        for key in keys(text):
            action = meaning(transaction.state.table, key)
            transaction.undo() if isinstance(action, do.Undo) else transaction.enter(action)


def test_undo_through_a_settlement_reverses_what_was_paid_with_whoever_banked_it(start):
    game = start(bank="dealer", rotate_every=1)
    game.rounds("+-")
    game.press("u")
    assert [(order.person, order.bank, order.chips) for order in game.log.state().orders] == [(2, 1, -2), (3, 1, 2)]


def test_undo_of_a_ruling_gives_back_under_a_new_id(start):
    game = start("North East")
    game.rounds("+")
    seen = ids(game)
    game.do(do.Ruling(1, (50,), "Agreed"))
    assert game.orders == [("East", 3)]
    seen += ids(game)
    game.press("u")
    assert game.orders == [("East", -3)]
    assert len({*seen, *ids(game)}) == 3


def test_a_missed_stand_that_settles_the_round_returns_the_bust(start):
    game = start("North East")
    game.play("9 t t 9")
    game.do(do.MissedStand(Place(0), 2))
    assert (game.orders, game["East"].chips) == ([("East", 4)], 52)


def test_changing_a_card_makes_and_unmakes_a_bust(start):
    game = start()
    game.press("enter 8 t 6 2 s")
    game.do(do.ChangeCard(Place(0), 2, Card.KING))
    assert game.orders == [("East", -2)]
    game.do(do.ChangeCard(Place(0), 2, Card.THREE))
    assert game.orders == [("East", 2)]


def test_a_slip_that_no_screen_showed_moves_nothing(start):
    game = start()
    at_once(game, "enter 8 t 6 k u")
    assert game.orders == []


def test_bought_chips_are_handed_over_and_points_move_nothing(start):
    game, points = start(), start(scoring="points")
    game.do(do.Buy(2, 20))
    points.rounds("+-")
    assert (game.orders, points.orders) == ([("East", 20)], [])


@pytest.mark.parametrize(("first", "change", "moved"), [("B", 5, 1), ("B", -5, 0), ("+", 5, 0), ("+", -5, -1)])
def test_a_correction_of_half_a_chip_moves_what_brings_the_pile_to_the_total_rounded_down(start, first, change, moved):
    game = start("North East")
    game.stake(East=1)
    game.rounds(first, "=")
    game.do(do.Ruling(2, (change,), "Agreed"))
    assert game.orders == [("East", moved)] * abs(moved)
    assert holds(game.table, 2) == math.floor(game["East"].chips)


def test_a_join_that_no_screen_showed_takes_nothing_back(start):
    game = start()
    with game.evening.changing() as transaction:
        transaction.enter(do.Join("West", 3))
        transaction.undo()
    assert game.orders == []


def test_voiding_the_last_round_of_a_fixed_length_plays_it_again_and_restoring_it_ends_the_evening(start):
    game = start("North East", rounds=2)
    game.rounds("+", "+")
    game.do(do.Void(2))
    assert (game.table.ended, game.orders) == (False, [("East", -2)])
    game.do(do.Restore(2))
    assert (game.table.ended, game.orders) == (True, [("East", 2)])
    game.do(do.Void(2))
    game.rounds("-")
    assert (game.table.ended, game.table.rounds_played) == (True, 2)


@pytest.mark.parametrize(("rounds", "voided"), [(0, 2), (3, 2), (2, 1)])
def test_no_other_void_opens_an_ended_evening(start, rounds, voided):
    game = start("North East", rounds=rounds)
    game.rounds("+", "+")
    game.do(*[do.End()] * (not game.table.ended), do.Void(voided))
    assert (game.table.ended, game.orders) == (True, [])


def first_payout(start, rounds):
    """East has won with 20 against 18, and South has lost with 17. With `rounds` 1, that ends the evening."""
    game = start("North East South", rounds=rounds)
    game.play("8 t t s t 7 s t")
    assert (game.table.ended, game.orders) == (rounds == 1, [("East", 2), ("South", -2)])
    return game


@pytest.mark.parametrize("rounds", [1, 2])
def test_mending_a_payout_orders_the_difference_though_it_ended_the_evening(start, rounds):
    game = first_payout(start, rounds)
    game.do(do.ChangeCard(Place(0), 1, Card.SEVEN))
    assert (game.table.ended, game.orders) == (rounds == 1, [("South", -2), ("East", -4)])
    assert holds(game.table, game["East"].id) == game["East"].chips == 48
    game.do(do.ChangeCard(Place(0), 1, Card.EIGHT))
    assert game.orders == [("South", -2), ("East", 2)]
    game.do(do.Undo())
    assert game.orders == [("South", -2), ("East", -2)]


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_mend_that_needs_more_cards_orders_the_difference_once_they_are_in(start, rounds):
    game = first_payout(start, rounds)
    game.do(do.ChangeCard(Place(-1), 1, Card.TWO))
    game.press("a")
    assert (game.table.ended, game.orders) == (rounds == 1, [("South", -2), ("East", -4)])


@pytest.mark.parametrize("rounds", [1, 2])
def test_undoing_a_payout_and_playing_it_again_orders_both_moves(start, rounds):
    game = first_payout(start, rounds)
    game.do(do.Undo())
    assert (game.table.ended, game.orders) == (False, [("East", -2), ("South", 2)])
    game.press("t")
    assert (game.table.ended, game.orders) == (rounds == 1, [("East", 2), ("South", -2)])


def test_once_the_last_round_was_corrected_from_the_history_no_mend_moves_chips(start):
    game = first_payout(start, rounds=1)
    game.do(do.Correct(1), do.ChangeCard(Place(0), 1, Card.SEVEN), do.Confirm())
    assert (game.orders, game["East"].chips, game["East"].pile) == ([], 48, 52)
    game.do(do.ChangeCard(Place(0), 1, Card.TEN))
    assert (game.orders, game["East"].chips, game["East"].pile) == ([], 52, 52)
