from dataclasses import replace
from decimal import Decimal

import pytest

from companion.game.presets import PRESETS
from companion.store.evenings import catalogue
from companion.store.groups import records
from tests.support.founding import found, next_evening, played

NAMES = {"player_1": "North", "player_2": "East", "player_3": "South"}


def set_up(host, query="", **fields):
    return host.send(host.read(f"/?{query}").form(player_1=""), NAMES | fields)


def newest(db):
    return catalogue.newest_first(db)[0].table


def links(page):
    return [element["href"] for element in page.elements if element["tag"] == "a"]


def send_on(host, page, **changes):
    """Sends a Next evening page with everyone who has a seat on it."""
    seated = [element["value"] for element in page.elements if element.get("name") == "seat"]
    return host.send(page.form("/again"), {"came": seated, "seat": seated} | changes)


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


@pytest.mark.parametrize("preset", ["family", "pontoon", "casino", "simple"])
def test_money_makes_the_dealer_the_bank_of_any_game_with_a_pile_for_the_table(host, db, preset):
    set_up(host, preset=preset, money="on", player_4="West", player_5="Window", player_6="Door")
    assert newest(db).rules == replace(PRESETS[preset], bank="dealer", buy_in=Decimal(10), starting_chips=200)


def test_money_does_not_reach_a_game_without_chips(host, db):
    host.send(host.read("/?money=on").form(money="on"), NAMES | {"preset": "kitchen"})
    assert newest(db).rules == PRESETS["kitchen"]


def test_the_suggested_pile_follows_the_table_through_a_refusal_until_it_is_set_by_hand(host, db):
    form = set_up(host, money="on", player_3="north").form(money="on", starting_chips="50")
    host.send(form, NAMES | {"player_4": "West"})
    assert newest(db).rules.starting_chips == 100
    host.send(form, NAMES | {"player_4": "West", "starting_chips": "60"})
    assert newest(db).rules.starting_chips == 60


@pytest.mark.parametrize(("query", "bank"), [("preset=money&buy_in=20", "dealer"), ("buy_in=20", "house")])
def test_money_in_the_address_keeps_its_bank_and_its_pile(host, db, query, bank):
    set_up(host, query, player_4="West", player_5="Window")
    assert newest(db).rules == replace(PRESETS["family"], buy_in=Decimal(20), bank=bank)


def test_a_short_pile_is_named_with_a_better_one(host):
    page = host.read("/?preset=money&" + "&".join(f"player_{seat}=P{seat}" for seat in range(1, 7)))
    assert "50 can soon run out against 5 players. Make it 200 each" in page.text


def test_the_way_of_entry_is_remembered_but_not_against_a_link(host, db):
    set_up(host, entry="results")
    assert host.read("/").form(drawn="family").fields["entry"] == "results"
    assert host.read("/?player_1=Ann&lang=en").form(player_1="Ann").fields["entry"] == "results"
    assert host.read("/?preset=casino").form(drawn="casino").fields["entry"] == "cards"
    set_up(host, "preset=pontoon")
    assert host.read("/").form(drawn="family").fields["entry"] == "cards"


def test_the_rules_of_pontoon_are_in_its_words(host):
    text = host.read("/?preset=pontoon").text
    assert ("Banker peeks for pontoon" in text, "Dealer peeks" in text) == (True, False)
    assert host.request("GET", "/rules-in-force?preset=pontoon").json["wording"]["blackjack_pays"] == "Pontoon pays"


def test_money_shows_only_when_asked_for_and_in_the_browsers_currency(host):
    assert is_hidden(host.read("/"), "data-money")
    page = host.get("/?preset=money", headers={"Accept-Language": "en-GB,en;q=0.9"})
    assert not is_hidden(page, "data-money")
    assert page.form(money="on").fields["currency"] == "GBP"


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


def test_the_next_evening_needs_no_group_and_keeps_the_rules_and_the_way_of_entry(host, db):
    table = set_up(host, "preset=money&buy_in=2.5&currency=CHF&decks=3&entry=results").path
    first = newest(db)
    assert send_on(host, host.read(f"{table}/again")).path != table
    assert (newest(db).rules, newest(db).entry, newest(db).names) == (first.rules, "results", first.names)
    home = send_on(host, host.read(f"{table}/again"), other_rules="")
    host.send(home.form(player_1="North"), {"player_3": "West"})
    assert (newest(db).rules, newest(db).entry, newest(db).names[3]) == (first.rules, "results", "West")
    assert records.listed(db) == []


def test_a_name_on_the_next_evening_makes_one_group_with_the_earlier_evenings(host, start, db):
    page = host.read(f"/evening/{played(start(), '+-').id}/again")
    refused = send_on(host, page, group_name="Friday", came=["North"])
    assert (refused.status, refused.form("/again").fields["group_name"], records.listed(db)) == (400, "Friday", [])
    for _ in range(2):
        send_on(host, page, group_name="Friday")
    [group] = records.listed(db)
    assert (group.name, len(group.members), len(records.placings(db, group.id))) == ("Friday", 3, 2)


def test_a_group_is_offered_when_the_same_people_come_back(host, start):
    offered = []
    for names in ("North East South", "Ann Bo", "north East West"):
        played(start(names), "+-"[: len(names.split()) - 1])
        offered.append("Start a group" in host.read("/").text)
    assert offered == [False, False, True]


def test_the_samples_people_never_reach_the_real_records(host, db):
    form = host.read("/").form("/sample")
    form.action = host.send(form).path + "/again"
    assert host.send(form, {"tap": "another"}).form(player_1="")
    assert catalogue.newest_first(db) == []


def test_home_offers_the_open_evening_and_the_next(host, start, db):
    game = start(max_stake=9)
    game.rounds("+-")
    assert {f"/evening/{game.id}", f"/evening/{game.id}/again"} <= set(links(host.read("/")))
    send_on(host, host.read(f"/evening/{game.id}/again"))
    again, _ = (listed.table for listed in catalogue.newest_first(db))
    assert (again.number, again.rules.max_stake, [p.name for p in again.people]) == (1, 9, ["North", "East", "South"])


def test_a_returning_group_has_one_way_on(host, db):
    group = found(db)
    next_evening(db, group)
    played(next_evening(db, group), "+-")
    page = host.read("/")
    assert [link for link in links(page) if link.endswith(("/next", "/again"))] == [f"/group/{group.id}/next"]
    assert sum("primary" in element.get("class", "") for element in page.elements) == 1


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
