"""Changing a card, a total or a stake in the round in play."""

import pytest

from companion.game.cards import Card
from companion.game.mending import change_card, change_insurance, change_stake, change_total, clear
from companion.game.moves import DEALER, Declared, Place
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import cards, nets, play, refusal_of, then, totals

UP_CARD, HOLE_CARD = (DEALER, 0), (DEALER, 1)


def test_a_changed_card_leaves_the_rest_as_entered():
    mended = change_card(play("9  K 7 s  5 4", players=2), *(Place(0), 1), Card.NINE)
    assert mended == play("9  K 9 s  5 4", players=2)


def test_a_hand_that_no_longer_busts_gets_the_turn_back():
    mended = change_card(play("9  K 4 Q  5 4", players=2), *(Place(0), 2), Card.TWO)
    assert mended.turn == Place(0, 0)
    assert cards(then(mended, "3 s  J")) == "9 | K 4 2 3 | 5 4 J"


def test_a_card_may_be_taken_away():
    assert change_card(play("9  K 4 4"), *(Place(0), 1), None) == play("9  K 4")


def test_a_change_may_end_the_round():
    assert nets(change_card(play("9  K Q s  2"), *HOLE_CARD, Card.EIGHT)) == [2]


def test_a_new_up_card_brings_its_own_duties():
    assert change_card(play("9"), *UP_CARD, Card.KING).phase is Phase.PEEK
    assert change_card(play("9", insurance=True), *UP_CARD, Card.ACE).phase is Phase.INSURANCE
    assert change_card(play("9  5", insurance=True), *UP_CARD, Card.ACE).phase is Phase.PLAYERS


def test_insurance_goes_back_with_the_ace():
    assert not change_card(play("A i1 enter  5", insurance=True), *UP_CARD, Card.FOUR).seats[0].insured


@pytest.mark.parametrize(
    ("taps", "spot", "card", "reason"),
    [
        ("9  8 8 p 3", (Place(0, 1), 0), Card.SEVEN, Reason.IMPOSSIBLE_HAND),
        ("9  K 2 3", (Place(0), 1), Card.ACE, Reason.IMPOSSIBLE_HAND),
        ("3  3 3 3 2", (Place(0), 3), Card.THREE, Reason.TOO_MANY_OF_A_CARD),
        ("9  K Q s  2 3", HOLE_CARD, Card.NINE, Reason.DEALER_MUST_STAND),
        ("K  6 5 d 9  2", HOLE_CARD, Card.ACE, Reason.PEEK_MISSED_BLACKJACK),
        ("9  K", UP_CARD, None, Reason.IMPOSSIBLE_HAND),
        ("9  8 8 p 3", (Place(0), 0), None, Reason.IMPOSSIBLE_HAND),
    ],
)
def test_a_change_goes_through_the_referee(taps, spot, card, reason):
    assert refusal_of(change_card, play(taps), *spot, card).reason is reason


@pytest.mark.parametrize(
    "spot", [(Place(1), 0), (Place(-2), 0), (Place(0, 1), 0), (Place(0), 2), (Place(0), -1), HOLE_CARD]
)
def test_only_a_card_on_the_table_can_change(spot):
    assert refusal_of(change_card, play("9  K 4"), *spot, Card.TWO).message == "That card is no longer on the table."


@pytest.mark.parametrize("entered", ["=18", "=bust", "r"])
def test_a_total_may_be_changed(entered):
    mended = change_total(totals(f"{entered} d", players=2, surrender=True), Place(0), Declared.TWENTY)
    assert mended == totals("=20 d", players=2, surrender=True)


def test_a_changed_total_goes_through_the_referee():
    assert refusal_of(change_total, totals("d =20"), Place(0), Declared.BLACKJACK).reason is Reason.IMPOSSIBLE_HAND


def test_cards_and_totals_do_not_mix():
    assert refusal_of(change_total, play("K 9"), Place(0), Declared.BLACKJACK).reason is Reason.OUT_OF_TURN
    assert refusal_of(change_card, totals("=18"), *(Place(0), 0), Card.TWO).reason is Reason.OUT_OF_TURN


def test_a_changed_stake_carries_to_doubles_and_splits():
    assert nets(then(change_stake(play("9  8 8 p 3 d K  Q s"), 0, 5), "8")) == [15]


@pytest.mark.parametrize(
    ("seat", "stake", "reason"),
    [
        (0, 6, Reason.STAKE_LIMITS),
        (0, 4, Reason.NOT_ENOUGH_CHIPS),
        (1, 2, Reason.OUT_OF_TURN),
        (-1, 2, Reason.OUT_OF_TURN),
    ],
)
def test_a_changed_stake_goes_through_the_referee(seat, stake, reason):
    assert refusal_of(change_stake, play("9  6 5 d", chips=7), seat, stake).reason == reason


def test_there_is_no_stake_to_change_under_points():
    assert refusal_of(change_stake, play("9", preset="kitchen"), 0, 3).reason is Reason.HOUSE_RULE


def test_a_seat_may_be_cleared_and_entered_again():
    cleared = clear(play("9  8 8 p K s Q s  5 4", players=2), 0)
    assert cards(then(cleared, "K 9 s  2")) == "9 | K 9 | 5 4 2"


def test_insurance_may_be_put_right_after_the_offer_has_closed():
    mended = change_insurance(play("A enter n  K 9 s", insurance=True), 0)
    assert nets(then(mended, "7")) == [1]
    assert refusal_of(change_insurance, play("9  K", insurance=True), 0).reason is Reason.OUT_OF_TURN


def test_a_dealers_answer_that_no_longer_settles_the_round_is_asked_again():
    assert change_total(totals("=blackjack n"), Place(0), Declared.TWENTY).phase is Phase.DEALER_TOTAL
