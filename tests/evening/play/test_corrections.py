from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening.play.corrections import far_beyond_the_stakes
from companion.evening.records import Status
from companion.evening.table import Presence
from companion.game.cards import parse_card
from companion.game.moves import DEALER, Declared, Place, WayOfEntry
from companion.words.evening.events import tell
from tests.support.driver import keys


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
    assert "1 to 5" in game.refused(do.SetStake(2, 8)).refusal
    game.do(card(0, 1, "A"), do.Confirm())
    assert game["East"].chips == 53


def test_a_round_is_corrected_with_the_keys_of_play_and_booked_only_when_whole(start):
    game = start("North East")
    game.rounds("+")
    game.do(do.Correct(1), do.ClearSeat(0), *keys("6 5 d 2"), card(-1, 1, "4"))
    assert "must draw" in game.refused(do.Confirm()).refusal
    assert "being corrected" in game.refused(do.Deal()).refusal
    game.press("7")
    assert game["East"].chips == 52
    game.press("enter")
    assert (game["East"].chips, game.table.correction) == (46, None)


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


def test_a_hole_card_changed_to_a_blackjack_offers_the_opening_stakes(start):
    game = start("North East")
    game.play("k 6 5 d t 9")
    game.accept("opening stakes", game.refused(do.ChangeCard(DEALER, 1, parse_card("A"))).offers)
    assert game["East"].chips == 48


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (do.Correct(2), "not been settled"),
        (do.Ruling(1, (10,), " "), "note"),
        (do.Ruling(1, (10, 10), "Both"), "each seat"),
        (do.Void(1, "x" * 201), "200"),
        (do.Restore(1), "already counts"),
        (do.Void(1, version=1), "changed since"),
        (do.Confirm(), "No round"),
    ],
)
def test_an_impossible_correction_is_refused(start, action, words):
    game = start("North East")
    game.rounds("+")
    assert words in game.refused(action).refusal


def test_a_menu_that_showed_one_deal_never_acts_on_a_later_one(start):
    game = start("North East")
    shown = game.press("enter 8").state.table.deals
    game.do(do.Misdeal(shown), *keys("enter 9"))
    assert "moved on" in game.refused(do.Misdeal(shown)).refusal
    assert "moved on" in game.refused(do.ChangeCard(DEALER, 0, parse_card("2"), shown)).refusal


def test_every_version_of_a_round_stays_in_the_history(start):
    game = start("North East")
    game.rounds("+")
    game.do(do.Void(1, "A card fell"), do.Ruling(1, (15,), "Split the difference"), do.Restore(1))
    assert [record.status for _, _, record, _ in game.story] == ["played", "voided", "ruled", "corrected"]
    assert [totals.of(2).chips for *_, totals in game.story] == [52, 50, Fraction(103, 2), 52]
    assert tell(game.table, game.story[1][1]) == "Round 1 is voided. The totals change: East −2. Note: A card fell"
    assert game.table.rounds_played == 1


def test_a_round_is_voided_only_once(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1))
    assert "already" in game.refused(do.Void(1)).refusal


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


def test_a_correction_in_mid_round_leaves_the_cards_and_limits_what_can_be_added(start):
    game = start("North East", starting_chips=2)
    game.rounds("+")
    game.press("enter 8 5 6")
    game.do(do.Void(1))
    assert "2 more to double" in game.refused(do.Play("double")).refusal
    game.press("9 s t")
    assert game["East"].chips == 4


def test_points_are_ruled_in_whole_numbers(start):
    game = start("North East", scoring="points")
    game.rounds("+")
    assert "whole" in game.refused(do.Ruling(1, (5,), "Half")).refusal
    game.do(do.Ruling(1, (-10,), "Saw the hole card"))
    assert game.totals["East"] == -1


def test_undo_takes_a_correction_back(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1), do.Undo())
    assert (game.log.record(1).status, game["East"].chips) == (Status.PLAYED, 52)
