import pytest

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.evening.standings import standings, winners
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.odds.analysis import analyse
from companion.store.caches import reviews
from companion.store.evenings import catalogue, starting
from tests.support.driver import Scorekeeper


def test_standings_leave_out_bought_chips_and_share_ties(start):
    game = start("North East South West")
    game.rounds("++-")
    game.do(do.Buy(game["West"].id, 50))
    places = [(place, person.name) for place, person in standings(game.table)]
    assert places == [(1, "East"), (1, "South"), (3, "West"), (None, "North")]
    assert [person.name for person in winners(game.table)] == ["East", "South"]


def test_nobody_wins_an_evening_with_no_play(start):
    assert winners(start().table) == []


def test_a_result_splits_into_the_odds_the_decisions_and_luck(start):
    game = start()
    game.rounds("+-")
    game.play("8 5 6 s t t s t")
    east, south = (reviews.reports(game.log)[game[name].id] for name in ("East", "South"))
    assert (east.best_moves, east.decisions, south.best_moves, south.cost) == (1, 2, 2, 0)
    assert (east.costliest_round, east.costliest.played, east.costliest.best) == (2, "stand", "double")
    assert east.cost == pytest.approx(2 * (0.37 + 0.51), abs=0.1)
    assert east.edge == pytest.approx(-4 * analyse(Rules(), 1).edge)
    assert east.edge - east.cost + east.parts(9)[2] == pytest.approx(0)


def test_skill_counts_only_rounds_that_their_cards_decided(start):
    game = start("North East", rotate_every=0)
    game.rounds("+", "+", "+", "+")
    assert reviews.reports(game.log)[2].hands == 4
    game.press("u u u u u u")
    game.do(do.Void(1), do.Ruling(2, (0,), "Seen"), do.SetEntry(WayOfEntry.TOTALS))
    game.play("0 8")
    assert reviews.reports(game.log)[2].hands == 1


def test_the_sample_is_always_the_same_replaces_itself_and_is_not_listed(db):
    first = Scorekeeper(db, starting.start_sample(db))
    table = first.table
    assert (table.rounds_played, table.round) == (sample.ROUNDS, None)
    assert Scorekeeper(db, starting.start_sample(db)).table == table
    assert catalogue.find(db, first.id) is None
    assert catalogue.newest_first(db) == []


@pytest.mark.parametrize("preset", ["family", "simple", "kitchen", "casino"])
def test_the_sample_player_is_never_refused(start, preset):
    game = start(preset=preset, rotate_every=2)
    game.do(*sample.play(game.table, 40, seed=3))
    assert game.table.rounds_played == 40
