from dataclasses import replace

import pytest

from companion.game import replay
from companion.game.hand import Hand
from companion.game.refusal import Reason
from tests.support.positions import move, nets, play, refusal_of, totals

UNFINISHED = "The dealer’s hand is not complete, and a result depends on it."


def test_the_steps_give_each_decision_with_the_position_it_was_made_in():
    steps = replay.steps(play("9  5 4 3 s  8"))
    assert [(replace(step.before, aim=None), step.move) for step in steps[-2:]] == [
        (play("9  5 4"), move("3")),
        (play("9  5 4 3"), move("s")),
    ]


def test_a_seats_splits_are_replayed_first():
    steps = replay.steps(play("9  8 8 p  K s  8 p  Q s  J s  9"))
    assert [step.move for step in steps] == [move(key) for key in ["8", "8", "p", "8", "p", *"KsQsJs"]]


def test_a_hand_left_open_in_a_whole_round_stood():
    assert nets(replay.finished(replace(play("9  K Q"), dealer=Hand((move("9"), move("9")))))) == [2]


@pytest.mark.parametrize(
    ("draft", "reason", "message"),
    [
        (play(), Reason.DEALER_MUST_PLAY, UNFINISHED),
        (play("9  K"), Reason.IMPOSSIBLE_HAND, "East needs two cards first."),
        (play("9  6 5 d"), Reason.IMPOSSIBLE_HAND, "East has paid for a card, and must take it."),
        (play("9  K Q"), Reason.DEALER_MUST_PLAY, "The dealer’s hole card is missing, and a result depends on it."),
        (play("9  K Q s  3"), Reason.DEALER_MUST_PLAY, "The dealer has 12 and must draw."),
        (totals("p =18"), Reason.IMPOSSIBLE_HAND, "East’s second hand is not complete."),
        (totals("=18"), Reason.DEALER_MUST_PLAY, UNFINISHED),
    ],
)
def test_an_unfinished_round_says_what_it_lacks(draft, reason, message):
    refused = refusal_of(replay.finished, draft)
    assert (refused.reason, refused.message) == (reason, message)
