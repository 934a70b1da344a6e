import re

import pytest

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.web.phones.finale import finale


def watched(host, game):
    return host.read(f"/watch/{game.evening.watch_token}")


def test_people_keep_their_seats_whoever_leads_and_a_leaver_gives_theirs_up(host, start):
    game = start("North East South West")
    game.rounds("--+")
    seats = re.compile(r'<li id="seat-(\d)" class="watched-seat person-\1')
    assert seats.findall(watched(host, game).response.text) == ["1", "2", "3", "4"]
    game.mark("East", Presence.LEFT)
    assert seats.findall(watched(host, game).response.text) == ["1", "3", "4"]


@pytest.mark.parametrize(
    ("results", "on_the_podium"),
    [("+-", [1, 2]), ("++--", [1, 1, 3, 3]), ("++---", [1, 1]), ("+----", [1]), ("+++++", [])],
)
def test_the_podium_never_parts_a_tie_and_everyone_else_is_listed(start, results, on_the_podium):
    game = start(" ".join("ABCDEF"[: len(results) + 1]))
    game.rounds(results)
    found = finale(game.log, game.table)
    assert [row.place for row in found.podium] == on_the_podium
    assert sorted(row.person.name for row in found.podium + found.others) == list(game.table.names.values())


def test_the_finale_crowns_the_winner_and_shows_no_money_to_a_mere_watcher(host, start):
    game = start(preset="money", currency="EUR")
    game.stake(East=5)
    game.rounds("+-")
    game.do(do.End())
    text = watched(host, game).text
    assert "East wins the evening Standings East 1 +5 South 2 −2 North 3 −3" in text
    assert "€" not in text
