"""Who won, as its taps reach the server: one at a time, or all at once from a screen that is out of date."""

import pytest

from companion.evening import actions as do
from tests.support.pure_driver import keys

EAST, SOUTH = 2, 3
WON, SETTLE = do.Mark(EAST, "won"), do.Settle()


@pytest.mark.parametrize(("preset", "typed"), [("casino", "b w enter"), ("family", "e x"), ("casino", "b d l enter")])
def test_keys_that_no_cards_fit_are_refused_naming_the_seat(start, preset, typed):
    game = start(entry="results", preset=preset)
    assert game.send(*keys(typed)).refusal.startswith("East cannot")
    assert game.table.number == 1


def test_marks_that_need_more_cards_than_the_pack_holds_offer_another_deck(start):
    game = start(entry="results", three_sevens="2:1")
    game.accept("another deck", game.send(*keys("v v enter")).offers)
    assert game.totals == {"North": 50, "East": 54, "South": 54}


def test_a_correction_changes_the_dealers_hand_and_is_held_to_it(start):
    game = start(entry="results")
    game.do(WON, do.Mark(SOUTH, "total-blackjack"), SETTLE, do.Correct(1), do.Play("dealer-blackjack"))
    assert game.refused(do.Confirm()).refusal.startswith("East cannot win or push")
    game.do(do.Mark(EAST, "lost"), do.Confirm())
    assert game.totals == {"North": 50, "East": 48, "South": 50}
