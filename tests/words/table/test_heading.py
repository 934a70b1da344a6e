from companion.evening import actions as do
from companion.words.table import status


def heading(game):
    said = f"{status.round_number(game.table)}: {status.who_deals(game.table)}"
    return said.replace("\u2068", "").replace("\u2069", "")


def test_the_heading_names_the_round_that_is_on_the_felt(start):
    game = start("North East", rotate_every=2)
    assert heading(game) == "Round 1: North deals (1 more, then East)"
    game.press("enter 9 k q s k")
    assert heading(game) == "Round 1: North deals round 2"
    game.press("enter")
    assert heading(game) == "Round 2: North deals (this round, then East)"
    game.press("9 k q s k")
    assert heading(game) == "Round 2: East deals round 3"
    game.do(do.Correct(1))
    assert heading(game) == "Round 1: North dealt"
