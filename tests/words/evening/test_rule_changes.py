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


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"scoring": "points"}, "one way"), ({"min_stake": 3, "starting_chips": 2}, "starting chips"), ({}, "already")],
)
def test_some_changes_are_refused(start, changes, words):
    game = start()
    assert words in game.refused(new_rules(**changes)).refusal
