import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.play.corrections import far_beyond_the_stakes
from companion.evening.records import Status
from companion.evening.table import Presence
from companion.game.cards import parse_card
from companion.game.moves import DEALER, Declared, Place, WayOfEntry
from companion.game.refusal import Fault
from tests.support.pure_driver import keys


def card(seat, index, text):
    return do.ChangeCard(Place(seat), index, parse_card(text))


def correct(game, number, *taps):
    game.do(do.Correct(number), *taps, do.Confirm())


def test_a_correction_moves_the_difference_and_keeps_later_rounds_and_dealers(start):
    game = start(rotate_every=1)
    game.stake(East=4, South=4)
    game.rounds("++", "+-")
    later = game.log.record(2)
    correct(game, 1, card(1, 1, "7"))
    assert ("South", -8) in game.orders
    assert (game.totals, game.dealer) == ({"North": 48, "East": 54, "South": 50}, "South")
    assert game.log.record(2) == later


def test_a_correction_is_judged_by_that_rounds_own_rules(start):
    game = start("North East")
    game.rounds("-")
    game.change_rules(blackjack_pays="1:1", max_stake=9)
    game.do(do.Correct(1))
    assert game.refused(do.SetStake(2, 8)).fault is Fault.STAKE_LIMITS
    game.do(card(0, 1, "A"), do.Confirm())
    assert game["East"].chips == 53


@pytest.mark.parametrize("ending", [do.Cancel(), do.Confirm()])
def test_a_correction_that_changes_nothing_leaves_no_trace(start, ending):
    game = start()
    game.rounds("+-")
    before = game.table
    game.do(do.Correct(1), ending)
    assert (game.table, game.log.record(1).status) == (before, Status.PLAYED)


@pytest.mark.parametrize(
    ("entry", "played", "taps"),
    [
        ("dealt", "t 8 t s t", [card(0, 1, "7")]),
        ("totals", "0 8", [do.ChangeTotal(Place(0), Declared.SEVENTEEN)]),
        ("results", "w enter", [do.Mark(2, "lost")]),
    ],
)
def test_a_round_is_corrected_the_way_it_was_entered(start, entry, played, taps):
    game = start("North East", entry)
    game.press(played if entry == "results" else f"enter {played}")
    game.do(do.SetEntry(WayOfEntry.CARDS))
    correct(game, 1, *taps)
    assert game["East"].chips == 48


def test_the_card_that_ended_a_round_is_changed_from_the_payout(start):
    game = start("North East")
    game.rounds("+")
    game.do(card(-1, 1, "5"))
    assert game["East"].chips == 52
    game.press("8")
    assert (game["East"].chips, game.orders, game.table.number) == (48, [("East", -4)], 2)


def test_a_menu_that_showed_one_deal_never_acts_on_a_later_one(start):
    game = start("North East")
    shown = game.press("enter 8").state.table.deals
    game.do(do.Misdeal(shown), *keys("enter 9"))
    assert game.refused(do.Misdeal(shown)).fault is TableFault.TABLE_MOVED_ON
    assert game.refused(do.ChangeCard(DEALER, 0, parse_card("2"), shown)).fault is TableFault.TABLE_MOVED_ON


def test_a_round_is_voided_only_once(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1))
    assert game.refused(do.Void(1)).fault is TableFault.ALREADY_VOIDED


def test_a_ruling_beyond_any_play_of_the_stakes_is_noticed(start):
    game = start()
    game.rounds("+-")
    game.do(do.Ruling(1, (160, -1500), "Agreed"))
    assert far_beyond_the_stakes(game.log.record(1)) == [game["South"].id]


def test_the_change_on_show_follows_a_correction_of_the_last_round_only(start):
    game = start("North East", bank="dealer")
    game.rounds("+", "+")
    game.do(do.Void(1))
    assert (game["North"].change, game["East"].change) == (-2, 2)
    correct(game, 2, card(0, 1, "7"))
    assert (game["North"].change, game["East"].change) == (2, -2)


def test_a_correction_may_take_someone_below_zero_even_after_they_left(start):
    game = start(starting_chips=2)
    game.rounds("+=", "-=", "-=")
    game.mark("East", Presence.LEFT)
    correct(game, 1, card(0, 1, "7"))
    assert game["East"].chips == -4


def test_points_are_ruled_in_whole_numbers(start):
    game = start("North East", scoring="points")
    game.rounds("+")
    assert game.refused(do.Ruling(1, (5,), "Half")).fault is Fault.WHOLE_POINTS
    game.do(do.Ruling(1, (-10,), "Saw the hole card"))
    assert game.totals["East"] == -1


def test_undo_takes_a_correction_back(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1), do.Undo())
    assert (game.log.record(1).status, game["East"].chips) == (Status.PLAYED, 52)
