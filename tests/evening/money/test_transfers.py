import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.evening.money.transfers import fewest, in_chips


def fewest_by_trial(balances):
    """Clears the first balance into each other one in turn."""
    if not (balances := [balance for balance in balances if balance]):
        return 0
    first, *rest = balances
    return 1 + min(fewest_by_trial([*rest[:i], rest[i] + first, *rest[i + 1 :]]) for i in range(len(rest)))


def squared(amounts):
    left = dict(enumerate(amounts))
    transfers = fewest(left)
    for payer, payee, amount in transfers:
        assert amounts[payer] < 0 < amounts[payee]
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    return transfers


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.integers(-8, 8), max_size=7))
@example([8, 7, -6, -4, -4])  # paying the largest winner from the largest loser takes one more
def test_the_transfers_square_everyone_and_are_the_fewest(some):
    amounts = [*some, -sum(some)]
    assert len(squared(amounts)) == fewest_by_trial(amounts)


@pytest.mark.parametrize(
    ("amounts", "count"),
    [
        ([1, -1] * 8, 8),
        ([2] * 5 + [-1] * 10 + [3, -3], 11),
        ([3] * 6 + [-2] * 9, 12),
        ([2**power for power in range(16)] + [1 - 2**16], 16),
    ],
)
def test_the_largest_evenings(amounts, count):
    assert len(squared(amounts)) == count


def test_chips_are_squared_with_the_house_pile_to_the_half(start):
    game = start("North East")
    game.stake(East=3)
    game.rounds("B")
    assert in_chips(game.table) == [(None, game["East"].id, 4.5)]
