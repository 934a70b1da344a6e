from fractions import Fraction

import pytest

from companion.evening import actions as do


def test_each_line_says_who_how_many_and_why(start):
    game = start("North East South West")
    game.rounds("B-=")
    assert [(line.whole, line.reason, line.sign) for line in game.lines] == [
        ("Pay East 3", "blackjack, 3:2", 1),
        ("Take 2 from South", "17 against 18", -1),
        ("West keeps the stake", "both have 18, a push", 0),
    ]
    assert [person.change for person in game.table.people] == [0, 3, -2, 0]


def test_half_a_chip_is_carried_until_it_makes_a_whole_one(start):
    game = start("North East")
    game.stake(East=3)
    game.rounds("B")
    assert game.said == ["Pay East 4"]
    assert game.lines[0].reason == "blackjack, 3:2; ½ chip kept for later"
    assert (game["East"].chips, game["East"].pile) == (Fraction(109, 2), 54)
    game.rounds("B")
    assert game.said[0].startswith("Pay East 5")
    assert (game["East"].chips, game["East"].pile, game.table.house) == (59, 59, -9)


def test_losing_half_a_chip_brings_the_pile_down_to_the_whole_number_below(start):
    game = start("North East", surrender=True)
    game.stake(East=3)
    game.play("8 t 6 r")
    assert game.said == ["Take 2 from East"]
    assert (game["East"].chips, game["East"].pile) == (Fraction(97, 2), 48)


@pytest.mark.parametrize(("odd_chips", "won", "lost"), [("down", 4, 2), ("up", 5, 1)])
def test_odd_chips_may_be_rounded(start, odd_chips, won, lost):
    game = start(odd_chips=odd_chips, surrender=True)
    game.stake(East=3, South=3)
    game.play("8 a k t 6 r")
    assert game.said == [f"Pay East {won}", f"Take {lost} from South"]
    assert game.totals == {"North": 50, "East": 50 + won, "South": 50 - lost}


def test_a_busted_stake_is_not_taken_twice(start):
    game = start()
    game.play("8 t 6 k 9 9 p 5 k t s t")
    assert game.said == ["2 already taken from East", "Pay South 2"]
    assert "after the 2 taken for the bust" in game.lines[1].reason
    assert game.totals == {"North": 50, "East": 48, "South": 50}


def test_a_missed_peek_hands_back_what_was_taken_beyond_the_opening_stake(start):
    game = start()
    game.press("enter a t 2 d k 5 6 d 9")
    game.accept("opening stakes", game.refused(do.Play("K")).offers)
    assert game.said == ["Pay East 2, to make 48", "Take 2 from South"]
    assert game.totals == {"North": 50, "East": 48, "South": 48}


def test_a_misdeal_hands_back_busted_stakes_and_keeps_the_round_number(start):
    game = start()
    game.press("enter 8 t 6 k 9")
    game.do(do.Misdeal())
    assert game.said == ["Give East back 2 if it was taken, to make 50"]
    assert (game.table.number, game.table.stint.dealt, set(game.totals.values())) == (1, 0, {50})


def test_squaring_up_from_dealing_gets_a_line_of_its_own(start):
    game = start("North East", bank="dealer", rotate_every=1)
    game.stake(East=3)
    game.rounds("B")
    assert (game["North"].chips, game["North"].pile) == (Fraction(91, 2), 46)
    game.rounds("+")
    assert game.orders == [("North", 2), ("North", -1)]
    assert "squaring up" in game.lines[1].reason
    assert game["North"].pile == 47


def test_points_count_a_blackjack_once_and_a_double_twice(start):
    game = start("North East South West", scoring="points")
    game.play("8 a k 5 6 d 2 t 8 s t")
    assert game.said == ["East wins 1 point", "South loses 2 points", "West stays level"]
    assert game.totals == {"North": 0, "East": 1, "South": -2, "West": 0}
    assert list(game.stakes) == ["East", "South", "West"]
