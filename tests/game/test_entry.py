"""Entry as dealt and by results, and aiming a key at a hand."""

import pytest

from companion.game.refusal import Fault
from companion.game.round import Phase
from tests.support.positions import aside, cards, nets, play, prompt, refusal, then, totals


def dealt(taps="", **table):
    return play(taps, entry="dealt", **{"players": 2} | table)


def marked(taps="", **table):
    return play(taps, entry="results", **{"players": 3} | table)


def test_as_dealt_the_cards_go_in_as_they_land():
    round = dealt("K 5  9  Q 6")
    assert (cards(round), prompt(round)) == ("9 | K Q | 5 6", "East has 20. Card, double, split or stand?")
    assert nets(then(round, "s  d 7  K")) == [2, -4]


def test_as_dealt_insurance_and_the_peek_follow_the_second_cards():
    round = dealt("A 5  A  K 6", insurance=True)
    assert round.phase is Phase.INSURANCE
    assert nets(then(round, "i2 enter b")) == [0, 0]


@pytest.mark.parametrize("key", ["s", "d", "2"])
def test_as_dealt_the_first_decision_says_that_the_peek_found_nothing(key):
    assert dealt(f"5 5  K  6 6  {key}").peeked


def test_as_dealt_nobody_decides_before_everyone_has_two_cards():
    assert refusal(dealt("K 5  9  Q"), "s").fault is Fault.NOT_NOW
    assert refusal(dealt("K 5  9  Q  @1-1"), "2").fault is Fault.NOT_NOW


def test_both_split_hands_may_get_their_second_card_at_once():
    round = play("6  8 8 p 3")
    assert aside(round) == "If the next card went to East’s second hand, touch that hand first"
    round = then(round, "@1-2 10")
    assert (cards(round), prompt(round)) == ("6 | 8 3 | 8 10", "East’s first hand has 11. Card, double or stand?")


def test_the_aim_stays_until_a_hand_has_its_two_cards():
    assert cards(play("9  @2-1 A K  5", players=2)) == "9 | 5 | A K"


def test_aiming_again_lets_go():
    assert play("9  @2-1 @2-1", players=2) == play("9", players=2)


def test_a_hand_that_stood_can_be_aimed_at_and_one_that_ended_cannot():
    round = play("9  K 2 s  K Q 5", players=3)
    assert cards(then(round, "@1-1 7 s")) == "9 | K 2 7 | K Q 5 | "
    assert refusal(round, "@2-1").fault is Fault.HAND_HAS_ENDED


def test_totals_go_in_any_order_the_dealers_too():
    assert nets(totals("@dealer =18  @3-1 d =20  =17 =18", players=3)) == [-2, 0, 4]


def test_the_dealers_hand_may_be_a_total_in_a_round_by_cards():
    assert nets(play("9  K 9 s  =18")) == [2]
    assert nets(play("9  K 9 s  4 =bust")) == [2]
    assert refusal(play("9  K 9 s"), "=blackjack").fault is Fault.TOTAL_AGAINST_CARDS
    assert refusal(play("9  K 9 s"), "=16").fault is Fault.DEALER_MUST_DRAW


def test_by_results_the_unmarked_have_lost_and_nothing_settles_by_itself():
    assert nets(marked("@2-1 won enter")) == [-2, 2, -2]
    assert marked("won pushed =blackjack").phase is Phase.MARKING
    assert nets(marked("d won  pushed  =blackjack  enter")) == [4, 0, 3]


def test_by_results_a_bust_dealer_pays_all_the_rest():
    assert nets(marked("@2-1 lost  @3-1 d  dealer-bust enter")) == [2, -2, 4]


def test_by_results_a_seat_may_split_surrender_insure_or_be_given_any_amount():
    rules = {"surrender": True, "insurance": True}
    assert nets(marked("p won d won  r  amount--35 enter", **rules)) == [6, -1, -3.5]
    assert nets(marked("i1 b  @2-1 =blackjack enter", **rules)) == [0, 0, -2]


def test_by_results_only_what_the_rules_allow_is_marked():
    assert refusal(marked(preset="pontoon"), "pushed").fault is Fault.NO_SUCH_KIND
    assert refusal(marked(preset="kitchen"), "d").fault is Fault.NO_DOUBLING
    assert refusal(marked(chips=3), "amount--40").fault is Fault.CANNOT_LOSE
    assert refusal(marked("won won won"), "won").fault is Fault.ALL_MARKED
