from dataclasses import replace
from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening.table import Presence, Standing
from companion.game.cards import parse_card
from companion.game.hand import Hand


def hand(text):
    return Hand(tuple(map(parse_card, text.split())))


def correction(number, dealer, *hands, stake=2):
    return do.Correct(number, hand(dealer), tuple(do.SeatAsPlayed(stake, False, (hand(h),)) for h in hands), decks=1)


def test_a_correction_moves_the_difference_and_keeps_later_rounds_and_dealers(start):
    game = start(rotate_every=1)
    game.stake(East=4, South=4)
    game.rounds("++", "+-")
    later = game.log.record(2)
    game.do(correction(1, "8 T", "T T", "T 7", stake=4))
    assert game.orders == ["South gives 8 back to the house"]
    assert (game.totals, game.dealer) == ({"North": 48, "East": 54, "South": 50}, "South")
    assert game.log.record(2) == later


def test_a_correction_is_judged_by_that_rounds_own_rules(start):
    game = start("North East")
    game.rounds("-")
    game.do(do.ChangeRules(replace(game.table.rules, blackjack_pays="1:1", max_stake=9)))
    assert "1 to 5" in game.refused(correction(1, "8", "A K", stake=8)).refusal
    game.do(correction(1, "8", "A K"))
    assert game["East"].chips == 53


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (correction(1, "8 8", "T T"), "must draw"),
        (correction(1, "8 T 2", "T T"), "stands on 18"),
        (correction(1, "8 T", "T T 5 5"), "no further"),
        (correction(1, "8 T", "T T", "T 9"), "1 seat"),
        (correction(2, "8 T", "T T"), "not been settled"),
        (do.Ruling(1, (10,), " "), "note"),
        (do.Ruling(1, (10, 10), "Both"), "1 seat"),
    ],
)
def test_an_impossible_amendment_is_refused(start, action, words):
    game = start("North East")
    game.rounds("+")
    assert words in game.refused(action).refusal


def test_every_version_of_a_round_stays_in_the_history(start):
    game = start("North East")
    game.rounds("+")
    game.do(do.Void(1, "A card fell"), do.Ruling(1, (15,), "Split the difference"), correction(1, "8 T", "T 7"))
    assert [record.standing for _, _, record, _ in game.story] == ["played", "voided", "ruled", "corrected"]
    assert [totals.of(2).chips for *_, totals in game.story] == [52, 50, Fraction(103, 2), 48]
    assert "A card fell" in game.story[1][1]
    assert game.table.rounds_played == 1


def test_a_round_is_voided_only_once(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1))
    assert "already" in game.refused(do.Void(1)).refusal


def test_the_change_on_show_follows_a_correction_of_the_last_round_only(start):
    game = start("North East", bank="dealer")
    game.rounds("+", "+")
    game.do(do.Void(1))
    assert (game["North"].change, game["East"].change) == (-2, 2)
    game.do(correction(2, "8 T", "T 7"))
    assert (game["North"].change, game["East"].change) == (2, -2)


def test_a_correction_may_take_someone_below_zero_even_after_they_left(start):
    game = start(starting_chips=2)
    game.rounds("+=", "-=", "-=")
    game.mark("East", Presence.LEFT)
    game.do(correction(1, "8 T", "T 7", "T 8"))
    assert game["East"].chips == -4


def test_a_correction_in_mid_round_leaves_the_cards_and_limits_what_can_be_added(start):
    game = start("North East", starting_chips=2)
    game.rounds("+")
    game.press("enter 8 5 6")
    game.do(do.Void(1))
    assert "2 more chips" in game.refused(do.Play("double")).refusal
    game.press("9 s t")
    assert game["East"].chips == 4


def test_points_are_ruled_in_whole_numbers(start):
    game = start("North East", scoring="points")
    game.rounds("+")
    assert "whole" in game.refused(do.Ruling(1, (5,), "Half")).refusal
    game.do(do.Ruling(1, (-10,), "Saw the hole card"))
    assert game.orders == ["East loses 2 points"]


def test_undo_takes_a_correction_back(start):
    game = start()
    game.rounds("+-")
    game.do(do.Void(1), do.Undo())
    assert (game.log.record(1).standing, game["East"].chips) == (Standing.PLAYED, 52)
