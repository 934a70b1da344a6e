import pytest

from companion.game.cards import Card
from companion.game.presets import parse_rules
from companion.odds.analysis import analyse
from companion.odds.plays import Play
from tests.support.second_opinions.simulation import RULE_SETS, simulate


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_edge_agrees_with_rounds_played_through_the_referee(name):
    rules = parse_rules(RULE_SETS[name])
    assert simulate(rules, rounds=2000, seed=1).agrees_with(-analyse(rules).edge)


@pytest.mark.parametrize(
    ("deal", "settings"),
    [
        ("6 A A", {"hit_split_aces": True, "resplit_aces": True}),
        ("5 2 2", {"five_card_win": True, "decks": 2}),
        ("A 10 6", {"peek": False, "five_card_win": True, "ties": "dealer"}),
    ],
)
def test_the_value_of_a_deal_agrees_with_rounds_played_through_the_referee(deal, settings):
    rules, cards = parse_rules(settings), [Card(name) for name in deal.split()]
    up, *hand = (card.points - 1 for card in cards)
    best = max(analyse(rules).plays(hand, up).values())
    assert simulate(rules, rounds=1000, seed=2, deal=cards).agrees_with(best)


@pytest.mark.parametrize("card", [Card.ACE, Card.EIGHT, Card.KING])
def test_a_split_at_pontoon_agrees_with_rounds_played_through_the_referee(card):
    rules = parse_rules({"preset": "pontoon"})
    exact = analyse(rules).plays([card.points - 1] * 2, None)[Play.SPLIT]
    assert simulate(rules, rounds=600, seed=3, deal=(card, card), split=True).agrees_with(exact)
