"""Who won, as its taps reach the server: one at a time, or all at once from a screen that is out of date."""

import pytest

from companion.evening import actions as do
from companion.game import marking
from companion.store.taps import batches
from tests.support.driver import Scorekeeper, opened
from tests.support.pure_driver import keys

EAST, SOUTH = 2, 3
WON, SETTLE = do.Mark(EAST, "won"), do.Settle()


def deliver(game, *tapped):
    queued = [batches.QueuedTap(f"tap-{index}", tap) for index, tap in enumerate(tapped)]
    return batches.receive(game.evening, batches.Batch(1, queued))


def test_three_rounds_tapped_on_one_screen_all_count(start):
    game = start(entry="results")
    assert not deliver(game, *[WON, SETTLE] * 3).halted
    assert (game.table.number, game.totals["East"]) == (4, 56)


def test_settle_again_books_nothing_halts_nothing_and_is_told_even_in_a_retry(start):
    game = start(entry="results")
    for _ in range(2):
        answer = deliver(game, WON, SETTLE, SETTLE, do.Key("Enter"), WON, SETTLE)
        assert (answer.halted, answer.settled_nothing) == (None, True)
        assert (game.table.number, game.totals["East"]) == (3, 54)


@pytest.mark.parametrize(
    ("tapped", "net"),
    [
        ([WON, WON], 2),
        ([do.Mark(EAST, "double")] * 2 + [WON], 4),
        ([do.SetSpots(EAST, 2), WON, WON], 4),
        ([do.Mark(EAST, "split"), WON, WON], 4),
        ([do.SetSpots(EAST, 2), *[do.Mark(EAST, "aim", 0, 1)] * 2, do.Mark(EAST, "double"), WON], 2),
        ([do.Play("dealer-bust")] * 2, 2),
    ],
)
def test_a_mark_goes_to_the_next_hand_and_never_takes_itself_off(start, tapped, net):
    game = start(entry="results", spots=2)
    assert not deliver(game, *tapped, SETTLE).halted
    assert game.totals["East"] == 50 + net


def test_a_mark_for_whoever_has_taken_the_deal_is_refused(start):
    game = start(entry="results", rotate_every=1)
    assert deliver(game, WON, SETTLE, WON).refusal == "East is not playing this round."


def test_a_round_stored_with_marks_that_are_now_refused_keeps_its_result(start, monkeypatch, tmp_path):
    game = start(entry="results", preset="casino")
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(marking, "check_marks", lambda round: None)
        game.do(*keys("b w d l"), do.Settle(1))
    with opened(tmp_path / "other") as db:
        game = Scorekeeper.importing(db, game.exported())
        game.do(do.Correct(1), do.Cancel(), do.Void(1), do.Restore(1))
        assert game.totals == {"North": 50, "East": 52, "South": 46}
        game.do(do.Correct(1), do.Play("dealer-stood"), do.Confirm())
        assert game.log.record(1).round.dealer.declared is None
