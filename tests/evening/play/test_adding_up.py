from itertools import product

import pytest

from companion.evening.play.adding_up import sum_of
from companion.game.cards import Card
from companion.game.hand import Hand


@pytest.mark.parametrize(("cards", "terms"), [("K 7", [10, 7]), ("5 A A", [5, 11, 1]), ("A 9 8", [1, 9, 8])])
def test_each_card_is_asked_for_at_what_it_counts_in_the_hand(cards, terms):
    asked = sum_of(Hand(tuple(map(Card, cards.split()))), deal=1)
    assert asked.terms == terms


def test_the_total_is_the_sum_and_lies_anywhere_among_the_choices():
    places = set()
    for cards in (*product(Card, repeat=2), *product(Card, repeat=3)):
        asked = sum_of(Hand(cards), deal=1)
        assert asked.total == sum(asked.terms)
        assert min(asked.choices) > 0
        places.add(asked.choices.index(asked.total))
    assert places == {0, 1, 2, 3}


def test_one_card_is_no_sum():
    assert sum_of(Hand((Card.ACE,)), deal=1) is None
