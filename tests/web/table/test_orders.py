"""What the table's page says about real chips when people leave, and once the evening has ended."""

import pytest

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.game.cards import Card
from companion.game.moves import Place


def table(host, game):
    return host.read(f"/evening/{game.id}")


def shown_as_orders(host, game):
    return [element["data-order"] for element in table(host, game).elements if "data-order" in element]


def listed(host, game):
    return [tuple(each.values()) for each in host.request("GET", f"/evening/{game.id}/state.json").json["orders"]]


def view(host, game):
    return host.request("GET", f"/evening/{game.id}/view").json


def test_a_paid_player_who_leaves_is_not_paid_again(host, start):
    game = start()
    game.rounds("+-")
    game.mark("East", Presence.LEFT)
    assert (game.orders, len(shown_as_orders(host, game))) == ([("South", -2)], 1)
    assert "East has left, and should hold 52." in table(host, game).text
    game.press("u")
    assert (game.orders, game.said[0]) == ([("South", -2)], "2 already paid to East")


def test_an_order_for_someone_who_has_left_is_not_new_again_when_they_come_back(start):
    game = start()
    game.rounds("+=")
    game.mark("East", Presence.LEFT)
    game.do(do.Ruling(1, (50, 0), "Agreed"))
    assert game.orders == [("East", 3)]
    game.mark("East", Presence.PLAYING)
    assert game.orders == []


@pytest.mark.parametrize("rotate_every", [0, 1])
def test_an_order_for_someone_who_has_left_names_the_banker(host, start, rotate_every):
    game = start(bank="dealer", rotate_every=rotate_every)
    game.rounds("+-")
    game.mark("South", Presence.LEFT)
    game.do(do.Void(1) if not rotate_every else do.Ruling(1, (20, 0), "Agreed"))
    words = "Pay South 2, to make 50; with North, who banked that round."
    assert words in table(host, game).text
    assert words in view(host, game)["speech"].translate({0x2068: None, 0x2069: None})


def test_undoing_a_join_takes_the_chips_back_even_when_the_next_person_joins(host, start):
    game = start()
    game.do(do.Join("Wets", 3), do.Undo())
    assert "Take 50 back from Wets if it was handed over, to leave 0; back to the box." in table(host, game).text
    game.do(do.Join("West", 3))
    assert [sorted(map(str, each)) for each in listed(host, game)] == [
        ["-50", "3-1", "None", "Wets"],
        ["4-1", "50", "None", "West"],
    ]
    assert shown_as_orders(host, game) == ["4-1", "3-1"]


def test_undo_through_the_join_of_someone_who_banked_still_names_them(host, start):
    game = start("North East", bank="dealer")
    game.do(do.Join("West", 2), do.PassDeal(3))
    game.rounds("+-")
    while len(game.table.people) > 2:
        game.press("u")
    assert "with West, who banked that round" in table(host, game).text


def test_correcting_an_ended_evening_shows_the_result_and_the_money_and_moves_no_chips(host, start):
    game = start(preset="money", currency="EUR")
    game.rounds("+-", "++")
    game.do(do.End(), do.Correct(1))
    assert shown_as_orders(host, game) == []
    game.do(do.ChangeCard(Place(0), 1, Card.SEVEN), do.Confirm())
    text = table(host, game).text
    assert (listed(host, game), shown_as_orders(host, game)) == ([], [])
    assert "Result 0 was +4; now €0.00, was +€0.80" in text
    assert "Result 0 was −4; now €0.00, was −€0.80" in text
    assert "No change" in text
    game.press("u")
    assert game.orders == []


def test_the_last_payout_of_a_fixed_length_is_not_repeated_by_a_correction_or_one_more_round(start):
    for later in (do.Correct(1), do.Ruling(1, (0, 0), "Agreed"), do.Reopen()):
        game = start(rounds=2)
        game.rounds("+-", "++")
        assert game.orders == [("East", 2), ("South", 2)]
        game.do(later)
        assert game.orders == []


def test_a_pile_that_a_late_correction_left_alone_is_squared_up_if_play_goes_on(start):
    game = start("North East")
    game.rounds("+")
    game.do(do.End(), do.Ruling(1, (50,), "Agreed"), do.Reopen())
    game.rounds("+")
    assert (game.orders, game["East"].chips) == ([("East", 2), ("East", 3)], 57)


def test_mending_the_last_payout_of_a_fixed_length_shows_an_order_and_not_the_result(host, start):
    game = start(rounds=1)
    game.play("8 t t s t 7 s t")
    game.do(do.ChangeCard(Place(0), 1, Card.SEVEN))
    text = table(host, game).text
    assert "Take 4, to leave 48" in text
    assert "Result −2" not in text
