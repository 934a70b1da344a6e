import pytest

from tests.support.positions import aside, play, prompt, totals

EVERYTHING = {"insurance": True, "surrender": True, "five_card_win": True, "resplit_aces": True}


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        ("", "Which card does the dealer show?"),
        ("A", "Ace up: offer insurance"),
        ("K", "Dealer must peek: is it blackjack?"),
        ("K b", "Dealer has blackjack. Has East one too?"),
        ("K b n", "Dealer has blackjack"),
        ("9", "East: first card?"),
        ("9  A", "East: second card?"),
        ("9  A 5", "East has soft 16. Card, double, surrender or stand?"),
        ("9  6 5 d", "East doubles: one card"),
        ("9  8 8 p", "East’s first hand: second card?"),
        ("9  8 8 p K s 2", "East’s second hand has 10. Card, double or stand?"),
        ("9  A A p A", "East’s first hand has two aces. Split or stand?"),
        ("5  K 8 s", "Dealer: turn the hole card"),
        ("5  K 8 s  A", "Dealer has soft 16: must draw"),
        ("5  K 8 s  A 2", "Dealer must stand on soft 18"),
        ("5  K 8 s  Q 9", "Dealer is bust with 24"),
        ("5  K 8 9", "Dealer need not play"),
    ],
)
def test_the_prompt_by_cards(taps, line):
    assert prompt(play(taps, **EVERYTHING)) == line


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        ("", "East: what is the total?"),
        ("d", "East doubled: what is the total?"),
        ("p =18", "East’s second hand: what is the total?"),
        ("=18", "Dealer plays: what is the total?"),
        ("=blackjack", "Dealer need not draw. Has the dealer blackjack?"),
        ("=18 =19", "Dealer must stand on 19"),
        ("=18 =bust", "Dealer is bust"),
    ],
)
def test_the_prompt_by_totals(taps, line):
    assert prompt(totals(taps)) == line


def test_a_child_may_be_left_to_add_up():
    assert prompt(play("9  A 5"), hide_totals=True) == "East: add it up. Card, double or stand?"


@pytest.mark.parametrize(
    ("hand", "line"),
    [
        ("K 6 9", "East is bust with 25"),
        ("K 6 d 9", "East is bust with 25"),
        ("8 8 p 6 K", "East’s first hand is bust with 24"),
        ("A K", "East has blackjack"),
        ("K 6 5", "East has 21"),
        ("K 6 r", "East surrenders"),
        ("2 2 3 3 4", "East has five cards"),
        ("K 6 s", ""),
    ],
)
def test_the_aside_says_why_the_turn_moved_on(hand, line):
    assert aside(play(f"9  {hand}", players=2, **EVERYTHING)) == line


@pytest.mark.parametrize("since", ["8", "8 8 p"])
def test_a_bust_is_told_once(since):
    assert aside(play(f"9  K 6 9  {since}", players=2)) == ""


@pytest.mark.parametrize(("taps", "since"), [("=bust", "p"), ("=bust", "d"), ("=18 =bust", "=20")])
def test_a_bust_is_told_once_by_totals(taps, since):
    assert aside(totals(taps, players=2)).endswith("is bust")
    assert aside(totals(f"{taps} {since}", players=2)) == ""


@pytest.mark.parametrize(
    ("taps", "options", "asked"),
    [
        ("6  5 6 2", {}, "Card or stand?"),
        ("6  8 8", {"surrender": True}, "Card, double, split, surrender or stand?"),
        ("6  8 8", {"chips": 3}, "Card or stand?"),
        ("6  K 7", {"double_on": "9-11"}, "Card or stand?"),
        ("K 7", {"preset": "pontoon"}, "Twist, buy or stand?"),
        ("5 7", {"preset": "pontoon"}, "Twist or buy?"),
    ],
)
def test_the_prompt_names_the_moves_that_are_open(taps, options, asked):
    assert prompt(play(taps, **options)).partition(". ")[2] == asked
