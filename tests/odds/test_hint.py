import pytest

from companion.odds.review import review
from companion.words import language
from companion.words.table.coach import hint, slip
from tests.support.positions import play, totals

NAMES = {1: "East", 2: "South"}


def said(round):
    with language.terms(round.rules.words):
        return hint(round, NAMES)


def test_the_hint_gives_the_best_move_and_what_the_next_best_costs():
    assert said(play("7  10 6")) == "Best for East: take a card. To stand instead costs 11 chips in every 100 staked."


@pytest.mark.parametrize(
    ("round", "words"),
    [
        (play("6 5", preset="pontoon"), "Best for East: buy a card for 4. To twist instead costs"),
        (play("2 3 9", preset="pontoon"), "Best for East: twist. Nobody may stick below 15."),
        (play("6  6 5", stake=4, chips=7, double_for_less=True), "Best for East: double for 3. To take a card"),
        (play("10 10 6 6 9 @2-1", players=2, entry="dealt"), "Best for South: stand."),
        (play("6  8 8 p 3"), "Best for East’s first hand: double."),
        (play("7  10 6", scoring="points"), "points in every 100 such hands."),
        (play("A", insurance=True), "turn down insurance"),
        (totals(), "A hint needs a player’s cards"),
    ],
)
def test_the_hint_fits_the_table(round, words):
    assert words in said(round)


def test_a_slip_is_told_with_or_without_an_up_card():
    assert slip(review(play("7  K 6 s  10"))[0].slips[0]) == "Stood on K, 6 against 7. Best was to take a card."
    bought = review(play("6 5 buy-3 9 s  10 9 s", preset="pontoon"))[0].slips[0]
    assert slip(bought) == "Bought a card for 3 on 6, 5. Best was to buy a card for 4."
