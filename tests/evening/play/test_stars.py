"""Stars only go up, the dealer can score, and the first to the goal ends the evening."""

from random import Random

import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.groups.summary import summarise
from companion.evening.standings import winners
from companion.evening.table import Presence
from companion.game.moves import Declared


@pytest.fixture
def race(start):
    return lambda names="North East South", **rules: start(names, **{"preset": "kitchen", "rotate_every": 0} | rules)


def stars(game):
    return list(game.totals.values())


def won_by(game):
    return [person.name for person in winners(game.table)] if game.table.ended else None


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ("+++", [0, 1, 1, 1]),
        ("B=-", [0, 2, 0, 0]),
        ("B--", [1, 2, 0, 0]),
        ("==-", [1, 0, 0, 0]),
        ("===", [0, 0, 0, 0]),
        ("---", [1, 0, 0, 0]),
    ],
)
def test_a_win_earns_one_a_blackjack_two_and_the_dealer_one_if_more_hands_lost(race, signs, expected):
    game = race("North East South West")
    game.rounds(signs)
    assert (stars(game), game.table.house, game.orders) == (expected, 0, [])


def test_each_hand_counts_by_itself(race):
    game = race(double_on="any", max_hands=2)
    game.play("8 5 6 d t 9 9 p t s 8 s t")
    assert stars(game) == [0, 2, 1]
    game.play("8 5 6 d 2 t t s t")
    assert stars(game) == [0, 2, 2], "a doubled loss is one hand"


def test_tied_blackjacks_earn_nothing(race):
    game = race("North East", peek=False)
    game.play("a a t t")
    assert stars(game) == [0, 0]


@pytest.mark.parametrize(
    ("entry", "moves"),
    [
        ("cards", "8 A 10 10 7 stand 10"),
        ("dealt", "A 10 8 10 7 stand 10"),
        ("totals", f"{Declared.BLACKJACK} total-17 total-18"),
    ],
)
def test_every_way_of_entry_gives_the_same_stars(race, entry, moves):
    game = race(entry=entry)
    game.do(do.Deal(), *map(do.Play, moves.split()))
    assert stars(game) == [0, 2, 0]


def test_who_won_gives_stars(race):
    game = race("North East South West", entry="results")
    game.do(do.Mark(2, Declared.BLACKJACK), do.Settle())
    assert stars(game) == [1, 2, 0, 0]


def test_the_winning_star_ends_the_evening_and_undo_takes_it_back(race):
    game = race(stars=2)
    game.rounds("+=")
    assert won_by(game) is None
    game.rounds("+=")
    assert won_by(game) == ["East"]
    assert game.refused(do.Deal()).fault is TableFault.ENDED
    game.do(do.Undo())
    assert (won_by(game), stars(game)) == (None, [0, 1, 0])


@pytest.mark.parametrize(
    ("rounds", "expected"), [(("++", "++"), ["East", "South"]), (("++", "+B"), ["South"]), (("--", "=-"), ["North"])]
)
def test_the_most_stars_wins_and_equals_share(race, rounds, expected):
    game = race(stars=2)
    game.rounds(*rounds)
    assert won_by(game) == expected


def test_one_more_round_is_one_round_unless_the_goal_is_raised(race):
    game = race(stars=1)
    game.rounds("++")
    game.do(do.Reopen())
    game.rounds("=+")
    assert won_by(game) == ["South"]
    game.do(do.Reopen())
    assert game.refused(do.ChangeRules({"stars": "2"})).fault is TableFault.STARS_BELOW_EARNED
    game.change_rules(stars=4)
    game.rounds("=+")
    assert won_by(game) is None


@pytest.mark.parametrize(("before", "after"), [(10, "0"), (0, "10")])
def test_an_evening_never_changes_between_stars_and_points(race, before, after):
    assert race(stars=before).refused(do.ChangeRules({"stars": after})).fault is TableFault.SCORING_IS_FIXED


def test_no_stars_is_wins_minus_losses_and_under_chips_the_key_does_nothing(race):
    points, chips = race(stars=0), race(scoring="chips", stars=1)
    for game in (points, chips):
        game.rounds("B-", "--")
    assert (stars(points), stars(chips), chips.table.ended) == ([0, 0, -2], [50, 51, 46], False)


def test_voiding_any_round_that_the_winner_needed_opens_the_race_and_restoring_ends_it(race):
    game = race(stars=2)
    game.rounds("+-", "--", "+-")
    game.do(do.Void(2))
    assert (won_by(game), stars(game)) == (["East"], [0, 2, 0])
    game.do(do.Void(1))
    assert (won_by(game), stars(game)) == (None, [0, 1, 0])
    game.do(do.Restore(1))
    assert won_by(game) == ["East"]


def test_a_correction_never_opens_an_evening_that_was_ended_by_hand_or_by_its_length(race):
    by_hand, by_length = race(), race(stars=2, rounds=2)
    by_hand.rounds("+-", "+-")
    by_hand.do(do.End(), do.Void(1))
    by_length.rounds("+-", "+-")
    by_length.do(do.Ruling(1, (0, 0), "A tie"))
    assert won_by(by_hand) == won_by(by_length) == ["East"]


def test_a_winning_star_found_during_a_round_lets_that_round_finish(race):
    game = race(stars=2)
    game.rounds("+=")
    game.do(do.Deal(), do.Ruling(1, (20, 0), "It was a blackjack"))
    assert won_by(game) is None
    game.press("8 t 7 s t 7 s t")
    assert won_by(game) == ["East"]


def test_a_ruling_is_given_in_stars_and_moves_the_dealers_too(race):
    game = race()
    game.rounds("B-")
    game.do(do.Ruling(1, (20, 10), "South won"))
    assert stars(game) == [0, 2, 1]
    game.do(do.Ruling(1, (10, 10), "No blackjack"))
    assert stars(game) == [0, 1, 1]
    game.do(do.Ruling(1, (-10, 0), "The dealer had 21"))
    assert stars(game) == [1, 0, 0]


def test_a_newcomer_starts_with_none_and_a_leaver_keeps_theirs(race):
    game = race(stars=3)
    game.rounds("B+")
    game.mark("East", Presence.LEFT)
    game.do(do.Join("West", 3))
    game.rounds("B+")
    assert (game.totals, won_by(game)) == ({"North": 0, "East": 2, "South": 3, "West": 1}, ["South"])


def test_stars_are_a_unit_of_their_own(race):
    assert [summarise(race(stars=goal).table).unit for goal in (10, 0)] == ["stars", "points"]


def test_random_races_agree_with_a_count_made_by_the_written_rule(race):
    for seed in range(10):
        chance, game = Random(seed), race("North East South West", rotate_every=2)
        counted = dict.fromkeys(game.totals, 0)
        while max(counted.values()) < 10:
            signs = chance.choices("+-=B", [4, 5, 1, 1], k=3)
            counted[game.dealer] += signs.count("-") > signs.count("+") + signs.count("B")
            for person, sign in zip(game.table.players, signs, strict=True):
                counted[person.name] += {"+": 1, "B": 2}.get(sign, 0)
            game.rounds(signs)
            assert game.totals == counted
        assert won_by(game) == [name for name in counted if counted[name] == max(counted.values())]
