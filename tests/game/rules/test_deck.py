import pytest

from companion.game.refusal import Reason
from companion.game.rules import Rules
from tests.support.positions import cards, play, refusal


@pytest.mark.parametrize(("card", "name"), [("K", "kings"), ("6", "sixes")])
def test_one_deck_holds_four_of_a_rank(card, name):
    refused = refusal(play(f"{card}  {card} {card} s  {card}", players=2), card)
    assert refused.reason is Reason.TOO_MANY_OF_A_CARD
    assert refused.message == f"The pack holds only 4 {name}, and they are all on the table."


def test_the_dealers_cards_are_limited_too():
    assert refusal(play("3  3 3 3 s"), "3").reason is Reason.TOO_MANY_OF_A_CARD


def test_two_decks_hold_eight():
    assert refusal(play("2  2 2 2 2 2 2 2", decks=2), "2").message.startswith("The pack holds only 8 twos")


def test_10_stands_for_any_picture_card():
    assert cards(play("10  10 10 10  10 10", players=2)) == "10 | 10 10 10 | 10 10"


@pytest.mark.parametrize("card", ["10", "J"])
def test_one_deck_holds_sixteen_ten_value_cards(card):
    two_busts = "10 10 p  10 10  10 10"
    round = play(f"10  {two_busts}  {two_busts}  10 10 10", players=4, decks=1)
    assert "16 ten-value cards" in refusal(round, card).message


def test_auto_is_one_deck_for_up_to_four_people():
    assert [Rules().decks_for(people) for people in (2, 4, 5, 10)] == [1, 1, 2, 2]
    assert Rules(decks=6).decks_for(2) == 6
