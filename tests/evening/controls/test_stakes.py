import pytest


@pytest.mark.parametrize(
    ("lowest", "highest", "first"), [(1, 5, 2), (3, 9, 3), (25, 500, 25), (4, 9, 4), (1, 1, 1), (5, 5, 5)]
)
def test_the_first_stake_is_the_minimum_or_two(start, lowest, highest, first):
    assert start(min_stake=lowest, max_stake=highest).stakes == {"East": first, "South": first}


def test_stakes_repeat(start):
    game = start()
    game.stake(East=5)
    game.rounds("+-", "+-")
    assert game.totals == {"North": 50, "East": 60, "South": 46}
    assert game.table.house == -6


def test_a_repeated_stake_drops_to_what_is_left_and_stays_there(start):
    game = start(starting_chips=8)
    game.stake(East=5)
    game.rounds("-=")
    assert (game["East"].stakes[0], game.stakes["East"]) == (5, 3)
    game.rounds("+=")
    assert (game["East"].chips, game.stakes["East"]) == (6, 3)


def test_a_stake_changed_in_play_counts_and_repeats(start):
    game = start("North East")
    game.press("enter 8 t t s")
    game.stake(East=4)
    game.press("t")
    assert (game["East"].chips, game.stakes) == (54, {"East": 4})
