"""Evenings kept by results, and by the chips alone."""

import pytest

from companion.evening import actions as do


def count(*piles, **how):
    return do.Count(tuple(enumerate(piles, start=1)), **how)


def test_a_settle_for_a_round_that_is_settled_says_so(start):
    game = start(entry="results")
    game.do(do.Mark(2, "won"), do.Settle(1), do.Mark(2, "won"))
    assert game.refused(do.Settle(1)).refusal == "That round is settled already."


@pytest.mark.parametrize(
    ("piles", "words", "shared"), [((60, 50, 44), "4 more", [58, 49, 43]), ((100, 48, 0), "2 fewer", [100, 49, 1])]
)
def test_a_count_that_does_not_add_up_says_by_how_much_and_may_be_shared(start, piles, words, shared):
    game = start(entry="none", bank="dealer")
    assert words in game.refused(count(*piles)).refusal
    for _ in range(2):
        game.do(count(*piles, difference=do.Difference.SHARE))
        assert (list(game.totals.values()), game.table.house) == (shared, 0)
