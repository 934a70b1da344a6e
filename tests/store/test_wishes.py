import pytest

from companion.evening import actions as do
from companion.evening.controls.keyboard import meaning
from companion.evening.faults import TableFault
from companion.evening.table import Presence
from companion.game.refusal import Fault, Refused
from companion.store.phones import wishes
from tests.support.pure_driver import keys

NORTH, EAST, SOUTH = 1, 2, 3
BOTH_WIN = "8 t t s t t s t"


def wish(game, person, stake=None, spot=0, skip=True):
    wishes.add(game.log, game.table, person, *((None, skip) if stake is None else (spot, stake)))


def tap(game, *taps, waited=0):
    for each in keys(taps[0]) if isinstance(taps[0], str) else taps:
        with game.evening.changing() as transaction:
            action = meaning(transaction.state.table, each)
            if action == do.Undo():
                transaction.undo()
            else:
                transaction.enter(action, waited=waited)


def shown(game):
    table = game.evening.shown().table
    return {person.name: table.stakes_of(person) for person in table.players}


def dealt(game):
    return [(seat.person, seat.stake) for seat in game.table.round.seats]


def test_a_wish_shows_at_once_and_enters_the_log_only_with_the_deal(start):
    game = start()
    before = game.log.state(), wishes.stamp(game.log)
    wish(game, EAST, 4)
    wish(game, SOUTH)
    assert game.log.state() == before[0]
    assert wishes.stamp(game.log) != before[1]
    assert shown(game) == {"East": (4,)}
    tap(game, "enter")
    assert dealt(game) == [(EAST, 4)]
    assert not wishes.waiting(game.log)


def test_the_last_word_counts(start):
    game = start()
    for stake in (4, 5, 4):
        wish(game, EAST, stake)
    wish(game, SOUTH)
    wish(game, SOUTH, skip=False)
    tap(game, "enter")
    assert dealt(game) == [(EAST, 4), (SOUTH, 2)]


def test_undo_is_never_spent_on_a_wish(start):
    game = start()
    tap(game, f"enter {BOTH_WIN}")
    for stake in (4, 5, 4):
        wish(game, EAST, stake)
    wish(game, SOUTH)
    tap(game, "enter u")
    assert shown(game) == {"East": (4,)}
    tap(game, "u")
    assert (game.table.number, dealt(game)) == (1, [(EAST, 2), (SOUTH, 2)])
    tap(game, "t enter")
    assert dealt(game) == [(EAST, 4)]


def test_a_stake_after_the_deal_waits_for_the_next_round_even_through_undo(start):
    game = start()
    tap(game, "enter")
    wish(game, EAST, 5)
    assert game.evening.shown() == game.log.state()
    tap(game, f"u enter {BOTH_WIN}")
    assert game.totals["East"] == 52
    tap(game, "enter")
    assert dealt(game) == [(EAST, 5), (SOUTH, 2)]


def test_a_deal_that_was_held_up_on_the_way_leaves_out_later_wishes(start):
    game = start()
    wish(game, EAST)
    tap(game, f"enter {BOTH_WIN}", waited=3600)
    assert game.totals["East"] == 52
    assert shown(game) == {"South": (2,)}


def test_the_scorekeeper_overrules_a_wish_and_can_undo_that(start):
    game = start()
    wish(game, EAST, 5)
    wish(game, SOUTH)
    tap(game, do.SetStake(EAST, 3), do.SetPresence(SOUTH, Presence.PLAYING))
    assert shown(game) == {"East": (3,), "South": (2,)}
    tap(game, "u u")
    assert shown(game) == {"East": (5,)}
    with pytest.raises(Refused):
        tap(game, "u")


@pytest.mark.parametrize("first", ["w", "x"])
def test_by_results_the_first_mark_or_settle_is_the_deal(start, first):
    game = start(entry="results")
    wish(game, EAST, 5)
    tap(game, first)
    assert (game.table.round or game.table.payout.round).seats[0].stake == 5


