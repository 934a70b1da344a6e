import pytest

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.evening.standings import standings, winners


def test_standings_leave_out_bought_chips_and_share_ties(start):
    game = start("North East South West")
    game.rounds("++-")
    game.do(do.Buy(game["West"].id, 50))
    places = [(place, person.name) for place, person in standings(game.table)]
    assert places == [(1, "East"), (1, "South"), (3, "West"), (None, "North")]
    assert [person.name for person in winners(game.table)] == ["East", "South"]


def test_nobody_wins_an_evening_with_no_play(start):
    assert winners(start().table) == []


@pytest.mark.parametrize("preset", ["family", "simple", "kitchen", "casino"])
def test_the_sample_player_is_never_refused(start, preset):
    game = start(preset=preset, rotate_every=2, stars=100)
    game.do(*sample.play(game.table, 40, seed=3))
    assert game.table.rounds_played == 40
