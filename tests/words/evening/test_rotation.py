from companion.evening import actions as do


def test_the_evening_ends_after_its_rounds_and_reopens_for_one_more(start):
    game = start(rounds=2)
    game.rounds("==")
    game.do(do.Void(1))
    game.rounds("==", "==")
    assert "ended" in game.refused(do.Deal()).refusal
    game.accept("One more round")
    game.rounds("==")
    assert (game.table.ended, game.table.rounds_played) == (True, 3)
