from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from companion.game.cards import Card, total_of
from companion.game.presets import PRESETS, parse_rules
from companion.odds import hands, questions
from companion.odds.analysis import analyse
from companion.odds.plays import Play
from companion.odds.teaching.reasons import Why
from companion.words import language
from companion.words.table import hints
from tests.support.positions import play, totals
from tests.support.second_opinions.slow_chances import SlowChances, dealer_ends

FACES = tuple(Card)[:10]
VARIANTS = {
    "five cards": {"five_card_win": True, "five_card_pays": "2:1", "three_sevens": "3:1", "ties": "dealer"},
    "no up card": {"up_card": False, "surrender": True, "min_stand": 16, "dealer_hits_soft_17": True},
}
GAMES = {name: {"preset": name} for name in PRESETS} | VARIANTS
# The moves that each reason may be given for, and what its figures must show in order to speak for that move.
SPEAKS_FOR = {
    Why.STRONG_HAND: ("stand", lambda wins: wins > 0.5),
    Why.DEALER_MAY_BUST: ("stand", lambda dealer, card: dealer > 0.3 and card > 0.2),
    Why.CARD_IS_RISKY: ("stand", lambda busts: busts >= 0.5),
    Why.STANDING_LOSES_LESS: ("stand", lambda stand, hit: stand < hit),
    Why.CARD_IS_FAIRLY_SAFE: ("hit", lambda loses, busts: busts < 0.5 < loses),
    Why.TOO_WEAK_TO_STAND: ("hit", lambda loses: loses > 0.5),
    Why.CARD_WINS_MORE: ("hit", lambda hit, stand: hit > stand),
    Why.CARD_LOSES_LESS: ("hit", lambda hit, stand: hit < stand),
    Why.TOO_WEAK_TO_RAISE: ("hit", lambda loses, wins: loses > wins),
    Why.ONE_CARD_IS_TOO_FEW: ("hit", lambda another: another > 0),
    Why.FIFTH_CARD: ("hit", lambda fits: fits > 0),
    Why.WORTH_RAISING: ("double buy", lambda wins, loses: wins > loses),
    Why.FIVE_CARDS_PAY: ("hit buy", lambda five: five > 0),
    Why.TWO_ACES: ("split", lambda ten: ten > 0.25),
    Why.TWO_AGAINST_A_WEAK_CARD: ("split", lambda dealer: dealer > 0.3),
    Why.BAD_TOGETHER: ("split", lambda loses: loses > 0.5),
    Why.HOPELESS: ("surrender", lambda loses: loses > 0.5),
}


def rules_of(game):
    rules = parse_rules(GAMES[game])
    return replace(rules, decks=rules.decks_for(people=2))


def check_reason(hint, slow):
    cards, why = tuple(sorted(card.points for card in hint.cards)), hint.reason.why
    for name, quoted in hint.reason.chances:
        assert quoted == pytest.approx(slow.chance(name, cards), abs=1e-9), (hint, name)
    if hint.reason.chances:
        moves, speaks_for = SPEAKS_FOR[why]
        assert hint.best.play in moves.split(), hint
        assert speaks_for(*(quoted for _, quoted in hint.reason.chances)), hint
    if why in (Why.CANNOT_BUST, Why.ACE_PROTECTS, Why.FIFTH_CARD_IS_SAFE):
        assert slow.chance("card_busts", cards) == 0
    assert "%" not in hints.said(hint, slow.rules)


@pytest.fixture(scope="module", autouse=True)
def _free_the_memory():
    yield
    dealer_ends.cache_clear()


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_on_two_cards_has_the_analysers_move_and_true_chances(game):
    rules, vague, asked = rules_of(game), 0, 0
    for up in FACES if rules.up_card else [None]:
        slow = SlowChances(rules, up and up.points)
        for cards in combinations_with_replacement(FACES, 2):
            hint = questions.hint_for(rules, rules.decks, cards, up)
            if total_of(cards).points == 21:
                assert hint is None
                continue
            worth = analyse(rules).plays(hands.numbered(cards), up and up.points - 1)
            assert hint.best.play == max(worth, key=worth.get).replace(Play.BUY_MOST, Play.BUY), hint
            check_reason(hint, slow)
            asked, vague = asked + 1, vague + (hint.reason.why is Why.WORTH_MORE)
    assert vague <= asked / 20


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_answer_to_every_wrong_move_in_pontoon_has_true_chances(size):
    rules = rules_of("pontoon")
    slow = SlowChances(rules, None)
    for cards in combinations_with_replacement(FACES, size):
        hint = total_of(cards).points <= 21 and questions.hint_for(rules, rules.decks, cards, None)
        for option in hint.options if hint else ():
            check_reason(questions.hint_for(rules, rules.decks, cards, None, against=option.play), slow)


def said(round, against=None):
    with language.terms(round.rules.words):
        return hints.said(questions.hint(round, against), round.rules)


@pytest.mark.parametrize(
    ("round", "words"),
    [
        (
            play("6  10 6"),
            "Stand. With a 6 up the dealer goes over about 4 times in 10, and a card would bust you 6 times in 10.",
        ),
        (play("10 n  10 6", decks=6), "It is close: you could also stand."),
        (play("6 5", preset="pontoon"), "Buy a card for 4. You will win about"),
        (play("2 3 9", preset="pontoon"), "Twist. Nobody may stick below 15."),
        (play("2 3 2 4", preset="pontoon"), "Twist. No card can bust you, and five cards beat any total."),
        (play("6  6 5", stake=4, chips=7, double_for_less=True), "Double for 3."),
        (play("6  6 5", stake=4, chips=4), "Take a card. You have only 11, so no card can bust you."),
        (play("6  8 8 p 3"), "Double."),
        (play("A", insurance=True), "Turn down insurance. The dealer has blackjack only about 31 times in 100."),
    ],
)
def test_the_hint_fits_the_table(round, words):
    assert words in said(round)


def test_there_is_no_hint_without_cards():
    assert questions.hint(totals()) is None


def test_after_a_mistake_the_reason_answers_the_move_that_was_made():
    round = play("10 n  2 3")
    assert "no card can bust you" in said(round, Play.STAND)
    assert "so risk no more on it" in said(round, Play.DOUBLE)


def test_a_better_move_has_a_longer_bar_and_no_bar_has_a_minus():
    bars = hints.bars(questions.hint(play("7  10 6")))
    assert [(bar.move, bar.worth) for bar in bars[:2]] == [("Take a card", "loses 38"), ("Stand", "loses 48")]
    assert 100 >= bars[0].length > bars[1].length > bars[2].length > 0
