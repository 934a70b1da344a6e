import pytest

from companion.game.referee import allows
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import move, nets, play, refusal


@pytest.mark.parametrize(("card", "net"), [("K", 4), ("8", 0), ("2", -4)])
def test_the_stake_doubles_and_one_card_ends_the_hand(card, net):
    assert nets(play(f"9  6 4 d {card}  9")) == [net]


@pytest.mark.parametrize("key", ["s", "d", "p", "r"])
def test_nothing_but_the_card_follows_a_double(key):
    assert refusal(play("9  5 5 d", surrender=True), key).reason is Reason.IMPOSSIBLE_HAND


def test_a_hand_doubles_only_on_two_cards():
    assert refusal(play("9  2 3 6"), "d").message == "That is allowed only on a hand’s first two cards."


@pytest.mark.parametrize(
    ("double_on", "allowed"),
    [
        ("any", ["5 3", "5 4", "6 4", "6 5", "7 5", "A 8", "A 9"]),
        ("9-11", ["5 4", "6 4", "6 5"]),
        ("10-11", ["6 4", "6 5"]),
        ("none", []),
    ],
)
def test_the_ranges_are_hard_totals(double_on, allowed):
    hands = ["5 3", "5 4", "6 4", "6 5", "7 5", "A 8", "A 9"]
    assert [hand for hand in hands if allows(play(f"2  {hand}", double_on=double_on), move("d"))] == allowed


def test_a_double_outside_the_range_says_why():
    refused = refusal(play("2  A 8", double_on="9-11"), "d")
    assert refused.reason is Reason.HOUSE_RULE
    assert refused.message == "Doubling is for hard 9 to 11 only, and East has soft 19."


def test_a_split_hand_doubles_only_if_the_house_allows():
    assert play("9  7 7 p 4 d K  K s").phase is Phase.HOLE_CARD
    assert refusal(play("9  7 7 p 4", double_after_split=False), "d").reason is Reason.HOUSE_RULE
