import pytest

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.odds.analysis import analyse
from companion.store.caches import reviews
from companion.store.evenings import catalogue, starting
from tests.support.driver import Scorekeeper


def test_a_result_splits_into_the_odds_the_decisions_and_luck(start):
    game = start()
    game.rounds("+-")
    game.play("8 5 6 s t t s t")
    east, south = (reviews.reports(game.log)[game[name].id] for name in ("East", "South"))
    assert (east.best_moves, east.decisions, south.best_moves, south.cost) == (1, 2, 2, 0)
    assert (east.mistakes[0][0], east.mistakes[0][1].played, east.mistakes[0][1].best) == (2, "stand", "double")
    assert east.cost == pytest.approx(2 * (0.37 + 0.51), abs=0.1)
    assert east.edge == pytest.approx(-4 * analyse(Rules(), 1).edge)
    assert east.edge - east.cost + east.parts(9)[2] == pytest.approx(0, abs=1e-9)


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
