import pytest

from companion.game.refusal import Reason
from tests.support.positions import nets, play, refusal, refusal_of


@pytest.mark.parametrize("stake", [-2, 0, 1, 11])
def test_an_opening_stake_stays_within_the_limits(stake):
    refused = refusal_of(play, stake=stake, min_stake=2, max_stake=10)
    assert refused.reason is Reason.STAKE_LIMITS
    assert refused.message == "East’s stake must be a whole number from 2 to 10."


def test_the_limits_bound_the_opening_stake_only():
    assert nets(play("9  6 5 d K  9", stake=5)) == [10]


def test_nobody_stakes_more_than_they_hold():
    refused = refusal_of(play, stake=5, chips="9/2")
    assert (refused.reason, refused.message) == (Reason.NOT_ENOUGH_CHIPS, "East holds only 4½, and cannot stake 5.")


@pytest.mark.parametrize(
    ("taps", "key", "chips", "message"),
    [
        ("9  6 5", "d", 3, "East needs 2 more to double, and has 1 left."),
        ("9  8 8", "p", "7/2", "East needs 2 more to split, and has 1½ left."),
        ("A", "i1", 2, "East needs 1 more to insure, and has 0 left."),
        ("A i1 enter  6 5", "d", 4, "East needs 2 more to double, and has 1 left."),
        ("9  8 8 p  K Q  3", "d", 5, "East needs 2 more to double, and has 1 left."),
    ],
)
def test_doubles_splits_and_insurance_together_cannot_pass_the_chips_held(taps, key, chips, message):
    refused = refusal(play(taps, chips=chips, insurance=True), key)
    assert (refused.reason, refused.message) == (Reason.NOT_ENOUGH_CHIPS, message)


def test_the_very_last_chip_may_be_staked():
    assert play("A i1 enter  8 8 p 3 d", chips=7, insurance=True).seats[0].at_risk == 7


def test_a_player_with_nothing_left_may_take_insurance_back():
    assert not play("A i1 i1", chips=3, insurance=True).seats[0].insured


def test_busted_stakes_are_known_apart_from_the_rest():
    assert play("9  8 8 p  6 d K  9 s").seats[0].busted_stakes == 4
