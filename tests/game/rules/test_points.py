from companion.game.refusal import Reason
from tests.support.positions import aside, nets, play, reasons, refusal


def test_a_blackjack_counts_once_and_a_doubled_hand_twice():
    round = play("9  A J  6 5 d 2  K 8 s  9", players=3, scoring="points", blackjack_pays="2:1")
    assert nets(round) == [1, -2, 0]
    assert reasons(round)[0] == "blackjack"


def test_each_split_hand_counts():
    assert nets(play("9  K K p  Q s  J s  9", scoring="points")) == [2]


def test_insurance_and_surrender_are_switched_off():
    round = play("A  K 6", preset="casino", scoring="points")
    assert [refusal(round, key).reason for key in ("i1", "r")] == [Reason.HOUSE_RULE] * 2


def test_stake_limits_do_not_apply_and_no_stake_is_taken():
    assert aside(play("9  K 6 8", players=2, preset="kitchen", min_stake=3)) == "East is bust with 24"
