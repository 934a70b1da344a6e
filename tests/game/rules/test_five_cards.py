from companion.game.moves import Place
from tests.support.positions import nets, play


def test_the_fifth_card_ends_the_hand_only_under_the_rule():
    assert play("9  2 2 3 3 4", players=2, five_card_win=True).turn == Place(1, 0)
    assert play("9  2 2 3 3 4", players=2).turn == Place(0, 0)


def test_five_cards_beat_a_drawn_21():
    assert nets(play("9  2 2 3 3 4  K Q s  5 7", players=2, five_card_win=True)) == [2, -2]


def test_a_split_hand_counts_its_card_of_the_pair():
    assert nets(play("9  2 2 p  3 3 4 4  K Q", five_card_win=True)) == [0]


def test_a_fifth_card_that_busts_loses():
    assert nets(play("9  2 3 4 4 Q", five_card_win=True)) == [-2]


def test_five_cards_lose_to_a_late_blackjack():
    assert nets(play("K  2 2 3 3 4  A", five_card_win=True, peek=False)) == [-2]
