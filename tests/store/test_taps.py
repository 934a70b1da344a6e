import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.evening import actions as do
from companion.store import database
from companion.store.evenings import catalogue
from companion.store.log.entries import Log
from companion.store.phones import wishes
from companion.store.taps import batches
from companion.store.taps.receipts import WhyNoEntry
from companion.store.taps.scorekeepers import SECONDS_OUT_OF_SIGHT, SECONDS_WITHOUT_A_TAP, Scorekeepers
from tests.support.pure_driver import keys


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def devices(clock):
    keepers = Scorekeepers(clock)
    return batches.Sender("a", "Tablet", keepers), batches.Sender("b", "Phone", keepers)


def queued(text, **more):
    return [batches.QueuedTap(secrets.token_hex(8), tap, **more) for tap in keys(text)]


def send(game, tapped, sender=None, after=None):
    tapped = queued(tapped) if isinstance(tapped, str) else tapped
    return batches.receive(game.evening, batches.Batch(after or game.log.revision(), tapped), sender)


def cards(answer, seat=0):
    return " ".join(answer.state.table.round.seats[seat].hands[0].cards)


def taking_back(tap):
    return batches.QueuedTap(secrets.token_hex(8), do.Undo(), takes_back=tap.id)


def test_taps_apply_in_order_and_two_alike_are_two(start):
    assert cards(send(start(), "enter 9 2 2 3")) == "2 2 3"


def test_a_restart_returns_to_the_half_entered_hand(start, folder):
    game = start()
    state = send(game, "enter 9 2 2 3").state
    with closing(database.connect(folder)) as db:
        assert Log(db, game.id).state() == state


def test_a_retried_batch_counts_once_even_when_it_has_grown(start):
    game, whole = start(), queued("enter 9 2 2 u 3 4")
    send(game, whole[:5])
    answer = send(game, whole, after=1)
    assert (cards(answer), answer.refusal) == ("2 3 4", "")
    assert send(game, whole, after=1).state == answer.state


def test_a_key_that_means_nothing_halts_nothing_and_is_named_even_on_a_retry(start):
    game, sent = start(), queued("enter 9 2 z 3")
    for _ in range(2):
        answer = send(game, sent, after=1)
        assert (cards(answer), answer.halted, answer.meaningless_keys) == ("2 3", None, ["z"])


@pytest.mark.parametrize("typed", ["2 2 2 2 2", "5 6 2 d", "5 6 p", "t 2 3 r", "5 s", "5 b", "5 n", "5 enter"])
def test_every_refusal_halts_the_taps_behind_it_and_does_so_again_on_a_retry(start, typed):
    game, sent = start(), queued(f"enter 9 {typed} 3 s")
    answer = send(game, sent)
    assert answer.halted == (sent[-3].id, WhyNoEntry.REFUSED)
    assert cards(answer).replace("10", "t") == typed.rpartition(" ")[0]
    assert answer.refusal
    assert send(game, sent, after=1) == answer


def test_a_refusal_brings_its_offers(start):
    assert send(start(), "enter 9 2 2 2 2 2").offers == [do.AnotherDeck(do.Play("2"))]


def test_a_stand_from_habit_is_ignored_without_a_word(start):
    answer = send(start(), "enter 9 t 5 6 s t 9")
    assert (cards(answer, seat=1), answer.halted, answer.refusal) == ("10 9", None, "")


@pytest.mark.parametrize(
    ("before", "late", "since"), [("t 5 6", "s", "t 9"), ("5", "s", "6")], ids=["habit", "refused"]
)
def test_a_late_copy_of_a_tap_that_made_no_entry_makes_none_either(start, devices, before, late, since):
    game, late = start(), queued(late)
    seen = send(game, f"enter 9 {before}", devices[0]).state.revision
    send(game, late, devices[0])
    state = send(game, since, devices[0]).state
    assert send(game, late, devices[0], after=seen).state == state


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("slip", ["2", "s", "p", "z"], ids=["counted", "habit", "refused", "meaningless"])
def test_taking_a_tap_back_cancels_that_tap_alone_whether_or_not_it_had_arrived(start, devices, slip, arrived):
    game, [slip] = start(), queued(slip)
    seen = send(game, "enter 9 t 5 6", devices[0]).state.revision
    if arrived:
        send(game, [slip], devices[0])
    answer = send(game, [slip, taking_back(slip), *queued("8")], devices[0], after=seen)
    assert (cards(answer), cards(answer, seat=1), answer.halted) == ("10 5 6", "8", None)
    assert send(game, [slip], devices[0], after=seen).state == answer.state


