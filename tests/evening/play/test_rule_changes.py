from companion.evening import actions as do
from companion.evening.faults import TableFault


def new_rules(**changes):
    return do.ChangeRules({key: str(value) for key, value in changes.items()})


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
    assert game.refused(new_rules(starting_chips=30)).fault is TableFault.CHIPS_ARE_HANDED_OUT


def test_the_length_cannot_fall_to_the_rounds_already_played(start):
    game = start("North East")
    game.rounds("=", "=")
    assert game.refused(new_rules(rounds=2)).fault is TableFault.LENGTH_BELOW_PLAYED


def test_a_change_leaves_every_other_rule_as_someone_else_set_it(start):
    game = start()
    game.do(new_rules(peek=False), new_rules(ties="dealer"))
    assert (game.table.rules.peek, game.table.rules.ties) == (False, "dealer")
