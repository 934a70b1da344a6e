from dataclasses import replace
from decimal import Decimal

import pytest

from companion.game.presets import PRESETS
from companion.store.evenings import catalogue

NAMES = {"player_1": "North", "player_2": "East", "player_3": "South"}


def set_up(host, query="", **fields):
    return host.send(host.read(f"/?{query}").form(player_1=""), NAMES | fields)


def newest(db):
    return catalogue.newest_first(db)[0].table


def is_hidden(page, attribute, value=None):
    return "hidden" in next(e for e in page.elements if attribute in e and e[attribute] == value)


def test_names_and_start_lead_to_a_table_that_keeps_score(host):
    table = set_up(host).path
    assert host.press(table, "enter 8 a k t 7 s t").json["refusal"] == ""
    state = host.request("GET", f"{table}/state.json").json
    expected = {"round": 2, "dealer": "North", "chips": {"North": 50, "East": 53, "South": 48}, "house": -1}
    assert expected.items() <= state.items()


def test_state_has_exact_totals_as_of_the_last_settled_round(host, start):
    game = start("North East")
    game.stake(East=1)
    game.rounds("B")
    game.press("enter 8 t")
    state = host.request("GET", f"/evening/{game.id}/state.json").json
    assert (state["round"], state["chips"], state["house"]) == (2, {"North": 50, "East": 51.5}, -1.5)


@pytest.mark.parametrize(
    ("mistake", "field", "words"),
    [
        ({"player_2": " "}, "player_2", "Type a name"),
        ({"player_3": "north"}, "player_3", "both"),
        ({"player_1": "x" * 31}, "player_1", "30"),
        ({"min_stake": "6"}, "min_stake", "above the maximum"),
        ({"min_stake": "4", "starting_chips": "3"}, "min_stake", "above the starting chips"),
        ({"starting_chips": "lots"}, "starting_chips", "whole number"),
        ({"rounds": "-1"}, "rounds", "whole number"),
        ({"buy_in": "-5"}, "buy_in", "negative"),
        ({"buy_in": "0.0001"}, "buy_in", "too precise"),
        ({"buy_in": "7.5", "currency": "JPY"}, "buy_in", "whole number"),
    ],
)
def test_a_mistake_is_shown_beside_its_field_with_the_rest_kept(host, db, mistake, field, words):
    typed = NAMES | {"preset": "simple", "ties": "dealer", "max_stake": "5"} | mistake
    page = set_up(host, **typed)
    assert (page.status, page.faulty_fields) == (400, [field])
    assert words in page.text
    assert typed.items() <= page.form(preset="simple").fields.items()
    assert catalogue.newest_first(db) == []


def test_ten_people_and_grouped_digits(host, db):
    set_up(host, starting_chips="1,000", **{f"player_{seat}": f"Seat {seat}" for seat in range(1, 11)})
    [(_, table)] = catalogue.newest_first(db)
    assert [person.chips for person in table.people] == [1000] * 10


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_survives_the_form(host, db, preset):
    set_up(host, preset=preset)
    assert newest(db).rules == PRESETS[preset]
    assert newest(db).entry == ("totals" if preset == "pontoon" else "cards")


def test_the_address_fills_the_form(host, db):
    page = host.read("/?preset=Money&buy_in=7,50&currency=eur&entry=results&DECKS=2&player_1=North&player_2=East")
    host.send(page.form(player_1="North"))
    assert newest(db).rules == replace(PRESETS["money"], buy_in=Decimal("7.5"), currency="EUR", decks=2)
    assert (newest(db).entry, list(newest(db).names.values())) == ("results", ["North", "East"])


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("decks=99", "not '99'"),
        ("preset=poker", "no preset 'poker'"),
        ("deks=2", "Did you mean decks?"),
        ("entry=all", "no way of entry 'all'"),
        ("preset=kitchen&entry=none", "no chips to keep the score"),
        ("preset=money&currency=XYZ", "not 'XYZ'"),
    ],
)
def test_a_slip_in_the_address_is_named(host, query, words):
    assert words in host.read(f"/?{query}").text