def test_whoever_is_given_a_result_has_not_skipped(start):
    game = start(entry="results")
    wish(game, EAST)
    tap(game, do.Mark(EAST, "won"), do.Settle(1))
    assert game.totals["East"] == 52
    assert not wishes.waiting(game.log)


def test_each_spot_has_its_stake(start):
    game = start(spots=2)
    tap(game, do.SetSpots(EAST, 2))
    wish(game, EAST, 5, spot=1)
    wish(game, EAST, 3)
    tap(game, "enter")
    assert dealt(game) == [(EAST, 3), (EAST, 5), (SOUTH, 2)]


def test_a_stake_that_the_round_made_too_high_is_dropped(start):
    game = start(starting_chips=5)
    tap(game, "enter")
    wish(game, EAST, 5)
    tap(game, "8 t 7 s t 7 s t enter")
    assert dealt(game) == [(EAST, 2), (SOUTH, 2)]
    assert not wishes.waiting(game.log)


def test_a_refused_tap_leaves_the_wishes_waiting(start):
    game = start()
    wish(game, EAST, 5)
    revision = game.log.revision()
    for action in (do.Play("K"), do.SetStake(EAST, 999)):
        with pytest.raises(Refused):
            game.evening.submit(action)
    assert (game.log.revision(), shown(game)["East"]) == (revision, (5,))


@pytest.mark.parametrize(
    ("names", "rules", "asked", "fault"),
    [
        ("North East", {}, (EAST,), TableFault.NOBODY_CAN_PLAY),
        ("North East South", {}, (NORTH,), TableFault.DEALER_CANNOT_SKIP),
        ("North East South", {}, (EAST, 6), Fault.STAKE_LIMITS),
        ("North East South", {"bank": "dealer", "starting_chips": 6}, (EAST, 5), TableFault.CANNOT_COVER),
        ("North East South", {"scoring": "points"}, (EAST, 2), Fault.NO_STAKES),
    ],
)
def test_no_wish_can_stop_the_deal(start, names, rules, asked, fault):
    game = start(names, **rules)
    with pytest.raises(Refused) as refused:
        wish(game, *asked)
    assert refused.value.fault is fault
    assert not wishes.waiting(game.log)


def test_after_a_misdeal_a_waiting_stake_is_for_the_new_deal(start):
    game = start()
    tap(game, "enter")
    wish(game, EAST, 5)
    tap(game, do.Misdeal())
    assert shown(game)["East"] == (5,)
    tap(game, "enter")
    assert dealt(game) == [(EAST, 5), (SOUTH, 2)]


@pytest.mark.parametrize("taken_back", [do.Misdeal(), do.Undo()])
def test_a_stake_from_before_a_deal_was_taken_back_never_overrides_a_newer_one(start, taken_back):
    game = start()
    tap(game, "enter")
    wish(game, EAST, 5)
    tap(game, taken_back)
    wish(game, EAST, 3)
    tap(game, f"enter {BOTH_WIN} enter")
    assert (game.totals["East"], dealt(game)) == (53, [(EAST, 3), (SOUTH, 2)])


@pytest.mark.parametrize(("entry", "begin", "finish"), [("cards", "enter", BOTH_WIN), ("results", "w", "w enter")])
def test_mending_this_rounds_stake_leaves_the_phones_stake_for_the_next(start, entry, begin, finish):
    game = start(entry=entry)
    tap(game, begin)
    wish(game, EAST, 5)
    tap(game, do.SetStake(EAST, 3))
    tap(game, finish)
    assert (game.totals["East"], shown(game)["East"]) == (53, (5,))


def test_undoing_the_deal_to_mend_a_stake_leaves_the_phones_stake_for_the_next_round(start):
    game = start()
    tap(game, "enter")
    wish(game, EAST, 5)
    tap(game, do.Undo(), do.SetStake(EAST, 3))
    tap(game, f"enter {BOTH_WIN}")
    assert (game.totals["East"], shown(game)["East"]) == (53, (5,))
