import pytest

from companion.evening import actions as do


def new_rules(**changes):
    return do.ChangeRules({key: str(value) for key, value in changes.items()})


def test_new_rules_apply_from_the_next_round_and_are_told_in_the_history(start):
    game = start("North East")
    game.rounds("B")
    game.do(new_rules(blackjack_pays="2:1"))
    assert "round 2" in game.last_event
    assert "2:1" in game.last_event
    game.rounds("B")
    assert [game.log.record(number).nets for number in (1, 2)] == [(3,), (4,)]


def test_stakes_move_inside_new_limits(start):
    game = start()
    game.stake(East=5, South=1)
    game.do(new_rules(min_stake=2, max_stake=3))
    assert game.stakes == {"East": 3, "South": 2}


def test_a_turn_that_is_now_over_passes_the_deal_at_once(start):
    game = start()
    game.rounds("==", "==")
    game.do(new_rules(rotate_every=2))
    assert game.dealer == "East"


def test_new_starting_chips_are_handed_out_before_play_and_refused_after(start):
    game = start("North East")
    game.do(new_rules(starting_chips=20))
    assert (game.totals, game.orders) == ({"North": 20, "East": 20}, [("North", -30), ("East", -30)])
    game.rounds("=")
    assert "Anyone can buy more" in game.refused(new_rules(starting_chips=30)).refusal


def test_the_length_cannot_fall_to_the_rounds_already_played(start):
    game = start("North East")
    game.rounds("=", "=")
    assert "2 played so far" in game.refused(new_rules(rounds=2)).refusal


def test_a_change_leaves_every_other_rule_as_someone_else_set_it(start):
    game = start()
    game.do(new_rules(peek=False), new_rules(ties="dealer"))
    assert (game.table.rules.peek, game.table.rules.ties) == (False, "dealer")


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"scoring": "points"}, "one way"), ({"min_stake": 3, "starting_chips": 2}, "starting chips"), ({}, "already")],
)
def test_some_changes_are_refused(start, changes, words):
    game = start()
    assert words in game.refused(new_rules(**changes)).refusal
