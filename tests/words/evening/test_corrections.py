from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.game.cards import parse_card
from companion.game.moves import DEALER, Place
from companion.words.evening.events import tell
from tests.support.pure_driver import keys


def card(seat, index, text):
    return do.ChangeCard(Place(seat), index, parse_card(text))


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


def test_every_version_of_a_round_stays_in_the_history(start):
    game = start("North East")
    game.rounds("+")
    game.do(do.Void(1, "A card fell"), do.Ruling(1, (15,), "Split the difference"), do.Restore(1))
    assert [record.status for _, _, record, _ in game.story] == ["played", "voided", "ruled", "corrected"]
    assert [totals.of(2).chips for *_, totals in game.story] == [52, 50, Fraction(103, 2), 52]
    assert tell(game.table, game.story[1][1]) == "Round 1 is voided. The totals change: East −2. Note: A card fell"
    assert game.table.rounds_played == 1


def test_a_correction_in_mid_round_leaves_the_cards_and_limits_what_can_be_added(start):
    game = start("North East", starting_chips=2)
    game.rounds("+")
    game.press("enter 8 5 6")
    game.do(do.Void(1))
    assert "2 more to double" in game.refused(do.Play("double")).refusal
    game.press("9 s t")
    assert game["East"].chips == 4
