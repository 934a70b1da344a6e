from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening.money import nets, payments
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Handover, Purpose
from companion.evening.table import Presence
from companion.game.refusal import Refused
from companion.game.rules import Rules

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4


@pytest.fixture
def game(start):
    """At 20 cents a chip: North banks and is down 40, East is up 100, South is up 20 and West is down 80."""
    game = start("North East South West", preset="money", currency="EUR", rotate_every=0)
    game.stake(East=5, South=1, West=4)
    game.rounds("++-")
    return game


def totals(game):
    return [net.total for net in nets.nets(game.table).values()]


def owed(game):
    return [(each.payer, each.payee, each.amount) for each in payments.still_owed(game.table)]


def pay(game, handover):
    game.do(payments.tick(game.table, handover))


def cash_out(game, person):
    game.do(*payments.leave(game.table, person, payments.cash_out(game.table, person).with_people[0]))


def test_a_net_is_the_worth_of_the_total_less_all_that_was_handed(game):
    game.do(do.Buy(WEST, 25))
    assert totals(game) == [-40, 100, 20, -80]
    assert nets.cost(game.table, 25) == 500


def test_half_a_cent_goes_away_from_zero(start):
    table = start(buy_in="0.25", currency="EUR").table
    assert [nets.cost(table, chips) for chips in (1, 3, 5, -1, -3, -5)] == [1, 2, 3, -1, -2, -3]


def test_a_new_currency_brings_its_own_unit(game):
    game.change_rules(buy_in=1000, currency="JPY")
    assert (game.table.unit, totals(game)) == (("JPY", 0), [-40, 100, 20, -80])


def test_nets_are_rounded_once_by_largest_remainder(start):
    game = start("North East South West", preset="money", buy_in=100, currency="JPY", starting_chips=70)
    game.stake(East=1, South=1, West=1)
    game.rounds("+++")
    # Exactly -4.29 and three times 1.43, which rounded one by one would come to -1.
    assert totals(game) == [-4, 2, 1, 1]


def test_a_recount_before_any_play_still_adds_up(start):
    game = start("North East", preset="money")
    game.do(do.Recount(NORTH, 52))
    assert totals(game) == [20, -20]


def test_a_paid_cash_out_is_left_out_of_the_closing_transfers(game):
    leaving = payments.cash_out(game.table, WEST)
    assert (leaving.balance, leaving.with_people[0].payee) == (-80, EAST)
    cash_out(game, WEST)
    assert sorted(owed(game)) == [(NORTH, EAST, 20), (NORTH, SOUTH, 20)]
    assert payments.cash_out(game.table, WEST)[:3] == (0, [], None)


def test_a_correction_after_a_cash_out_leaves_the_difference_owed(game):
    cash_out(game, WEST)
    game.do(do.Void(1))
    assert owed(game) == [(EAST, WEST, 80)]


def test_where_the_chips_keep_the_score_a_cash_out_goes_by_the_one_pile(start):
    game = start(entry="none", preset="money")
    game.do(do.Recount(SOUTH, 70))
    assert payments.cash_out(game.table, SOUTH).balance == 400


def test_a_tick_leaves_the_other_transfers_as_they_were(game):
    plan = payments.still_owed(game.table)
    for done, handover in enumerate(reversed(plan), start=1):
        pay(game, handover)
        assert [each for each, _ in payments.payments(game.table)] == plan
        assert payments.still_owed(game.table) == plan[:-done]


def test_cashing_out_takes_the_person_out_of_the_next_round(game):
    cash_out(game, WEST)
    assert (game["West"].presence, list(game.stakes)) == (Presence.LEFT, ["East", "South"])
    assert payments.leave(game.table, WEST, game.table.handovers[0]) == []
    game.do(do.Undo())
    assert (game["West"].presence, game.table.handovers) == (Presence.LEFT, ())


def test_a_dealer_who_cashes_out_passes_the_deal(game):
    cash_out(game, NORTH)
    assert (game["North"].presence, game.dealer) == (Presence.LEFT, "East")


