"""A round entered with one key a hand."""

import pytest

from companion.game import mending, replay
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import aside, nets, prompt, reasons, refusal, then, totals


def test_a_plain_round_takes_a_key_for_each_hand_and_one_for_the_dealer():
    round = totals("=16 =18 =21 =blackjack  =18", players=4)
    assert nets(round) == [-2, 0, 2, 3]
    assert reasons(round)[0] == "16 or less against 18"


def test_a_dealer_who_busts_pays_all_who_did_not():
    assert nets(totals("=16 =bust  =bust", players=2)) == [2, -2]


def test_double_and_insurance_come_before_the_hands_key():
    assert nets(totals("d =20  i2 =20  =19", players=2, insurance=True)) == [4, 1]


def test_split_adds_a_hand_up_to_the_limit():
    assert nets(totals("p p =20 d =21 =bust  =19")) == [4]
    assert refusal(totals("p", max_hands=2), "p").reason is Reason.HOUSE_RULE


def test_surrender_and_five_cards_follow_the_rules():
    assert nets(totals("r =five-cards", players=2, surrender=True, five_card_win=True)) == [-1, 2]
    assert [refusal(totals(), key).reason for key in ("r", "=five-cards")] == [Reason.HOUSE_RULE] * 2


def test_doubles_and_splits_still_need_the_chips():
    assert [refusal(totals(chips=3), key).reason for key in ("d", "p")] == [Reason.NOT_ENOUGH_CHIPS] * 2


def test_five_cards_mean_nothing_for_the_dealer():
    assert refusal(totals("=18", five_card_win=True), "=five-cards").reason is Reason.HOUSE_RULE


def test_the_dealer_cannot_stop_on_16():
    assert refusal(totals("=18"), "=16").reason is Reason.DEALER_MUST_PLAY


@pytest.mark.parametrize(
    ("taps", "key"),
    [("p", "=blackjack"), ("d", "=blackjack"), ("d", "=five-cards"), ("d", "=bust")],
)
def test_what_cannot_be_is_refused(taps, key):
    assert refusal(totals(taps, five_card_win=True, double_on="9-11"), key).reason is Reason.IMPOSSIBLE_HAND


@pytest.mark.parametrize(("taps", "key"), [("", "K"), ("", "s"), ("", "n"), ("=18", "n"), ("=18 =19", "=20")])
def test_keys_that_mean_nothing_now_are_out_of_turn(taps, key):
    assert refusal(totals(taps), key).reason is Reason.OUT_OF_TURN


@pytest.mark.parametrize(
    "taps", ["b =blackjack enter", "=blackjack b n", "=blackjack =19 b", "=blackjack =19 =blackjack"]
)
def test_dealer_blackjack_is_always_on_offer(taps):
    assert nets(totals(taps, players=2)) == [0, -2]


@pytest.mark.parametrize("key", ["=21", "=bust", "d", "p"])
def test_no_hand_was_played_if_the_peek_found_blackjack(key):
    assert refusal(totals("b"), key).reason is Reason.IMPOSSIBLE_HAND


@pytest.mark.parametrize("taps", ["d =21 b", "b d =21"])
def test_without_a_peek_the_dealers_blackjack_takes_a_double(taps):
    assert nets(totals(taps, peek=False)) == [-4]


def test_a_lone_blackjack_waits_to_hear_of_the_dealers():
    assert totals("=blackjack").phase is Phase.DEALER_TOTAL
    assert nets(totals("=blackjack n")) == [3]


def test_a_bust_shows_that_the_peek_found_nothing():
    assert nets(totals("i1 =bust", insurance=True)) == [-3]
    assert totals("i1 =bust", insurance=True, peek=False).phase is Phase.DEALER_TOTAL


PEEK = "Dealer must peek: is it blackjack?"


@pytest.mark.parametrize("rules", [{"preset": "pontoon"}, {"up_card": False}])
def test_without_an_up_card_the_dealer_is_first_asked_to_peek(rules):
    round = totals(players=2, **rules)
    assert prompt(round) == PEEK
    assert [prompt(then(round, taps)) == PEEK for taps in ("n", "b", "=18", "p", "@2-1")] == [False] * 5
    assert prompt(mending.change_stake(round, 0, 3)) == PEEK
    assert prompt(mending.change_stake(then(round, "n"), 0, 3)) != PEEK


def test_the_answer_to_the_peek_is_not_asked_for_again():
    assert nets(totals("b enter", preset="pontoon")) == [-4]
    assert nets(replay.finished(totals("n =blackjack", preset="pontoon"))) == [4]
    assert nets(totals("=blackjack b", preset="pontoon")) == [-4]


def test_with_an_up_card_the_dealer_is_reminded_when_to_peek():
    assert aside(totals(players=2)) == "With an ace or a ten-value card up, the dealer peeks first"
    assert [aside(totals("=18", players=2)), aside(totals(peek=False))] == ["", ""]
    assert PEEK not in (prompt(totals()), prompt(totals(up_card=False, peek=False)))
