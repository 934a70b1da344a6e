import pytest

from companion.evening import actions as do
from companion.evening.money import kitty, payments
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Handover, Purpose
from companion.evening.table import Presence

NORTH, EAST, SOUTH = 1, 2, 3


@pytest.fixture
def game(start):
    """At 20 cents a chip: North banks and is level, East is up 40 and South is down 40."""
    game = start(preset="money", currency="EUR", rotate_every=0)
    game.rounds("+-")
    return game


def owed(game):
    return [(each.payer, each.payee, each.amount) for each in payments.still_owed(game.table)]


def cash_out(game, person):
    game.do(*payments.leave(game.table, person, payments.cash_out(game.table, person).with_kitty))


def pay_in_order(game):
    """Makes each payment as listed, and gives what the kitty holds after it."""
    held = []
    for handover in payments.still_owed(game.table):
        game.do(payments.tick(game.table, handover))
        held.append(kitty.cash(game.table))
    return held


@pytest.mark.parametrize("asked", [False, True])
def test_the_first_cash_out_from_a_kitty_includes_the_buy_in(game, asked):
    game.do(do.Buy(SOUTH, 25), *[do.SetKitty(True)] * asked)
    assert payments.cash_out(game.table, SOUTH).with_kitty == Handover(None, SOUTH, 1460, "EUR", Purpose.CASH_OUT)
    cash_out(game, SOUTH)
    assert (game["South"].presence, owed(game)) == (Presence.LEFT, [(None, NORTH, 1000), (None, EAST, 1040)])


def test_the_answer_leaves_one_way_and_can_change_until_the_kitty_has_paid(game):
    game.do(do.SetKitty(False))
    assert (owed(game), payments.cash_out(game.table, EAST).with_kitty) == ([(SOUTH, EAST, 40)], None)
    game.do(do.SetKitty(True))
    assert payments.cash_out(game.table, EAST)[:2] == (1040, [])
    assert pay_in_order(game) == [2000, 960, 0]
    assert game.refused(do.SetKitty(False)).fault is MoneyFault.KITTY_IS_IN_USE


def test_a_higher_price_is_paid_in_before_anyone_takes(game):
    cash_out(game, EAST)
    game.change_rules(buy_in=20)
    assert kitty.cash(game.table) == 1960
    # East has gone home with 10.40 of what is now 20.80, less the 10.00 more that the chips cost.
    assert owed(game) == [
        (NORTH, None, 1000),
        (SOUTH, None, 1000),
        (None, NORTH, 2000),
        (None, EAST, 40),
        (None, SOUTH, 1920),
    ]
    assert pay_in_order(game) == [2960, 3960, 1960, 1920, 0]


def test_a_lower_price_is_paid_back_and_later_chips_cost_the_new_price(game):
    game.do(do.SetKitty(True))
    game.change_rules(buy_in=5)
    game.do(do.Buy(SOUTH, 50), do.Join("West", SOUTH))
    assert kitty.paid_in(game.table) == {NORTH: 1000, EAST: 1000, SOUTH: 1500, 4: 500}
    assert pay_in_order(game) == [3500, 3000, 2500, 2000, 1480, 500, 0]


def test_a_price_that_is_changed_back_leaves_no_difference(game):
    game.do(do.SetKitty(True))
    before = owed(game)
    game.change_rules(buy_in=20)
    game.change_rules(buy_in=10)
    assert owed(game) == before


def test_part_of_a_difference_leaves_the_rest_of_it_due(game):
    game.do(do.SetKitty(True))
    game.change_rules(buy_in=20)
    game.do(payments.pay_part(game.table, payments.still_owed(game.table)[0], 300))
    assert (owed(game)[0], owed(game)[3]) == ((NORTH, None, 700), (None, NORTH, 2000))
