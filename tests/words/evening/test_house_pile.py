"""The house pile is shared round by round. A chip is 20 cents throughout."""

import pytest

from companion.evening import actions as do
from companion.words.table import late_corrections

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4


@pytest.fixture
def game(start):
    """North has dealt one round, which cost the house pile 4 chips."""
    game = start("North East South West", buy_in=10, currency="EUR", rotate_every=0)
    game.stake(East=5, South=1, West=2)
    game.rounds("+-=")
    return game


def test_a_correction_after_the_end_is_told_only_to_those_of_its_round(game):
    game.do(do.Join("Guest", WEST), do.End())
    old = game.log.record(1)
    game.do(do.Void(1))
    lines = late_corrections.lines(game.table, old, game.log.record(1))
    assert len(lines) == 4
    assert "€0.00, was −€0.20" in lines[0].whole
