from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.evening import actions as do
from companion.store import database, evenings, taps
from companion.store.log import Log
from tests.evening.driver import Scorekeeper, batch, keys, opened


def cards(answer, seat=0):
    return " ".join(answer.state.table.round.seats[seat].hands[0].cards)


def test_taps_apply_in_order_and_two_alike_are_two(start):
    assert cards(start().press("enter 9 2 2 3")) == "2 2 3"


def test_a_restart_returns_to_the_half_entered_hand(start, folder):
    game = start()
    state = game.press("enter 9 2 2 3").state
    with opened(folder) as db:
        assert Log(db, game.id).state() == state


def test_a_retried_batch_counts_once_even_when_it_has_grown(start):
    game = start()
    whole = batch(1, *keys("enter 9 2 2 u 3 4"))
    taps.receive(game.log, taps.Batch(1, whole.taps[:5]))
    answer = taps.receive(game.log, whole)
    assert (cards(answer), answer.refusal) == ("2 3 4", "")
    assert taps.receive(game.log, whole).state == answer.state


def test_a_tap_refused_the_first_time_is_not_taken_on_a_retry(start):
    game = start()
    sent = batch(1, *keys("enter 9 t s 9"))
    first = taps.receive(game.log, sent)
    assert "two cards" in first.refusal
    assert taps.receive(game.log, sent).state == first.state


@pytest.mark.parametrize("typed", ["2 2 2 2 2", "5 6 2 d", "5 6 p"], ids=["card", "double", "split"])
def test_a_refused_card_double_or_split_drops_the_taps_behind_it(start, typed):
    answer = start().send(*keys(f"enter 9 {typed} 3 s"))
    assert (answer.halted, answer.dropped) == (True, 2)
    assert cards(answer) == typed[:-2]


@pytest.mark.parametrize("tap", [*keys("r b n s enter"), do.SetStake(2, 99)])
def test_any_other_refusal_drops_nothing(start, tap):
    answer = start().send(*keys("enter 9 5"), tap, *keys("6 2"))
    assert answer.refusal
    assert (answer.halted, answer.dropped, cards(answer)) == (False, 0, "5 6 2")


def test_a_stand_from_habit_is_ignored_without_a_word(start):
    game = start()
    assert cards(game.press("enter 9 t 5 6 s t 9"), seat=1) == "10 9"
    game.press("5 s t s")
    assert game.totals == {"North": 50, "East": 52, "South": 48}


def test_taps_made_before_another_device_moved_the_table_are_dropped(start):
    game = start()
    seen = game.press("enter 9").state.revision
    moved_on = game.press("t t s").state
    answer = taps.receive(game.log, batch(seen, *keys("5 6")))
    assert "Another device" in answer.refusal
    assert (answer.halted, answer.dropped, answer.state) == (True, 2, moved_on)


def test_a_retry_after_another_device_drops_only_what_was_never_counted(start):
    game = start()
    whole = batch(1, *keys("enter 9 5 6"))
    taps.receive(game.log, taps.Batch(1, whole.taps[:3]))
    game.press("2")
    answer = taps.receive(game.log, whole)
    assert (answer.dropped, cards(answer)) == (1, "5 2")


def test_a_form_sent_twice_counts_once(start):
    game = start()
    for _ in range(2):
        taps.submit(game.log, do.Buy(2, 10), "the same form")
    assert game["East"].chips == 60


def test_writers_wait_their_turn_and_none_is_lost(start, folder):
    game = start()

    def buy(number):
        with closing(database.connect(folder)) as db:
            db.execute("PRAGMA busy_timeout = 30000")
            taps.submit(Log(db, game.id), do.Buy(2, 1), f"form {number // 2}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(buy, range(60)))
    assert game["East"].bought == 30


def test_deleting_an_evening_leaves_the_others_whole(start, db):
    gone, kept = start(), start()
    kept.rounds("+-")
    evenings.delete(db, gone.id)
    assert [Scorekeeper(db, each.evening.id).table for each in evenings.newest_first(db)] == [kept.table]
    assert gone.log.revision() == 0
