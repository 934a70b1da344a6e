from dataclasses import replace

import pytest

from companion.evening import actions as do


def new_rules(game, **changes):
    return do.ChangeRules(replace(game.table.rules, **changes))


def test_new_rules_apply_from_the_next_round_and_are_told_in_the_history(start):
    game = start("North East")
    game.rounds("B")
    game.do(new_rules(game, blackjack_pays="2:1"))
    assert "round 2" in game.log.last_words()
    assert "2:1" in game.log.last_words()
    game.rounds("B")
    assert [game.log.record(number).nets for number in (1, 2)] == [(3,), (4,)]


def test_stakes_move_inside_new_limits(start):
    game = start()
    game.stake(East=5, South=1)
    game.do(new_rules(game, min_stake=2, max_stake=3))
    assert game.stakes == {"East": 3, "South": 2}


def test_a_turn_that_is_now_over_passes_the_deal_at_once(start):
    game = start()
    game.rounds("==", "==")
    game.do(new_rules(game, rotate_every=2))
    assert game.dealer == "East"


def test_new_starting_chips_are_only_for_new_arrivals(start):
    game = start()
    game.do(new_rules(game, starting_chips=20), do.Join("West", 3))
    assert game.totals == {"North": 50, "East": 50, "South": 50, "West": 20}


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"scoring": "points"}, "one way"), ({"min_stake": 3, "starting_chips": 2}, "starting chips"), ({}, "already")],
)
def test_some_changes_are_refused(start, changes, words):
    game = start()
    assert words in game.refused(new_rules(game, **changes)).refusal
