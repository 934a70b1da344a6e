import pytest

from companion.game.moves import Place
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import cards, play, refusal, then


def test_each_player_finishes_before_the_next_begins():
    round = play("9  2 3 4 5", players=2)
    assert round.turn == Place(0, 0)
    assert cards(then(round, "s  K 8 s  J")) == "9 J | 2 3 4 5 | K 8"


@pytest.mark.parametrize("hand", ["A K", "K 5 6", "A 4 6", "K 5 7"])
def test_a_hand_ends_by_itself_at_21_or_over(hand):
    assert play(f"9  {hand}", players=2).turn == Place(1, 0)


def test_a_player_may_hit_on_20():
    assert cards(play("9  K Q A")) == "9 | K Q A"


@pytest.mark.parametrize("key", ["s", "d", "p", "r"])
def test_no_choice_comes_before_two_cards(key):
    refused = refusal(play("9  8", surrender=True), key)
    assert (refused.reason, refused.message) == (Reason.IMPOSSIBLE_HAND, "East needs two cards first.")


@pytest.mark.parametrize(("taps", "players"), [("9  K 5 6", 2), ("9  K 5 6", 1), ("9  K 5 7", 1), ("9  5 6 d 2", 2)])
def test_a_stand_from_habit_is_told_apart_from_a_mistake(taps, players):
    assert refusal(play(taps, players=players), "s").reason is Reason.HAND_ALREADY_ENDED


def test_a_stand_after_the_next_player_split_is_no_habit():
    assert refusal(play("9  K 5 6  8 8 p", players=2), "s").reason is Reason.IMPOSSIBLE_HAND


def test_a_move_out_of_turn_is_told_what_comes_now():
    refused = refusal(play("9  K 7 s  3"), "d")
    assert (refused.reason, refused.message) == (Reason.OUT_OF_TURN, "Not now. Dealer has 12: must draw")


def test_a_round_by_cards_takes_no_totals():
    assert refusal(play("9"), "=18").reason is Reason.OUT_OF_TURN


def test_a_move_leaves_the_earlier_state_as_it_was():
    round = play("9  K 7")
    assert then(round, "s 9").phase is Phase.OVER
    assert round == play("9  K 7")
