from dataclasses import replace

import pytest

from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES, Rules
from companion.odds.analysis import TWO_CARD_HANDS, Play, analyse
from companion.odds.hands import ACE, CARDS, TEN
from tests.support.second_opinions.slow_odds import SlowOdds, dealer_ends, shoe_without

EXACT = 1e-10
OUTCOMES = ("17", "18", "19", "20", "21", "blackjack", "bust", "five_cards")
PONTOON = replace(PRESETS["pontoon"], decks=1)


def plays(rules, cards, up):
    return analyse(rules).plays([card - 1 for card in cards], up and up - 1)


@pytest.mark.parametrize(
    ("rules", "edge_percent"),
    [
        (Rules(decks=1), -0.18193431),
        (Rules(decks=6, dealer_hits_soft_17=True, surrender=True), 0.52719155),
        (Rules(decks=1, surrender=True, resplit_aces=True), -0.23551913),
        (Rules(decks=2, double_on="9-11", max_hands=2), 0.33446263),
    ],
)
def test_the_edge_is_the_one_from_eric_farmers_analyser(rules, edge_percent):
    assert 100 * analyse(rules).edge == pytest.approx(edge_percent, abs=1e-7)


@pytest.mark.parametrize(("hits_soft_17", "five_cards"), [(False, False), (True, False), (True, True)])
def test_the_dealers_outcomes_match_plain_recursion(hits_soft_17, five_cards):
    outcomes = analyse(Rules(dealer_hits_soft_17=hits_soft_17, dealer_five_cards=five_cards)).dealer_outcomes
    for up in CARDS:
        expected = dealer_ends((up + 1,), shoe_without(1, up + 1), hits_soft_17, five_cards)
        assert outcomes[up].tolist() == pytest.approx([expected.get(end, 0) for end in OUTCOMES], abs=EXACT)


@pytest.mark.parametrize(
    ("rules", "cards", "up"),
    [
        (Rules(decks=1), (6, 10), 10),
        (Rules(decks=1), (5, 9), 1),
        (Rules(decks=3, peek=False, ties="dealer"), (5, 6), 10),
        (Rules(decks=1, five_card_win=True), (1, 5), 9),
        (Rules(decks=8, five_card_win=True, peek=False, dealer_hits_soft_17=True), (4, 7), 1),
        (Rules(decks=1, double_on="10-11"), (4, 5), 8),
        (Rules(decks=1, five_card_win=True, five_card_pays="3:2", draw_on_soft_21=True), (1, 7), 9),
        (Rules(decks=2, three_sevens="3:1", dealer_collects_double=True, peek=False), (7, 7), 10),
        (Rules(decks=2, min_stand=17, dealer_five_cards=True), (3, 10), 6),
        (Rules(decks=1, buying=True), (4, 6), 8),
        (Rules(decks=2, up_card=False, min_stand=15), (4, 10), None),
        (PONTOON, (4, 5), None),
        (replace(PONTOON, up_card=True, peek=False), (1, 2), 10),
    ],
)
def test_every_move_but_a_split_matches_plain_recursion(rules, cards, up):
    slow = SlowOdds(rules, up)
    prices = {1: Play.BUY, 2: Play.BUY_MOST}
    expected = {prices.get(move, move): net / slow.goes_on(cards) for move, net in slow.moves(cards).items()}
    found = {play: value for play, value in plays(rules, cards, up).items() if play is not Play.SPLIT}
    assert found == pytest.approx(expected, abs=EXACT)


@pytest.mark.parametrize(
    ("changes", "pair", "up"),
    [
        ({}, 1, 9),
        ({}, 3, 10),
        ({"peek": False, "blackjack_tie": "push"}, 10, 1),
        ({"split_blackjack": False, "double_on": "any"}, 1, 9),
        ({"three_sevens": "3:1", "double_on": "any", "double_after_split": False}, 7, 8),
        ({"five_card_win": False, "ties": "push", "dealer_five_cards": False}, 6, 8),
    ],
)
def test_a_split_that_buys_matches_plain_recursion(changes, pair, up):
    rules = replace(PONTOON, up_card=True, max_hands=2, **changes)
    slow = SlowOdds(rules, up)
    expected = slow.split_once(pair) / slow.goes_on((pair, pair))
    assert plays(rules, (pair, pair), up)[Play.SPLIT] == pytest.approx(expected, abs=EXACT)


