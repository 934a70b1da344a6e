"""The People panel and a seat's panel, whose forms are sent as taps."""

import json

import pytest

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.store.taps import codec


def offered(host, game, panel, attribute):
    page = host.read(f"/evening/{game.id}/panel/{panel}")
    taps = [json.loads(each[attribute]) for each in page.elements if attribute in each]
    return {tap["do"]: tap for tap in taps}


@pytest.mark.parametrize(
    ("panel", "action", "typed", "totals"),
    [
        ("people", "join", {"name": "West", "after": 1}, {"North": 50, "West": 50, "East": 50, "South": 50}),
        ("buy/2", "buy", {"chips": 1000}, {"North": 50, "East": 1050, "South": 50}),
        ("seat/3", "recount", {"pile": 47}, {"North": 50, "East": 50, "South": 47}),
        ("seat/1", "rename", {"name": "Nord"}, {"Nord": 50, "East": 50, "South": 50}),
        ("seat/2", "move-seat", {"after": 3}, {"North": 50, "South": 50, "East": 50}),
    ],
)
def test_each_change_of_people_has_its_form(host, start, panel, action, typed, totals):
    game = start()
    tap = offered(host, game, panel, "data-action")[action] | typed
    game.do(codec.decode(json.dumps(tap).encode(), do.Action))
    assert list(game.totals.items()) == list(totals.items())


def test_someone_who_has_left_can_come_back_be_renamed_and_cash_out(host, start):
    game = start(preset="money", currency="EUR")
    game.mark("South", Presence.LEFT)
    assert "seat/3" in [each.get("data-panel") for each in host.read(f"/evening/{game.id}/panel/people").elements]
    assert offered(host, game, "seat/3", "data-tap") == {
        "set-presence": {"do": "set-presence", "person": 3, "presence": "playing"}
    }
    assert list(offered(host, game, "seat/3", "data-action")) == ["rename"]
    assert "South owes nothing" in host.read(f"/evening/{game.id}/panel/seat/3").text


def test_in_a_round_a_name_can_change_but_no_seat(host, start):
    game = start()
    game.press("enter")
    assert "seats cannot change" in host.read(f"/evening/{game.id}/panel/people").text
    assert list(offered(host, game, "seat/2", "data-action")) == ["rename"]
