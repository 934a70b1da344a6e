from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.evening import actions as do
from companion.evening import sample
from companion.evening.standings import leaderboard, standings, winners
from companion.evening.table import Person, Table
from companion.evening.transfers import fewest_transfers
from companion.game.rules import Rules
from companion.odds.analysis import analyse
from companion.store import evenings, reviews
from tests.evening.driver import Scorekeeper


def test_standings_leave_out_bought_chips_and_share_ties(start):
    game = start("North East South West")
    game.rounds("++-")
    game.do(do.Buy(game["West"].id, 50))
    places = [(place, person.name) for place, person in standings(game.table)]
    assert places == [(1, "East"), (1, "South"), (3, "North"), (4, "West")]
    assert [person.name for person in winners(game.table)] == ["East", "South"]


def fewest_by_trial(nets):
    """Clears the first balance into each other one in turn."""
    if not (nets := [net for net in nets if net]):
        return 0
    first, *rest = nets
    return 1 + min(fewest_by_trial([*rest[:i], rest[i] + first, *rest[i + 1 :]]) for i in range(len(rest)))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-8, 8), min_size=2, max_size=6))
@example([8, 7, -6, -4, -4, -1])  # paying the largest winner from the largest loser takes one more
def test_the_transfers_square_everyone_and_are_the_fewest(halves):
    people = tuple(Person(id, str(id), 50 + Fraction(half, 2), 50, 50, 2) for id, half in enumerate(halves))
    table = Table(Rules(), people, 0, house=-Fraction(sum(halves), 2))
    left = {person.name: person.net for person in people} | {None: table.house}
    transfers = fewest_transfers(table)
    assert len(transfers) == fewest_by_trial(left.values())
    for loser, winner, amount in transfers:
        assert amount > 0
        left[loser] += amount
        left[winner] -= amount
    assert not any(left.values())


def test_the_leaderboard_matches_names_and_keeps_chips_and_points_apart(start):
    games = [start("North East"), start("north EAST"), start("East North", scoring="points")]
    for game in games:
        game.rounds("+")
    unplayed = start("North West")
    careers = leaderboard(game.table for game in [*games, unplayed])
    assert [tuple(vars(career).values()) for career in careers] == [("East", 3, 2, 4, 0), ("North", 3, 1, 0, 1)]


def test_a_result_splits_into_the_odds_the_decisions_and_luck(start):
    game = start()
    game.rounds("+-")
    game.play("8 5 6 s t t s t")
    east, south = (reviews.reports(game.log)[game[name].id] for name in ("East", "South"))
    assert (east.best_moves, east.decisions, south.best_moves, south.cost) == (1, 2, 2, 0)
    assert (east.costliest_round, east.costliest.played, east.costliest.best) == (2, "stand", "double")
    assert east.cost == pytest.approx(2 * (0.37 + 0.51), abs=0.1)
    assert east.luck == pytest.approx(east.cost + 4 * analyse(Rules(), 1).edge)


def test_skill_counts_only_rounds_that_their_cards_decided(start):
    game = start("North East", rotate_every=0)
    game.rounds("+", "+", "+", "+")
    assert reviews.reports(game.log)[2].rounds == 4
    game.press("u u u u u u")
    game.do(do.Void(1), do.Ruling(2, (0,), "Seen"), do.EnterTotals(True))
    game.play("0 8")
    assert reviews.reports(game.log)[2].rounds == 1


def test_the_sample_is_always_the_same_replaces_itself_and_is_not_listed(db):
    first = Scorekeeper(db, evenings.start_sample(db))
    table = first.table
    assert (table.rounds_played, table.round) == (sample.ROUNDS, None)
    assert Scorekeeper(db, evenings.start_sample(db)).table == table
    assert evenings.find(db, first.id) is None
    assert evenings.newest_first(db) == []


@pytest.mark.parametrize("preset", ["family", "simple", "kitchen", "casino"])
def test_the_sample_player_is_never_refused(start, preset):
    game = start(preset=preset, rotate_every=2)
    game.do(*sample.play(game.table, 40, seed=3))
    assert game.table.rounds_played == 40
