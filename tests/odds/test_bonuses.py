"""The analyser asks the referee about one hand of each sort, so it must sort hands as finely as the referee does."""

from dataclasses import replace
from itertools import permutations

import pytest

from companion.game import ranking
from companion.game.hand import Hand
from companion.game.presets import PRESETS
from companion.game.rules import Rules
from companion.odds import hands, rule_tables

EVERY_HAND = [
    tuple(face for face, count in zip(hands.FACES, counts, strict=True) for _ in range(count))
    for counts in hands.COUNTS.tolist()
]
EVERY_BONUS = {bonus.kind.value: "2:1" for bonus in ranking.BONUSES}
TABLES = [Rules(**EVERY_BONUS), replace(PRESETS["pontoon"], **EVERY_BONUS)]


@pytest.mark.parametrize("rules", TABLES, ids=["family", "pontoon"])
@pytest.mark.parametrize(("split", "of_dealer"), [(False, False), (True, False), (False, True)])
def test_the_analysers_kind_of_every_hand_is_the_referees(rules, split, of_dealer):
    def kind(cards):
        return ranking.kind_of(rules, Hand(cards, split=split), of_dealer)

    assert hands.tabulate(kind).tolist() == [kind(cards) for cards in EVERY_HAND]


@pytest.mark.parametrize("rules", TABLES, ids=["family", "pontoon"])
def test_the_analyser_pays_every_hand_as_the_referee_does(rules):
    seventeen = Hand(declared=rule_tables.dealer.OUTCOMES[0])
    paid = [ranking.judge(rules, Hand(cards), seventeen).net for cards in EVERY_HAND]
    assert rule_tables.tables_for(rules).nets[:, 0].tolist() == paid


@pytest.mark.parametrize("bonus", ranking.BONUSES, ids=lambda bonus: bonus.kind)
def test_a_bonus_counts_in_any_order_for_a_player_and_only_where_it_is_played(bonus):
    for hand in map(Hand, permutations(bonus.cards)):
        assert ranking.kind_of(TABLES[0], hand) is bonus.kind
        assert ranking.kind_of(TABLES[0], hand, of_dealer=True) is ranking.Kind.TOTAL
        assert ranking.kind_of(Rules(), hand) is ranking.Kind.TOTAL
