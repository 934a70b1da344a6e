from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.standings import winners
from companion.evening.table import Presence
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused

TEN = " ".join(f"Seat{number}" for number in range(1, 11))


@pytest.mark.parametrize("names", ["North", f"{TEN} Seat11"])
def test_a_table_takes_two_to_ten(start, names):
    with pytest.raises(Refused, match="TABLE_SIZE"):
        start(names)


def test_a_late_arrival_takes_any_seat_with_the_starting_chips(start):
    game = start()
    game.rounds("++")
    game.do(do.Join("West", game["East"].id))
    game.rounds("=+-")
    assert list(game.totals.items()) == [("North", 50), ("East", 52), ("West", 52), ("South", 50)]


def test_a_full_table_takes_no_arrival_and_no_return(start):
    game = start(TEN)
    assert game.refused(do.Join("West", 1)).fault is TableFault.TABLE_FULL
    game.mark("Seat2", Presence.LEFT)
    game.do(do.Join("West", 1))
    assert game.refused(do.SetPresence(2, Presence.PLAYING)).fault is TableFault.TABLE_FULL


def test_someone_who_returns_has_their_chips_and_their_seat(start):
    game = start()
    game.rounds("+=")
    game.mark("East", Presence.LEFT)
    game.rounds("-")
    game.mark("East", Presence.PLAYING)
    game.rounds("+=")
    assert game.totals == {"North": 50, "East": 54, "South": 48}


def test_the_last_one_playing_cannot_leave(start):
    game = start("North East")
    game.mark("East", Presence.LEFT)
    assert game.refused(do.SetPresence(1, Presence.LEFT)).fault is TableFault.LAST_ONE_PLAYING
    assert game.refused(do.Deal()).fault is TableFault.NOBODY_CAN_PLAY


def test_changing_seats_changes_the_order_of_play(start):
    game = start()
    game.do(do.MoveSeat(game["East"].id, game["South"].id))
    assert list(game.stakes) == ["South", "East"]


def test_a_new_name_shows_in_the_round_in_play_and_old_rounds_follow_it(start):
    game = start()
    game.rounds("+=")
    game.press("enter")
    game.do(do.Rename(game["East"].id, "  Orie\u0301nt "), do.Void(1))
    assert game.totals["Oriént"] == 50


def test_bought_chips_are_never_winnings(start):
    game = start()
    game.do(do.Buy(game["East"].id, 20))
    assert (game["East"].chips, game["East"].net, game.table.house) == (70, 0, 0)
    assert game.refused(do.Buy(game["East"].id, -5)).fault is TableFault.CHIPS_LIMITS


def test_a_recount_is_set_against_the_house_and_keeps_what_is_carried(start):
    game = start("North East")
    game.stake(East=1)
    game.rounds("B")
    game.do(do.Recount(game["East"].id, 48))
    assert (game["East"].chips, game["East"].pile, game.table.house) == (Fraction(97, 2), 48, Fraction(3, 2))


def test_a_recount_takes_no_banker_below_zero(start):
    game = start("North East", bank="dealer")
    game.stake(East=1)
    game.rounds("B")
    game.do(do.Recount(game["North"].id, 0))
    assert (game["North"].chips, game["North"].pile, game.table.house) == (0, 0, Fraction(97, 2))


def test_seats_and_rules_wait_for_the_end_of_the_round(start):
    game = start()
    game.press("enter")
    seating = [do.Join("West", 1), do.SetPresence(2, Presence.LEFT), do.MoveSeat(2, 3), do.Recount(2, 9)]
    settings = [do.PassDeal(2), do.SetEntry(WayOfEntry.TOTALS), do.ChangeRules({"peek": "false"})]
    for action in seating + settings:
        assert game.refused(action).fault is TableFault.ONLY_BETWEEN_ROUNDS


def test_two_people_swap_seats(start):
    game = start("North East South West")
    game.do(do.SwapSeats(2, 4))
    assert list(game.stakes) == ["West", "South", "East"]


def test_only_someone_who_played_or_banked_a_hand_can_win(start):
    game = start()
    game.rounds("--")
    game.do(do.End(), do.Join("West", 1))
    assert [person.name for person in winners(game.table)] == ["East", "South"]
    game.do(do.Void(1))
    assert winners(game.table) == []