def test_orders_made_early_in_a_batch_are_still_on_the_screen_after_it(start):
    answer = send(start(), "enter 8 t t s t 7 s t enter 9")
    assert sorted(order.chips for order in answer.state.orders) == [-2, 2]


def test_a_script_that_is_behind_the_table_is_halted(start):
    game = start()
    seen = send(game, "enter 9").state.revision
    moved_on = send(game, "t t s").state
    answer = send(game, "5 6", after=seen)
    assert (answer.halted.why, answer.state) == (WhyNoEntry.MOVED, moved_on)


def test_a_retry_after_another_device_halts_only_what_was_never_counted(start, devices, clock):
    game, whole = start(), queued("enter 9 5 6")
    send(game, whole[:3], devices[0])
    clock.now += 60
    send(game, "2", devices[1])
    clock.now += 60
    answer = send(game, whole, devices[0], after=1)
    assert (answer.halted, cards(answer)) == ((whole[3].id, WhyNoEntry.MOVED), "5 2")


def test_a_screen_that_is_ahead_of_a_restored_log_is_halted(start, devices):
    assert send(start(), "enter", devices[0], after=40).halted.why is WhyNoEntry.MOVED


def test_a_devices_own_taps_and_forms_never_put_it_behind(start, devices):
    game = start()
    send(game, "enter 9", devices[0])
    game.evening.submit(do.Rename(2, "West"), "form")
    batches.credit_form(game.log, "a", "form")
    assert cards(send(game, "5", devices[0], after=1)) == "5"


def test_its_own_form_does_not_hide_what_another_did_before_it(start, devices):
    game = start()
    seen = send(game, "enter 9", devices[0]).state.revision
    send(game, "5")
    game.evening.submit(do.Rename(2, "West"), "form")
    batches.credit_form(game.log, "a", "form")
    assert send(game, "5", devices[0], after=seen).halted.why is WhyNoEntry.MOVED


def test_the_same_card_on_two_devices_counts_once(start, devices, clock):
    game, second = start(), queued("k")
    send(game, "enter 9 k", devices[0])
    assert send(game, second, devices[1]).halted.why is WhyNoEntry.RIVAL
    clock.now += 60
    assert cards(send(game, second, devices[1])) == "K"


@pytest.mark.parametrize(("seconds", "on_show"), [(SECONDS_OUT_OF_SIGHT, False), (SECONDS_WITHOUT_A_TAP, True)])
def test_a_scorekeeper_that_has_gone_quiet_is_taken_over_from_unasked(start, devices, clock, seconds, on_show):
    game, (first, second) = start(), devices
    assert not send(game, "enter 9", first).took_over
    for step in (seconds - 0.5, 1):
        assert send(game, "5", second).halted.why is WhyNoEntry.RIVAL
        clock.now += step
        if on_show:
            first.scorekeepers.hear(game.id, first.device)
    answer = send(game, "5", second)
    assert (cards(answer), answer.took_over) == ("5", True)
    assert send(game, "6", first).halted.why is WhyNoEntry.RIVAL


def test_taps_from_before_a_device_was_paired_again_are_halted(start, devices):
    answer = send(start(), queued("enter 9", device="the old id"), devices[0])
    assert (answer.halted.why, answer.state.revision) == (WhyNoEntry.REVOKED, 1)


@pytest.mark.parametrize(("waited", "stake"), [(0, 4), (60, 2)])
def test_a_phones_stake_halts_nothing_and_counts_only_if_it_came_before_the_deal_was_tapped(start, waited, stake):
    game = start()
    with database.writing(game.db):
        wishes.add(game.log, game.table, game["East"].id, 0, 4)
    answer = send(game, queued("enter 9 5", waited=waited), after=1)
    assert (cards(answer), answer.state.table.round.seats[0].stake) == ("5", stake)


def test_writers_wait_their_turn_and_a_form_sent_twice_counts_once(start, folder):
    game = start()

    def buy(number):
        with closing(database.connect(folder)) as db:
            db.execute("PRAGMA busy_timeout = 30000")
            catalogue.find(db, game.id).submit(do.Buy(2, 1), f"form {number // 2}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(buy, range(60)))
    assert game["East"].chips == 80


def test_deleting_an_evening_takes_its_receipts_and_leaves_the_others_whole(start, db, devices):
    gone, kept = start(), start()
    send(gone, "enter 9 s", devices[0])
    state = send(kept, "enter 9 s", devices[0]).state
    catalogue.delete(db, gone.id)
    assert (gone.log.revision(), kept.log.state()) == (0, state)
    assert [db[table].count for table in ("receipts", "streaks")] == [1, 1]
