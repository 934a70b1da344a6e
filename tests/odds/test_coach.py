import json
import random
from dataclasses import asdict
from fractions import Fraction

import pytest

from companion.game import referee
from companion.game.cards import Card
from companion.game.hand import Seat
from companion.game.moves import Choice
from companion.game.rules import Rules
from companion.odds.analysis import Play, analyse
from companion.odds.coach import Slip, advise, review
from tests.game.positions import play, totals
from tests.strategies import play_out, tap


def advised(round):
    return [advice.play for advice in advise(round)]


def test_advice_is_for_the_very_cards():
    assert advised(play("10  10 6"))[0] == "hit"
    assert advised(play("10  4 5 7"))[0] == "stand"


def test_advice_is_for_the_decks_in_use():
    assert advised(play("5  5 3"))[0] == "double"
    assert advised(play("5  5 3", players=4))[0] == "hit"


@pytest.mark.parametrize(
    ("round", "plays"),
    [
        (play("6  8 8", surrender=True), {"stand", "hit", "double", "split", "surrender"}),
        (play("6  8 8", chips=3), {"stand", "hit"}),
        (play("6  K Q", split_on="rank"), {"stand", "hit", "double"}),
        (play("6  8 8 p 3", surrender=True, double_after_split=False), {"stand", "hit"}),
        (play("6  8 8 p 8", max_hands=2), {"stand", "hit", "double"}),
        (play("6  A A p A", resplit_aces=True), {"stand", "split"}),
    ],
)
def test_only_moves_that_the_referee_allows_are_advised(round, plays):
    assert set(advised(round)) == plays


@pytest.mark.parametrize("round", [play(), play("6  8"), play("6  8 3 d"), play("6  K 9 s"), totals()])
def test_there_is_no_advice_without_a_decision(round):
    assert advise(round) == []


def test_a_split_is_worth_less_without_the_chips_to_split_again():
    assert advise(play("6  8 8", chips=4))[0].value < advise(play("6  8 8"))[0].value


def test_best_play_costs_nothing():
    (seat,) = review(play("6  8 8 p  3 d K  10 s  10 10"))
    assert (seat.decisions, seat.best_moves, seat.cost, seat.costliest) == (3, 3, 0, None)
    assert seat.expected == pytest.approx(-2 * analyse(Rules()).edge)


def test_a_slip_costs_the_difference_in_chips_to_its_own_seat():
    careful, careless = review(play("7  K 9 s  10 6 s  10", players=2, stake=4))
    values = analyse(Rules()).plays((9, 5), 6)
    cost = pytest.approx(4 * (values[Play.HIT] - values[Play.STAND]))
    assert careless.costliest == Slip("10, 6", "7", "stand", "hit", cost)
    assert (careful.cost, careless.cost, careful.expected - careless.expected) == (0, cost, cost)


def test_taking_insurance_is_a_decision():
    (seat,) = review(play("A i1 enter n  K 10 s  8", insurance=True))
    assert (seat.decisions, seat.best_moves) == (2, 1)
    assert seat.costliest == Slip("K, 10", "A", "insurance", "no insurance", pytest.approx(1 - 3 * 14 / 49))


def test_insurance_is_judged_even_when_the_cards_were_never_entered():
    (seat,) = review(play("A i1 enter b n", insurance=True))
    assert seat.cost == pytest.approx(1 - 3 * 16 / 51)


def test_a_round_with_a_missed_blackjack_is_reviewed():
    round = tap(play("K  10 9 s"), Card.ACE)
    assert round.peek_missed
    assert review(round)[0].decisions == 1


@pytest.mark.parametrize(
    "rules",
    [
        Rules(insurance=True, surrender=True, resplit_aces=True),
        Rules(decks=8, peek=False, insurance=True, hit_split_aces=True, resplit_aces=True, split_on="rank"),
        Rules(five_card_win=True, max_hands=3, double_on="9-11"),
    ],
)
def test_any_round_can_be_advised_and_reviewed(rules):
    taps = random.Random(3)
    for _ in range(100):
        seats = [Seat("East", 2), Seat("South", 2, Fraction(taps.randint(2, 9)))]
        states = play_out(referee.open_round(rules, rules.decks_for(3), seats), taps)
        for state in states:
            assert set(advised(state)) - {"hit"} == {choice for choice in Choice if referee.allows(state, choice)}
        for seat in review(states[-1]):
            assert (seat.cost > 0) == (seat.best_moves < seat.decisions) == (seat.costliest is not None)
            json.dumps(asdict(seat), allow_nan=False)
