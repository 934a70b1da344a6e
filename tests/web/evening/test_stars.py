"""The pages of an evening for stars."""

import re

import pytest

from companion.evening import actions as do


@pytest.fixture
def game(start):
    game = start(preset="kitchen", stars=3)
    game.rounds("--", "B-", "--", "+=")
    return game


@pytest.mark.parametrize("page", ["", "/result", "/history", "/round/1", "/round/2"])
def test_no_page_has_a_minus_or_a_point(host, game, page):
    game.do(do.Void(3))
    read = host.read(f"/evening/{game.id}{page}")
    assert not re.findall(r"−\d|\bpoints?\b", read.text, re.IGNORECASE)
    assert "stars/race.css" in read.response.text


def test_the_result_is_the_race(host, game):
    text = host.read(f"/evening/{game.id}/result").text
    assert "East wins! " in text
    assert re.search("First to 3 stars wins East .*3 stars North .*2 stars South .*0 stars", text)


def test_programs_read_the_stars_as_chips(host, game):
    state = host.read(f"/evening/{game.id}/state.json").response.json
    assert (state["chips"], state["house"], state["ended"]) == ({"North": 2, "East": 3, "South": 0}, 0, True)


def test_a_ruling_is_chosen_in_stars_and_previewed(host, game):
    read = host.read(f"/evening/{game.id}/round/2")
    assert re.findall(r" selected>([^<]*)", read.response.text) == ["2 stars", "The dealer wins"]
    preview = host.read(f"/evening/{game.id}/round/2?net-0=-1&net-1=-1&why=Slip").text
    assert "East gives back 2 stars. North gets 1 star. Preview" in preview


def test_stars_and_points_have_separate_tables(host, game, start):
    points = start(preset="kitchen", stars=0)
    points.rounds("+-")
    points.do(do.End())
    text = host.read("/evenings").text
    assert "Stars an evening 1 East 1 1 3 3.0" in text
    assert "Net an evening 1 East 1 1 +1 +1.0" in text
