import json

import pytest

from companion.evening import actions as do
from companion.evening.records import Handover, Purpose
from companion.evening.table import Presence
from companion.web.evening import plot


def result(host, game):
    return host.read(f"/evening/{game.id}/result")


def state(host, game):
    return host.request("GET", f"/evening/{game.id}/state.json").json


def ticks(page, action="tick"):
    return [form for form in page.forms if f"/payments/{action}" in form.action]


@pytest.fixture
def game(start):
    game = start(preset="money", currency="EUR", rotate_every=0)
    game.stake(East=5, South=1)
    game.rounds("+-")
    game.do(do.SetKitty(False))
    return game


def test_a_family_sees_no_money(host, start):
    game = start()
    game.rounds("+-")
    text = result(host, game).text
    assert "East leads" in text
    assert "owes East" not in text
    asked = host.read(f"/evening/{game.id}/result?owed=1").text
    assert "South owes East 2 chips. If real chips changed hands in play, this is paid already." in asked
    assert "North played no hand" in text
    assert not any(word in text.lower() for word in ("$", "money", "kitty", "pays"))
    assert "money" not in state(host, game)


def test_chips_and_money_are_one_table_under_the_payments(host, game):
    game.do(do.Buy(3, 25))
    text = result(host, game).text
    assert "Who Winnings Money 1 East holds 55 +5 +€1.00 2 South holds 74 · bought 25 · in for €15.00 −1 −€0.20" in text
    assert text.index("East leads") < text.index("North pays East") < text.index("Standings") < text.index("Share")


def test_an_evening_is_exported_and_deleted_from_its_result_alone(host, game):
    def offers(address):
        links = [each.get("href", "") for each in host.read(address).elements]
        return [link.rpartition("/")[2] for link in links if link.endswith((".csv", "export.json", "/delete"))]

    assert offers(f"/evening/{game.id}/result") == ["export.csv", "export.json", "delete"]
    assert offers("/evenings") == offers(f"/evening/{game.id}/history") == []


def test_nobody_wins_an_evening_with_no_play(host, start):
    game = start()
    game.do(do.End())
    assert "Nothing was played" in result(host, game).text


def test_programs_are_given_the_nets_and_the_transfers(host, game):
    assert state(host, game)["money"] == {
        "currency": "EUR",
        "nets": {"North": -80, "East": 100, "South": -20},
        "transfers": [{"from": "North", "to": "East", "amount": 80}, {"from": "South", "to": "East", "amount": 20}],
    }


def test_the_kitty_is_asked_about_once_and_then_there_is_one_list(host, start):
    game = start(preset="money", currency="EUR")
    game.rounds("+-")
    page = result(host, game)
    assert "Did everyone pay for their chips, into a kitty?" in page.text
    assert not any(word in page.text for word in (" pays ", " takes "))
    page = host.send(page.form("/kitty", kitty="yes"))
    assert "The kitty holds €30.00." in page.text
    assert "East takes €10.40 from the kitty.\nSouth takes €9.60" in page.response.text
    assert not any(word in page.text for word in (" pays ", "Did everyone"))
    page = host.send(page.form("/kitty", kitty="no"))
    assert "South pays East €0.40." in page.text
    assert " takes " not in page.text


def test_the_summary_has_the_standings_and_what_is_paid(host, game):
    game.do(do.End())
    page = result(host, game)
    assert "1. East: +5 chips (+€1.00)\n2. South: −1 chip (−€0.20)" in page.response.text
    assert "North pays East €0.80. (paid)" in host.send(ticks(page)[0]).text


def test_one_tap_marks_all_as_paid_unless_the_amounts_have_changed(host, game):
    form = result(host, game).form("/all")
    game.rounds("+-")
    assert "The amounts have changed" in host.send(form).text
    form = result(host, game).form("/all")
    for tap in ("one", "another"):
        assert "Nobody owes anything." in host.send(form, {"tap": tap}).text
    assert len(game.table.handovers) == 2


def test_part_of_a_payment_is_noted_once(host, game):
    form = result(host, game).form("/part#payments")
    for typed, said in (("0,81", "no more than the whole"), ("a bit", "is not an amount"), ("0.0051", "too precise")):
        page = host.send(form, {"amount": typed})
        assert (page.faulty_fields, page.form("/part#payments").fields["amount"]) == (["amount"], typed)
        assert said in page.text
    host.send(form, {"amount": "0,50"})
    assert "North pays East €0.50. (paid) North pays East €0.30." in host.send(form, {"amount": "0,50"}).text


def test_an_earlier_debt_is_said_to_be_included_and_nobody_owes_once_it_is_paid(host, game):
    game.do(do.NoteHandovers((Handover(1, 2, 180, "EUR", Purpose.BROUGHT_FORWARD),)))
    page = result(host, game)
    included = "This evening’s payments include the €1.80 that North owed East from before."
    assert f"North pays East €2.60. South pays East €0.20. {included}" in page.text
    assert host.send(page.form("/all")).text.replace("Nobody owes anything.", "").count("owes") == 0