def test_a_split_without_an_up_card_matches_plain_recursion():
    rules = replace(PONTOON, max_hands=2)
    slow = SlowOdds(rules, None)
    assert plays(rules, (8, 8), None)[Play.SPLIT] == pytest.approx(slow.split_once(8) / slow.goes_on((8, 8)), abs=EXACT)


@pytest.mark.parametrize(
    ("rules", "up"),
    [
        (Rules(decks=1), 10),
        (Rules(decks=2, resplit_aces=True, max_hands=3, peek=False), 10),
        (Rules(decks=1, resplit_aces=True, max_hands=4, ties="dealer"), 9),
        (Rules(decks=1, resplit_aces=True, split_blackjack=True, min_stand=17), 10),
    ],
)
def test_split_aces_match_dealing_every_second_card(rules, up):
    slow = SlowOdds(rules, up)
    expected = slow.split_aces() / slow.goes_on((1, 1))
    assert plays(rules, (1, 1), up)[Play.SPLIT] == pytest.approx(expected, abs=EXACT)


def test_tens_paired_by_rank_are_split_again_less_often():
    once, by_rank, by_value = (
        plays(rules, (10, 10), 6)[Play.SPLIT] for rules in (Rules(max_hands=2), Rules(split_on="rank"), Rules())
    )
    assert once > by_rank > by_value


def test_the_deals_add_up_to_certainty():
    analysis = analyse(Rules())
    assert sum(analysis.chance_dealt(cards, up) for cards in TWO_CARD_HANDS for up in CARDS) == pytest.approx(1)


def test_without_a_peek_a_surrender_loses_half_and_a_blackjack_may_be_tied():
    rules = Rules(peek=False, surrender=True)
    assert plays(rules, (6, 10), 1)[Play.SURRENDER] == -0.5
    assert plays(rules, (1, 10), 1) == {Play.STAND: pytest.approx(1.5 * 34 / 49)}


def test_points_pay_a_blackjack_once_and_have_no_surrender():
    points = analyse(Rules(scoring="points", surrender=True, blackjack_pays="2:1"))
    assert points.edge == analyse(Rules(blackjack_pays="1:1")).edge


def test_a_soft_21_draws_on_only_where_the_rules_say():
    ends, draws_on = (analyse(Rules(five_card_win=True, draw_on_soft_21=draws)).edge for draws in (False, True))
    assert 100 * draws_on == pytest.approx(-1.3611092, abs=1e-6)
    assert ends > draws_on + 1e-4


def test_a_free_dealer_is_taken_to_draw_to_17():
    assert analyse(Rules(dealer_draws="freely", dealer_hits_soft_17=True)) is analyse(Rules(dealer_hits_soft_17=True))


def test_the_bust_chance_leaves_out_what_the_peek_would_find():
    assert analyse(Rules()).bust_chance(ACE) == pytest.approx(analyse(Rules(peek=False)).bust_chance(ACE) * 51 / 35)


@pytest.mark.parametrize("key", [key for key, rule in HOUSE_RULES.items() if rule.affects_odds])
def test_every_rule_of_play_moves_the_odds(key):
    rule = HOUSE_RULES[key]
    usual = Rules(five_card_win=True, dealer_five_cards=True)
    other = next(value for value in (*reversed(rule.options), rule.highest) if value != getattr(usual, key))
    before, after = analyse(usual), analyse(replace(usual, **{key: other}))
    assert after.edge != before.edge or after.plays((TEN, TEN), 5) != before.plays((TEN, TEN), 5)


def test_other_rules_share_one_analysis():
    assert analyse(Rules(decks=1, max_stake=20, insurance=True, five_card_pays="2:1")) is analyse(Rules())
