import pytest

from companion.game.cards import Card, parse_card
from companion.game.hand import Hand
from companion.game.refusal import Reason
from companion.game.rules import Rules
from companion.words.table.hands import total
from tests.support.positions import refusal_of


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("2 9", "11"),
        ("J Q", "20"),
        ("A 4", "soft 15"),
        ("A 4 K", "15"),
        ("A A", "soft 12"),
        ("A A A A 7", "21"),
        ("A A K", "12"),
        ("K Q 5", "25"),
    ],
)
def test_an_ace_counts_11_unless_that_passes_21(cards, words):
    assert total(Rules(), Hand(tuple(map(Card, cards.split())))) == words


@pytest.mark.parametrize(
    ("written", "card"),
    [("T", "10"), ("10", "10"), (10, "10"), (7, "7"), ("q", "Q"), ("Jd", "J"), (" A♥ ", "A"), ("t♣\ufe0f", "10")],
)
def test_cards_are_read_as_people_write_them(written, card):
    assert parse_card(written) is Card(card)


@pytest.mark.parametrize("written", ["", "1", 11, "KK", "♠", "Kx", 2.5, None, True, ["K"]])
def test_anything_else_is_not_a_card(written):
    assert refusal_of(parse_card, written).reason is Reason.BAD_INPUT
