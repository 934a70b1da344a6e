"""The next player's card landed as a hit, because nobody tapped Stand."""

import pytest

from companion.game.cards import Card
from companion.game.mending import Spot, change_card, insert_stand
from companion.game.referee import accept_missed_blackjack
from companion.game.refusal import Reason
from tests.game.positions import nets, play, refusal_of

FIRST_HIT = Spot(0, card=2)


@pytest.mark.parametrize(
    ("entered", "meant"),
    [
        ("9  K 8 7", "9  K 8 s  7"),
        ("9  K 8 7  5 2", "9  K 8 s  7 5 2"),
        ("9  K 2 3 4 s  6", "9  K 2 s  3 4 s  6"),
        ("9  8 8 p  K 9  2", "9  8 8 p  K s  9 2"),
        ("9  K 8 7  5 2 s  3", "9  K 8 s  7 5 2 s  3"),
    ],
)
def test_the_card_and_all_after_it_move_along(entered, meant):
    assert insert_stand(play(entered, players=2), FIRST_HIT) == play(meant, players=2)


def test_the_last_players_hit_becomes_the_hole_card():
    assert nets(insert_stand(play("9  K Q 9"), FIRST_HIT)) == [2]


@pytest.mark.parametrize(
    ("entered", "meant"),
    [("9  K 2 3 s  4", "9  K 2 s  3 4"), ("9  2 3 A K s", "9  2 3 s  A K")],
)
def test_a_stand_left_with_no_hand_to_end_is_dropped(entered, meant):
    assert insert_stand(play(entered, players=2), FIRST_HIT) == play(meant, players=2)


@pytest.mark.parametrize(("taps", "spot"), [("9  K 8", Spot(0, card=1)), ("9  5 4 d 2", FIRST_HIT), ("9", Spot(None))])
def test_only_a_hit_can_follow_a_missed_stand(taps, spot):
    assert refusal_of(insert_stand, play(taps), spot).reason is Reason.IMPOSSIBLE_HAND


def test_later_moves_that_no_longer_fit_are_refused_with_advice():
    assert "undo back to it" in refusal_of(insert_stand, play("9  K 8 7  5 6 d", players=2), FIRST_HIT).message


def test_the_card_never_moves_back_to_a_reopened_hand():
    reopened = change_card(play("9  K 4 Q  5 4 3", players=3), FIRST_HIT, Card.TWO)
    refused = refusal_of(insert_stand, reopened, Spot(1, card=2))
    assert refused.message == "East must finish first, or would get that card."


def test_a_missed_blackjack_goes_when_its_hole_card_moves():
    settled = accept_missed_blackjack(play("K  9 9 2 s"), Card.ACE)
    assert insert_stand(settled, FIRST_HIT) == play("K  9 9 s  2 A")
