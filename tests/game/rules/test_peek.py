import pytest

from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import cards, nets, play, refusal


@pytest.mark.parametrize(
    ("up", "phase"), [("A", Phase.PEEK), ("10", Phase.PEEK), ("Q", Phase.PEEK), ("9", Phase.PLAYERS)]
)
def test_the_dealer_peeks_under_an_ace_or_a_ten(up, phase):
    assert play(up).phase == phase


def test_a_table_may_do_without_the_peek():
    round = play("A", peek=False)
    assert round.phase is Phase.PLAYERS
    assert refusal(round, "b").reason is Reason.OUT_OF_TURN


def test_the_first_card_implies_that_the_peek_found_nothing():
    assert play("K  7") == play("K n  7")


def test_after_a_blackjack_each_seat_shows_two_cards_or_says_no():
    round = play("A b  A K  n  9 9", players=3)
    assert cards(round) == "A | A K |  | 9 9"
    assert nets(round) == [0, -2, -2]


def test_enter_says_no_for_all_the_rest():
    assert nets(play("K b  A J  enter", players=3)) == [0, -2, -2]


@pytest.mark.parametrize("key", ["d", "p", "r"])
def test_nobody_plays_after_the_peek_found_blackjack(key):
    assert refusal(play("K b  8 8", players=2, surrender=True), key).reason is Reason.IMPOSSIBLE_HAND


@pytest.mark.parametrize("key", ["b", "n", "enter"])
def test_the_peek_is_answered_once(key):
    assert refusal(play("K n"), key).reason is Reason.OUT_OF_TURN
