import pytest

from companion.game.presets import PRESETS, spell_rules
from companion.store import evenings

NAMES = {"player_1": "North", "player_2": "East", "player_3": "South"}


def set_up(host, **fields):
    return host.send(host.read("/").form(player_1=""), NAMES | fields)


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
    ],
)
def test_a_mistake_is_shown_beside_its_field_with_the_rest_kept(host, db, mistake, field, words):
    typed = NAMES | {"preset": "simple", "ties": "dealer", "max_stake": "5"} | mistake
    page = set_up(host, **typed)
    assert (page.status, page.faulty_fields) == (400, [field])
    assert words in page.text
    assert typed.items() <= page.form(preset="simple").fields.items()
    assert evenings.newest_first(db) == []


def test_ten_people_and_grouped_digits(host, db):
    set_up(host, starting_chips="1,000", **{f"player_{seat}": f"Seat {seat}" for seat in range(1, 11)})
    [(_, table)] = evenings.newest_first(db)
    assert [person.chips for person in table.people] == [1000] * 10


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_survives_the_form(host, db, preset):
    set_up(host, preset=preset, **spell_rules(PRESETS[preset].rules))
    assert evenings.newest_first(db)[0].table.rules == PRESETS[preset].rules


def test_home_offers_the_open_evening_and_the_same_again(host, start, db):
    game = start(max_stake=9)
    game.rounds("+-")
    home = host.read("/")
    assert f"/evening/{game.id}" in [element.get("href") for element in home.elements]
    host.send(home.form("/again"))
    again, _ = (listed.table for listed in evenings.newest_first(db))
    assert (again.number, again.rules.max_stake, [p.name for p in again.people]) == (1, 9, ["North", "East", "South"])


def test_the_sample_shows_a_history_and_a_result(host):
    table = host.send(host.read("/").form("/sample")).path
    assert "Round 14" in host.read(f"{table}/history").text
    assert "luck" in host.read(f"{table}/result").text.lower()
