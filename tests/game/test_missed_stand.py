"""The next player's card landed as a hit, because nobody tapped Stand."""

import pytest

from companion.game.cards import Card
from companion.game.mending import change_card, insert_stand
from companion.game.moves import DEALER, Place
from companion.game.referee import accept_missed_blackjack
from companion.game.refusal import Reason
from tests.support.positions import cards, nets, play, prompt, refusal_of, then

FIRST_HIT = (Place(0), 2)


@pytest.mark.parametrize(
    ("entered", "meant"),
    [
        ("9  K 8 7", "9  K 8 s  7"),
        ("9  K 8 7  5", "9  K 8 s  7 5"),
        ("9  K 2 3 4 s  6", "9  K 2 s  3 4 s  6"),
        ("9  8 8 p  K 9", "9  8 8 p  K s  9"),
    ],
)
def test_the_card_and_all_after_it_move_along(entered, meant):
    assert insert_stand(play(entered, players=2), *FIRST_HIT) == play(meant, players=2)


def test_the_last_players_hit_becomes_the_hole_card():
    assert nets(insert_stand(play("9  K Q 9"), *FIRST_HIT)) == [2]


@pytest.mark.parametrize(
    ("entered", "meant"),
    [("9  K 2 3 s  4", "9  K 2 s  3 4"), ("9  2 3 A K s", "9  2 3 s  A K")],
)
def test_a_stand_left_with_no_hand_to_end_is_dropped(entered, meant):
    assert insert_stand(play(entered, players=2), *FIRST_HIT) == play(meant, players=2)


@pytest.mark.parametrize(("taps", "spot"), [("9  K 8", (Place(0), 1)), ("9  5 4 d 2", FIRST_HIT), ("9", (DEALER, 0))])
def test_only_a_hit_can_follow_a_missed_stand(taps, spot):
    assert refusal_of(insert_stand, play(taps), *spot).reason is Reason.IMPOSSIBLE_HAND


def test_later_moves_that_no_longer_fit_are_refused_with_advice():
    assert "undo back to it" in refusal_of(insert_stand, play("9  K 6 K  A A p", players=2), *FIRST_HIT).message


def test_the_card_never_moves_back_to_a_reopened_hand():
    reopened = change_card(play("9  K 4 Q  5 4 3", players=3), *FIRST_HIT, Card.TWO)
    refused = refusal_of(insert_stand, reopened, *(Place(1), 2))
    assert refused.message == "East must finish first, or would get that card."


def test_a_missed_blackjack_goes_when_its_hole_card_moves():
    settled = accept_missed_blackjack(play("K  9 9 2 s"), Card.ACE)
    assert insert_stand(settled, *FIRST_HIT) == play("K  9 9 s  2 A")


@pytest.mark.parametrize(("answer", "meant"), [("s", "7 | 10 8 | 9 K | 10 6 | "), ("10", "7 | 10 8 | 9 K 10 | 6 | ")])
def test_a_card_that_may_or_may_not_be_a_hit_is_asked_about_and_never_guessed(answer, meant):
    # South's Stand after the king was refused, since the 9 had gone to East.
    asking = insert_stand(play("7  10 8 9  K 10 6", players=4), *FIRST_HIT)
    assert prompt(asking) == "South has 19. Did they take the 10, or stand?"
    assert cards(then(asking, answer)) == meant


def test_as_dealt_only_the_hits_move_along():
    entered = play("10 5 2  7  8 4 3  9  6", players=3, entry="dealt")
    assert cards(then(insert_stand(entered, *FIRST_HIT), "9 s 6")) == "7 | 10 8 | 5 4 9 | 2 3 6"
