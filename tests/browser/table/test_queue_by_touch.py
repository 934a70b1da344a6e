"""Every way of entry by touch, through a link that drops requests and answers."""

import random

import pytest

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.demo import sample
from companion.evening.play.seating import open_table
from companion.game.moves import DEALER, Place
from companion.game.presets import parse_rules
from companion.game.ranking import Kind
from tests.support.browser import ways
from tests.support.browser.flaky_link import NAMES, flaky_room

ROUNDS, SEED = 4, 99
TWO_SPOTS = do.SetSpots(person=4, spots=2)
# One stake only, so that nothing has to be tapped before a deal.
RULES = {"spots": 2, "rotate_every": 2, "min_stake": 2, "max_stake": 2}


@pytest.fixture
def room(browser, tmp_path):
    with flaky_room(browser, tmp_path, SEED) as room:
        room.link.polls_suffer = False  # or the keys would change between finding one and touching it
        yield room


def open_with_two_spots(room, entry):
    tab = room.start(entry, **RULES).open()
    return tab.act(room.log.state().table, TWO_SPOTS).answered()


def dealt_rounds(seed=SEED):
    table, records = apply.apply(open_table(do.Open(NAMES, parse_rules(RULES))), TWO_SPOTS).table, []
    for action in sample.play(table, ROUNDS, seed):
        table, _, record = apply.apply(table, action)
        records += [record] if record else []
    return records, table


def marks(record, names):
    """Every hand is marked, since a mark goes to its person's first unmarked hand."""
    round = record.round
    if said := {Kind.BUST: "Dealer bust", Kind.BLACKJACK: "Dealer blackjack"}.get(round.kind_at(DEALER)):
        yield said
    for index, (seat, result) in enumerate(zip(round.seats, record.results, strict=True)):
        who = names[seat.person]
        yield from [f"{who}: More", "Split"] * (len(seat.hands) - 1)
        for number, (hand, paid) in enumerate(zip(seat.hands, result.hands, strict=True)):
            yield from [f"{who}: More", "Double"] * hand.doubled
            mark = ways.mark_for(round, Place(index, number), paid.net)
            # Which of Pushed and Lost is on the seat depends on the last screen that came through.
            yield from [f"{who}: More", mark] if mark in ("Pushed", "Lost") else [f"{who}: {mark}"]
    yield "Settle"


def through_a_bad_link(tab, names):
    """Long stretches with the link down, and short ones in which each tap may be lost, late or sent twice."""
    chance, link = random.Random(SEED), tab.room.link
    link.faults = ["request lost", "answer lost", "request overtaken", "none", "none"]
    while names:
        count = chance.randint(8, 24)
        with tab.cut_off(chance.choice(["request lost", "answer lost"])):
            # By totals, Deal stands in for No more blackjacks while the link is down.
            shared = {"No more blackjacks": "Deal"} if tab.room.log.state().table.entry == "totals" else {}
            tab.touch(*(shared.get(name, name) for name in names[:count]))
        for name in names[count : count + 3]:
            tab.answered().touch(name)
        names = names[count + 3 :]
        tab.answered()
    link.deliver_the_rest()
    assert tab.row("held") == []


@pytest.mark.parametrize("entry", ["cards", "dealt", "totals", "results"])
def test_rounds_with_splits_and_spots_are_paid_as_their_cards_say(room, entry):
    records, table = dealt_rounds()
    seats = [seat for record in records for seat in record.round.seats]
    assert any(len(seat.hands) > 1 and seat.person == TWO_SPOTS.person for seat in seats)
    assert any(hand.doubled for seat in seats for hand in seat.hands)
    told = (
        marks(each, table.names) if entry == "results" else ways.buttons(entry, each, table.names) for each in records
    )

    through_a_bad_link(open_with_two_spots(room, entry), [name for round in told for name in round])

    assert [room.log.record(each.number).nets for each in records] == [each.nets for each in records]
    assert (room.log.state().table.number, room.log.state().table.round) == (ROUNDS + 1, None)


def test_by_chips_only_every_round_counts_toward_the_rotation(room):
    through_a_bad_link(room.start("none", rotate_every=5).open(), ["Next round"] * 16)
    table = room.log.state().table
    assert (table.number, table.dealer.name) == (17, "West")


def test_three_rounds_marked_alike_with_the_link_down_all_count(room):
    tab = room.start("results").open()
    with tab.cut_off():
        tab.touch(*["East: Won", "Settle"] * 3)
        assert tab.row("waiting") == ["East: Won", "Settle"] * 3
    tab.answered()
    assert (room.log.state().table.number, room.chips()) == (4, [56, 44, 44])


def test_a_waiting_mark_shows_on_its_seat_until_its_round_is_settled(room):
    tab = room.start("results").open()
    seat = tab.page.get_by_role("group", name="East", exact=True)
    with tab.cut_off():
        tab.touch("East: More", "Double", "East: Won", "South: Pushed")
        assert seat.locator(".waiting-marks").inner_text() == "Double, Won"
        assert tab.page.locator("[data-queued]").count() == 2
        tab.touch("Settle").type("w")
        assert tab.page.locator(".waiting-marks, [data-queued]").count() == 0
        assert tab.row("waiting")[-1] == "Won"


def test_won_twice_with_the_link_down_marks_both_spots(room):
    tab = open_with_two_spots(room, "results")
    with tab.cut_off():
        tab.touch("West: Won", "West: Won", "Settle")
    tab.answered()
    assert room.chips() == [48, 48, 54]


def test_won_twice_in_a_moment_marks_both_hands_of_a_split(room):
    tab = room.start("results").open().touch("East: More", "Split").answered()
    box = tab.page.get_by_role("button", name="East: Won", exact=True).bounding_box()
    tab.page.wait_for_timeout(520)
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.answered()
    tab.touch("Settle").answered()
    assert room.chips() == [54, 48, 48]


def test_settle_again_books_nothing_and_says_so(room):
    tab = room.start("results").open()
    with tab.cut_off():
        tab.touch("East: Won", "Settle", "Settle", "Settle", "South: Won", "Settle")
    tab.answered().was_told("nothing to settle")
    assert (room.log.state().table.number, room.chips(), tab.row("held")) == (3, [50, 50, 46], [])


def test_a_refused_settle_is_changed_for_the_right_mark_ahead_of_the_next_round(room):
    tab = room.start("results").open()
    with tab.cut_off():
        tab.touch("Dealer bust", "East: Pushed", "Settle", "South: Won", "Settle")
    tab.answered().choose("Change it").touch("East: Lost", "Settle").choose("Enter these now")
    assert room.chips() == [46, 54, 50]
