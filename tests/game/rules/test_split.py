import pytest

from companion.game.moves import Place
from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import cards, nets, play, refusal, then


def test_the_first_hand_is_played_to_its_end_before_the_second_gets_a_card():
    round = play("9  7 7 p  2 K s  Q s  9")
    assert cards(round) == "9 9 | 7 2 K | 7 Q"
    assert nets(round) == [0]


def test_a_hand_split_again_stays_beside_its_twin():
    assert cards(play("9  J Q p  K p  2 s  3 s  4 s")) == "9 | J 2 | K 3 | Q 4"


def test_unlike_cards_are_no_pair():
    refused = refusal(play("9  9 K"), "p")
    assert (refused.reason, refused.message) == (Reason.IMPOSSIBLE_HAND, "9 and K are not a pair.")


def test_a_pair_by_rank_needs_like_pictures():
    assert refusal(play("9  J Q", split_on="rank"), "p").reason is Reason.HOUSE_RULE
    assert cards(play("9  J J p", split_on="rank")) == "9 | J | J"


def test_a_pair_that_took_a_card_cannot_split():
    assert refusal(play("9  3 3 3"), "p").reason is Reason.IMPOSSIBLE_HAND


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_splitting_stops_at_the_most_hands_allowed(most):
    round = play("9  6 6" + " p 6" * (most - 1), max_hands=most, decks=2)
    assert len(round.seats[0].hands) == most
    assert refusal(round, "p").reason is Reason.HOUSE_RULE


@pytest.mark.parametrize("split", ["A A p K Q", "K K p A A"])
def test_21_after_a_split_is_no_blackjack(split):
    assert nets(play(f"9  {split}  9")) == [4]
    assert nets(play(f"9  {split}  2 J")) == [0]


def test_a_split_ace_gets_one_card_and_stops():
    assert play("9  A A p  A  2").phase is Phase.HOLE_CARD


def test_a_split_ace_waits_only_to_be_split_again():
    round = play("9  A A p  A", resplit_aces=True)
    assert [refusal(round, key).message for key in ("5", "d")] == ["A split ace gets one card only."] * 2
    assert cards(then(round, "p  2 3 4")) == "9 | A 2 | A 3 | A 4"
    assert then(round, "s").turn == Place(0, 1)


@pytest.mark.parametrize("limit", [{"max_hands": 2}, {"chips": 5}])
def test_two_aces_that_cannot_be_split_again_end_by_themselves(limit):
    assert play("9  A A p  A", resplit_aces=True, **limit).turn == Place(0, 1)


def test_split_aces_that_may_hit_and_double_still_may_not_split_again():
    round = play("9  A A p  A", hit_split_aces=True)
    assert refusal(round, "p").message == "Aces are split only once at this table."
    assert nets(then(round, "7 s  5 d 4  9")) == [6]
