import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.game import referee
from companion.game.cards import Card
from companion.game.moves import BuyCard, Choice, DoubleFor
from companion.game.rules import Rules
from companion.odds.analysis import Play, analyse
from companion.odds.answers import Mistake, Slip
from companion.odds.teaching.coach import advise
from companion.odds.teaching.hinting import hint
from companion.odds.teaching.review import review
from companion.words.table.coach import cost, mistake
from companion.words.table.hints import said
from tests.support.positions import play, totals
from tests.support.second_opinions.slow_odds import SlowOdds
from tests.support.strategies import opened_rounds, play_out, tap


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
        (play("6  A A p A", resplit_aces=True, min_stand=17), {"stand", "split"}),
        (play("10 4", preset="pontoon"), {"hit", "buy"}),
        (play("2 3 2", preset="pontoon"), {"hit"}),
        (play("A 2 buy-2 2 buy-2 3", preset="pontoon"), {"stand", "hit"}),
        (play("6  K K p A", draw_on_soft_21=True), {"stand", "hit", "double"}),
        (play("10 K 6", entry="dealt"), {"stand", "hit", "double"}),
    ],
)
def test_only_moves_that_the_referee_allows_are_advised(round, plays):
    assert set(advised(round)) == plays


@pytest.mark.parametrize(
    "round", [play(), play("6  8"), play("6  8 3 d"), play("6  K 9 s"), totals(), play("5 5 buy-2", preset="pontoon")]
)
def test_there_is_no_advice_without_a_decision(round):
    assert advise(round) == []


def test_a_split_is_worth_less_without_the_chips_to_split_again():
    assert advise(play("6  8 8", chips=4))[0].value < advise(play("6  8 8"))[0].value


def test_a_card_is_bought_for_as_much_as_the_rules_and_the_pile_allow():
    def price(taps, **table):
        return advise(play(taps, preset="pontoon", stake=4, **table))[0].amount

    assert (price("2 3"), price("2 3", chips=10), price("2 3 buy-5 2")) == (8, 6, 5)


def test_buying_at_a_price_between_the_limits_matches_plain_recursion():
    round = play("9  2 3 buy-3 4", preset="pontoon", up_card=True, decks=1)
    slow = SlowOdds(round.rules, 9, prices=(1, 1.25, 1.5)).moves((2, 3, 4), 2.5, 1.5)
    found = {advice.amount or advice.play: advice.value for advice in advise(round)}
    assert found == pytest.approx({"hit": slow["hit"], 2: slow[1], 3: slow[1.5]})


def test_a_short_pile_doubles_for_what_it_has():
    best = advise(play("6  6 5", stake=4, chips=7, double_for_less=True))[0]
    assert (best.play, best.amount) == (Play.DOUBLE, 3)


def test_doubling_for_one_chip_is_a_way_round_the_lowest_total():
    best = advise(play("6  10 2", stake=5, min_stand=17, double_for_less=True))[0]
    assert (best.play, best.amount) == (Play.DOUBLE, 1)


def test_a_split_21_is_not_valued_as_a_blackjack():
    assert advise(play("6  K K p A", draw_on_soft_21=True))[0].value < 1


def test_best_play_costs_nothing():
    (seat,) = review(play("6  8 8 p  3 d K  10 s  10 10"))
    assert seat == (pytest.approx(-2 * analyse(Rules()).edge), 3, ())


def test_a_slip_costs_the_difference_in_chips_to_its_own_seat():
    careful, careless = review(play("7  K 9 s  10 6 s  10", players=2, stake=4))
    values = analyse(Rules()).plays((9, 5), 6)
    cost = pytest.approx(4 * (values[Play.HIT] - values[Play.STAND]))
    assert careless.slips == (Slip((Card.TEN, Card.SIX), Card.SEVEN, Play.STAND, Play.HIT, cost, hint=None),)
    assert (careful.slips, careful.edge) == ((), careless.edge)


@pytest.mark.parametrize(
    ("round", "kinds"),
    [
        (play("6  10 6 2 2 s  10 10"), [Mistake.DREW_TOO_FAR, Mistake.DREW_TOO_FAR]),
        (play("6  6 5 9 s  10 10"), [Mistake.MISSED_DOUBLE]),
        (play("6  K K p 9 s 9 s  10 10"), [Mistake.POOR_SPLIT]),
        (play("6  6 5 double-1 9  10 10", double_for_less=True), [Mistake.WRONG_AMOUNT]),
        (play("6 5 9 s  10 9 s", preset="pontoon"), [Mistake.MISSED_PURCHASE]),
        (play("6 5 buy-3 9 s  10 9 s", preset="pontoon"), [Mistake.WRONG_AMOUNT]),
        (play("10 4 buy-2 6 s  10 9 s", preset="pontoon"), [Mistake.POOR_PURCHASE]),
    ],
)
def test_every_slip_is_kept_with_its_kind(round, kinds):
    assert [made.kind for made in review(round)[0].slips] == kinds


def test_a_forced_move_is_no_decision():
    assert review(play("7  10 2 8 s  10", min_stand=15, double_on="none"))[0].decisions == 1


def test_a_round_entered_as_dealt_is_reviewed_like_any_other():
    assert review(play("10 7 6 s  10", entry="dealt")) == review(play("7  10 6 s  10"))


def test_taking_insurance_is_a_decision():
    (seat,) = review(play("A i1 enter n  K 10 s  8", insurance=True))
    cost = pytest.approx(1 - 3 * 14 / 49)
    assert seat.decisions == 2
    assert seat.slips == (Slip((Card.KING, Card.TEN), Card.ACE, Play.INSURE, Play.NO_INSURANCE, cost, hint=None),)


def test_insurance_is_judged_even_when_the_cards_were_never_entered():
    (seat,) = review(play("A i1 enter b n", insurance=True))
    assert seat.slips[0].cost == pytest.approx(1 - 3 * 16 / 51)


def test_a_round_with_a_missed_blackjack_is_reviewed():
    round = tap(play("K  10 9 s"), Card.ACE)
    assert round.peek_missed
    assert review(round)[0].decisions == 1


@settings(max_examples=20, deadline=None, derandomize=True)
@given(opened_rounds().filter(lambda round: round.by_cards), st.integers(0, 1000))
def test_any_round_can_be_advised_and_reviewed(opened, seed):
    taps = random.Random(seed)
    for _ in range(5):
        states = play_out(opened, taps)
        for state in states:
            for advice in advise(state):
                assert math.isfinite(advice.value)
                assert referee.allows(state, as_move(state, advice))
            assert not advise(state) or said(hint(state), state.rules)
        for seat in review(states[-1]):
            assert len(seat.slips) <= seat.decisions
            for made in seat.slips:
                assert 0 < made.cost < math.inf
                assert cost(made, states[-1].rules)
                assert mistake(made.kind)


def as_move(round, advice):
    if advice.play is Play.HIT:
        return next(card for card in Card if card not in round.cards() or referee.allows(round, card))
    if advice.amount:
        return (BuyCard if advice.play is Play.BUY else DoubleFor)(advice.amount)
    return Choice(advice.play)
