"""The edge in plain words, and a warning when the rules make a lopsided game."""

from dataclasses import dataclass, replace
from functools import lru_cache

from companion.game.rules import HOUSE_RULES, Rules
from companion.odds.analysis import analyse, rules_of_play
from companion.words import rules as words

# For points the dealer scores nothing, so a tilt falls on everyone alike and matters less.
_LOPSIDED = {"chips": 0.02, "points": 0.05}


@dataclass(frozen=True)
class Verdict:
    edge_percent: float
    sentence: str
    warning: str


def verdict(rules: Rules) -> Verdict:
    return _verdict(replace(rules_of_play(rules), decks=rules.decks_for(people=2)))


@lru_cache(maxsize=256)
def _verdict(rules: Rules) -> Verdict:
    edge = analyse(rules).edge
    warning = _warning(rules, edge) if abs(edge) >= _LOPSIDED[rules.scoring] else ""
    return Verdict(100 * edge, edge_sentence(rules, edge), warning)


def edge_sentence(rules: Rules, edge: float) -> str:
    if not round(1000 * edge):
        return "The game is as good as even: neither the dealer nor the players come out ahead."
    if rules.for_chips:
        return f"{'The dealer wins' if edge > 0 else 'The players win'} about {_rate(rules, edge)}."
    return f"A player {'loses' if edge > 0 else 'gains'} about {_rate(rules, edge)}."


def _rate(rules: Rules, edge: float) -> str:
    count = round(1000 * abs(edge))
    noun, base = ("chip", "staked") if rules.for_chips else ("point", "hands")
    return f"{count} {noun}{'s' * (count != 1)} in every 1,000 {base}"


def _warning(rules: Rules, edge: float) -> str:
    """Names the one choice that, put back to its default, would level the game most."""
    usual = Rules(decks=1, scoring=rules.scoring)

    def cost(key: str, table: Rules) -> float:
        return analyse(table).edge - analyse(replace(table, **{key: getattr(usual, key)})).edge

    # Splits are most of an analysis and little of any other rule's cost, so the choices are ranked without them.
    chosen = [key for key in HOUSE_RULES if getattr(rules, key) != getattr(usual, key)]
    key = max(chosen, key=lambda key: edge * cost(key, rules if key == "max_hands" else replace(rules, max_hands=1)))
    choice = f"{words.label(key)}: {words.option_label(key, getattr(rules, key)).lower()}"
    winner, loser = ("dealer", "players") if edge > 0 else ("players", "dealer")
    rate = _rate(rules, cost(key, rules))
    return f"These rules strongly favour the {winner}. “{choice}” alone costs the {loser} about {rate}."