def test_part_of_a_payment_leaves_its_rest_and_the_other_transfers_as_they_were(game):
    first, *others = owed(game)
    for paid in (70, 5):
        game.do(payments.pay_part(game.table, payments.still_owed(game.table)[0], paid))
    assert owed(game) == [(*first[:2], first[2] - 75), *others]
    pay(game, payments.still_owed(game.table)[0])
    assert owed(game) == others


@pytest.mark.parametrize("amount", [0, 81])
def test_a_part_is_within_the_payment(game, amount):
    with pytest.raises(Refused) as refused:
        payments.pay_part(game.table, payments.still_owed(game.table)[0], amount)
    assert refused.value.fault is MoneyFault.NOT_A_PART


def test_all_are_ticked_at_once_but_for_one_that_is_ticked_already(game):
    shown = payments.still_owed(game.table)
    pay(game, shown[1])
    game.do(payments.tick(game.table, *shown))
    assert (owed(game), len(game.table.handovers)) == ([], len(shown))


def test_a_repeated_tick_does_nothing_and_a_stale_one_is_refused(game):
    first, second, *_ = payments.still_owed(game.table)
    pay(game, first)
    assert payments.tick(game.table, first) is None
    game.do(do.Void(1))
    with pytest.raises(Refused):
        payments.tick(game.table, second)


def test_a_repeated_untick_leaves_an_equal_payment_alone(game):
    twice = Handover(WEST, EAST, 40, "EUR", Purpose.CLOSING)
    game.do(do.NoteHandovers((twice, twice)))
    game.do(payments.untick(game.table, twice, times=2))
    assert payments.untick(game.table, twice, times=2) is None


def test_the_kitty_pays_out_all_that_was_paid_in(game):
    game.do(do.Buy(WEST, 25), do.SetKitty(True))
    takes = payments.still_owed(game.table)
    assert [(each.payer, each.amount) for each in takes] == [(None, 960), (None, 1100), (None, 1020), (None, 1420)]
    pay(game, takes[0])
    assert payments.still_owed(game.table) == takes[1:]
    game.do(payments.untick(game.table, takes[0], 1))
    assert payments.still_owed(game.table) == takes


def test_debts_move_between_evenings(game, start):
    debt = payments.still_owed(game.table)[0]
    game.do(do.NoteHandovers((replace(debt, purpose=Purpose.CARRIED_ON),)))
    assert debt not in payments.still_owed(game.table)
    later = start("North East South West", preset="money", currency="EUR")
    later.do(do.NoteHandovers((replace(debt, purpose=Purpose.BROUGHT_FORWARD),)))
    assert payments.still_owed(later.table) == [debt]
    assert totals(later) == [0, 0, 0, 0]
    with pytest.raises(Refused):
        payments.untick(later.table, later.table.handovers[0], 1)


def test_a_new_price_counts_what_was_paid_and_a_new_currency_is_refused(game):
    nets.check_change(game.table, replace(game.table.rules, currency="JPY"))
    cash_out(game, WEST)
    game.change_rules(buy_in=20)
    assert payments.balances(game.table)[WEST] == -80
    for change in ({"currency": "JPY"}, {"buy_in": Decimal(0)}):
        with pytest.raises(Refused) as refused:
            nets.check_change(game.table, replace(game.table.rules, **change))
        assert refused.value.field in change


@pytest.mark.parametrize(
    ("buy_in", "currency", "fault"),
    [
        ("10", "EUO", MoneyFault.UNKNOWN_CURRENCY),
        ("7.505", "EUR", MoneyFault.TOO_PRECISE),
        ("7.5", "JPY", MoneyFault.WHOLE_AMOUNTS_ONLY),
    ],
)
def test_a_buy_in_must_be_an_amount_that_can_be_paid(buy_in, currency, fault):
    with pytest.raises(Refused) as refused:
        nets.check_rules(Rules(buy_in=Decimal(buy_in), currency=currency))
    assert refused.value.fault is fault


def test_a_chip_is_worth_its_exact_part_of_the_buy_in(start):
    table = start(buy_in="1.001", currency="KWD", starting_chips=30).table
    assert (nets.worth(table, 1), nets.cost(table, 30)) == (Fraction(1001, 30), 1001)
