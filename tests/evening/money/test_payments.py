import pytest

from companion.evening import actions as do
from companion.game.refusal import Fault


@pytest.mark.parametrize("action", [do.SetStake(2, 2), do.Buy(2, 5), do.Recount(2, 5)])
def test_points_have_nothing_to_stake_buy_or_count(start, action):
    assert start(scoring="points").refused(action).fault is Fault.NO_STAKES
