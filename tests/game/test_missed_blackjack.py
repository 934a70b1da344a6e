"""A blackjack that turns up after the peek said none."""

import pytest

from companion.game import replay
from companion.game.referee import accept_missed_blackjack
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import move, nets, play, prompt, reasons, refusal, refusal_of, then, totals


def test_the_hole_card_is_refused_until_the_offer_is_taken():
    round = play("K n  9 9 s")
    assert refusal(round, "A").reason is Reason.PEEK_MISSED_BLACKJACK
    settled = accept_missed_blackjack(round, move("A"))
    assert prompt(settled) == "Dealer had blackjack all along"
    assert nets(settled) == [-2]


@pytest.mark.parametrize(
    "hand", ["5 6 d Q", "8 8 p 3 d 9 10 s", "9 7 d 9", "10 6 r", "2 2 3 3 4", "A A p 10 10", "7 7 7"]
)
def test_only_the_opening_stake_is_lost_however_the_hand_was_played(hand):
    round = play(f"K n  {hand}  4 4 s", players=2, surrender=True, five_card_win=True)
    settled = accept_missed_blackjack(round, move("A"))
    assert nets(settled) == nets(replay.finished(settled)) == [-2, -2]
    assert reasons(settled) == ["dealer’s blackjack"] * 2


def test_a_players_blackjack_still_ties_and_insurance_still_pays():
    round = play("A i2 enter n  A Q  9 9 s", players=2, insurance=True)
    assert nets(accept_missed_blackjack(round, move("K"))) == [0, 0]


def test_by_totals_the_seats_still_to_come_are_asked():
    round = totals("d =20  d", players=3)
    assert refusal(round, "b").reason is Reason.PEEK_MISSED_BLACKJACK
    asking = accept_missed_blackjack(round, move("b"))
    assert asking.phase is Phase.SHOWDOWN
    settled = then(asking, "n =blackjack")
    assert nets(settled) == nets(replay.finished(settled)) == [-2, -2, 0]


@pytest.mark.parametrize("key", ["9", "d"])
def test_the_offer_covers_no_other_move(key):
    assert refusal_of(accept_missed_blackjack, play("K n  8 8 s"), move(key)).reason is Reason.OUT_OF_TURN