def test_another_game_keeps_what_the_table_set_for_itself(host, db):
    set_up(host, "preset=simple&max_stake=20", preset="casino", ties="dealer", entry="dealt")
    assert (newest(db).rules, newest(db).entry) == (replace(PRESETS["casino"], max_stake=20, ties="dealer"), "dealt")


def test_the_price_does_not_follow_into_another_game(host, db):
    set_up(host, "preset=money&buy_in=20&currency=EUR", preset="family")
    assert newest(db).rules == PRESETS["family"]


def test_money_shows_only_when_asked_for_and_in_the_browsers_currency(host):
    assert is_hidden(host.read("/"), "data-money")
    page = host.get("/?preset=money", headers={"Accept-Language": "en-GB,en;q=0.9"})
    assert not is_hidden(page, "data-money")
    assert page.form(preset="money").fields["currency"] == "GBP"


def test_a_mistake_opens_the_fold(host):
    assert [e for e in set_up(host, rounds="x").elements if e["tag"] == "details" and "open" in e]


def test_rules_that_cannot_apply_are_hidden_and_hold_nobody_up(host, db):
    assert is_hidden(host.read("/?max_hands=1"), "data-field", "split_on")
    assert not is_hidden(host.read("/"), "data-field", "split_on")
    assert "insurance" in host.request("GET", "/rules-in-force?up_card=false").json["idle"]
    set_up(host, preset="kitchen", starting_chips="lots")
    assert newest(db).rules == PRESETS["kitchen"]


def test_start_sent_twice_makes_one_evening(host, db):
    form = host.read("/").form(player_1="")
    assert host.send(form, NAMES).path == host.send(form, NAMES).path
    assert len(catalogue.newest_first(db)) == 1
    host.send(form, NAMES | {"player_4": "West"})
    assert len(catalogue.newest_first(db)) == 2


def test_same_again_keeps_the_way_of_entry_and_can_be_edited_first(host, db):
    table = set_up(host, "preset=money&buy_in=2.5&currency=CHF&decks=3&entry=results").path
    first = newest(db)
    host.send(host.read("/").form("/again"))
    assert (newest(db).rules, newest(db).entry) == (first.rules, "results")
    host.send(host.read(f"{table}/again").form(player_1="North"), {"player_3": "West"})
    assert (newest(db).rules, newest(db).entry, newest(db).names[3]) == (first.rules, "results", "West")


def test_the_samples_people_never_reach_the_real_records(host, db):
    form = host.read("/").form("/sample")
    form.action = host.send(form).path + "/again"
    assert host.send(form, {"tap": "another"}).form(player_1="")
    assert catalogue.newest_first(db) == []


def test_home_offers_the_open_evening_and_the_same_again(host, start, db):
    game = start(max_stake=9)
    game.rounds("+-")
    home = host.read("/")
    assert f"/evening/{game.id}" in [element.get("href") for element in home.elements]
    host.send(home.form("/again"))
    again, _ = (listed.table for listed in catalogue.newest_first(db))
    assert (again.number, again.rules.max_stake, [p.name for p in again.people]) == (1, 9, ["North", "East", "South"])


def test_the_sample_shows_a_history_and_a_result(host):
    table = host.send(host.read("/").form("/sample")).path
    assert "Round 14" in host.read(f"{table}/history").text
    assert "luck" in host.read(f"{table}/result").text.lower()


def test_print_all_with_an_overlong_name_comes_back_to_the_form(host):
    page = host.read(f"/set-up/sheets?preset=casino&max_stake=20&player_1=North&player_2={'E' * 31}")
    assert page.faulty_fields == ["player_2"]
    assert page.form(player_1="North", player_2="E" * 31, preset="casino", max_stake="20")


def test_the_way_back_from_the_sheets_keeps_the_choice_of_group(host):
    page = host.read("/set-up/sheets?player_1=North&group=none")
    assert any(each.get("href", "").startswith("/?") and "group=none" in each["href"] for each in page.elements)