def test_a_payment_is_ticked_once_from_two_devices_and_can_be_unticked(host, game):
    one, other = ticks(result(host, game))[0], ticks(result(host, game))[0]
    host.send(one)
    page = host.send(other)
    assert len(game.table.handovers) == 1
    host.send(ticks(page, "untick")[0])
    assert host.send(ticks(page, "untick")[0], {"tap": "another"}).status == 200
    host.send(one)
    assert game.table.handovers == ()


def test_a_stale_tick_changes_nothing_and_says_so(host, game):
    form = ticks(result(host, game))[0]
    game.rounds("++")
    assert "The amounts have changed" in host.send(form).text
    assert game.table.handovers == ()


def test_a_payment_that_was_never_shown_is_not_noted(host, game):
    form = ticks(result(host, game))[0]
    shown = json.loads(form.fields["payment"])
    for change in ({"amount": -80}, {"payer": 99}, {"currency": "JPY"}, {"purpose": "carried_on"}):
        host.send(form, {"payment": json.dumps(shown | change)})
    assert host.send(form, {"payment": "{"}).status == 400
    assert game.table.handovers == ()


def test_the_plot_shows_winnings_so_that_buying_is_no_leap(start):
    game = start("North East", rotate_every=0)
    game.rounds("+")
    game.do(do.Buy(2, 50))
    game.rounds("+")
    game.do(do.Count(((1, 50), (2, 101)), do.Difference.HOUSE))
    game.rounds("-")
    marks = [(mark.number, mark.is_count, mark.winnings[2]) for mark in plot.marks(game.log, game.table)]
    assert marks == [(0, False, 0), (1, False, 2), (2, False, 4), (2, True, 1), (3, False, -1)]


def piles(*typed):
    return {f"pile-{id}": text for id, text in enumerate(typed, start=1)}


def choice(page, way):
    return {"difference": next(each["value"] for each in page.elements if each.get("value", "").startswith(way))}


def test_a_chips_only_evening_ends_through_the_count(host, start):
    game = start(entry="none", preset="money")
    page = host.send(result(host, game).form("/end"))
    assert not game.table.ended
    page = host.send(page.forms[0], piles("60", "50", "37"))
    assert "The count is short by 3 chips. The piles come to 147, and should come to 150." in page.text
    assert "house pile" not in page.text
    assert "North wins the evening" in host.send(page.forms[0], choice(page, "share")).text
    assert list(game.totals.values()) == [61, 51, 38]


def test_a_house_pile_takes_the_difference_as_a_matter_of_course(host, start):
    game = start(entry="none")
    page = host.send(host.read(f"/evening/{game.id}/count").forms[0], piles("60", "50", "47"))
    assert "The house pile has paid out 7 chips." in page.text
    assert "North leads" in host.send(page.forms[0], choice(page, "house")).text
    assert (game.table.house, game.table.ended) == (-7, False)


def test_a_choice_does_not_carry_over_to_a_retyped_count(host, start):
    game = start(entry="none", preset="money")
    page = host.send(host.read(f"/evening/{game.id}/count").forms[0], piles("60", "50", "37"))
    assert "over by 333 chips" in host.send(page.forms[0], choice(page, "share") | {"pile-3": "373"}).text
    assert set(game.totals.values()) == {50}


def test_nothing_typed_is_lost(host, start):
    game = start()
    form = host.read(f"/evening/{game.id}/count").forms[0]
    page = host.send(form, piles("51", "", "4x"))
    assert page.faulty_fields == ["pile-2", "pile-3"]
    assert piles("51", "", "4x").items() <= page.forms[0].fields.items()
    game.press("enter")
    page = host.send(form, piles("51", "50", "49"))
    assert "only between rounds" in page.text
    assert piles("51", "50", "49").items() <= page.forms[0].fields.items()


def test_someone_who_left_keeps_the_pile_they_left_with(host, start):
    game = start(entry="none", preset="money", currency="EUR")
    game.do(do.Recount(3, 70))
    game.mark("South", Presence.LEFT)
    host.send(host.read(f"/evening/{game.id}/count?end=1").forms[0], piles("45", "35"))
    assert state(host, game)["money"]["nets"] == {"North": -100, "East": -300, "South": 400}


def test_a_cash_out_is_shown_at_once_and_ticked_from_the_seats_panel(host, game):
    seat = f"/evening/{game.id}/panel/seat/3"
    page = host.read(seat)
    assert "Cashing out now, South owes €0.20." in page.text
    paid_to_east = next(form for form in ticks(page, "cash-out") if json.loads(form.fields["payment"])["payer"] == 3)
    page = host.send(paid_to_east)
    assert (page.path.endswith(game.id), game["South"].presence) == (True, Presence.LEFT)
    assert "South owes nothing, and is owed nothing." in host.read(seat).text
    assert state(host, game)["money"]["transfers"] == [{"from": "North", "to": "East", "amount": 80}]


def test_nobody_is_cashed_out_in_the_middle_of_a_round(host, game):
    form = ticks(host.read(f"/evening/{game.id}/panel/seat/3"), "cash-out")[0]
    game.press("enter")
    assert "only between rounds" in host.send(form).text
    assert game.table.handovers == ()
