"""What each house rule that differs from the usual does to the edge."""

from dataclasses import replace
from functools import lru_cache

from companion.game.rules import HOUSE_RULES, Rules
from companion.odds.analysis import analyse, rules_of_play
from companion.odds.answers import RuleEffect


def edge_of(rules: Rules, people: int = 2) -> float:
    return _edge(rules_of_play(rules, rules.decks_for(people)))


def effects(rules: Rules, people: int = 2) -> list[RuleEffect]:
    """The effect of each unusual rule, largest first. Rules interact, so these need not add up to the edge."""
    # Chips and points are different units, so the one is not measured against the other.
    usual = Rules(scoring=rules.scoring)
    played = rules_of_play(rules, rules.decks_for(people))
    found = []
    for key in HOUSE_RULES:
        if HOUSE_RULES[key].affects_odds:
            without = replace(rules, **{key: getattr(usual, key)})
            if rules_of_play(without, without.decks_for(people)) != played:
                found.append(RuleEffect(key, _edge(played) - edge_of(without, people)))
    return sorted(found, key=lambda effect: -abs(effect.edge))


@lru_cache(maxsize=2048)
def _edge(rules: Rules) -> float:
    return analyse(rules).edge
