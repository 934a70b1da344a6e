"""The decisions that are most worth learning: how often each comes up, times what a beginner's habits lose on it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from companion.game import ranking
from companion.game.cards import Card, Total, total_of
from companion.game.positions import Position
from companion.game.rules import Rules
from companion.odds import hands
from companion.odds.analysis import TWO_CARD_HANDS, Analysis, analyse
from companion.odds.answers import NEARLY_EQUAL
from companion.odds.plays import CommonDecision, Play
from companion.odds.rule_tables import HIT, STAND
from companion.odds.teaching.coach import insurance_value

_MOST_CARDS = 4
_Numbered = tuple[int, ...]
_Plays = dict[Play, float]


def common_decisions(rules: Rules) -> tuple[CommonDecision, ...]:
    """Each total and up card that beginners lose on, the costliest first. Close calls are left out."""
    analysis = analyse(rules)
    insurance = [_insurance(analysis.decks)] if rules.may_insure else []
    return tuple(sorted([*_by_total(analysis), *insurance], key=lambda decision: -decision.loss))


def _insurance(decks: int) -> CommonDecision:
    """It comes up with every ace, and every other beginner is supposed to take it."""
    return CommonDecision(-insurance_value(decks, ()) / len(Card) / 2, Play.NO_INSURANCE, (Position((), Card.ACE),))


@lru_cache(maxsize=8)
def _by_total(analysis: Analysis) -> tuple[CommonDecision, ...]:
    size_matters = ranking.Kind.FIVE_CARDS in ranking.kinds(analysis.rules)
    alike: dict[tuple[Play, Total, int | None, int], list[tuple[float, Position]]] = defaultdict(list)
    for up in analysis.up_cards:
        for numbered, chance, plays in _decisions(analysis, up):
            best, second = sorted(plays, key=lambda play: -plays[play])[:2]
            cards = tuple(hands.FACES[card] for card in numbered)
            loss = chance * fmean(plays[best] - plays[habit] for habit in _habits(total_of(cards), plays))
            if loss > 0 and plays[best] - plays[second] >= NEARLY_EQUAL:
                position = Position(cards, None if up is None else hands.FACES[up])
                alike[best, total_of(cards), up, len(cards) if size_matters else 0].append((loss, position))
    return tuple(
        CommonDecision(sum(loss for loss, _ in group), best, _examples(group)) for (best, *_), group in alike.items()
    )


def _examples(group: list[tuple[float, Position]]) -> tuple[Position, ...]:
    return tuple(position for _, position in sorted(group, key=lambda each: -each[0])[:4])


def _decisions(analysis: Analysis, up: int | None) -> Iterator[tuple[_Numbered, float, _Plays]]:
    """Each hand with a choice that a good player reaches by drawing, its chance in a round, and its plays' values."""
    values = analysis.values[up]
    reached: dict[_Numbered, float] = {
        cards: analysis.chance_dealt(cards, up) * values.past_peek.item(hands.row_of(cards)) for cards in TWO_CARD_HANDS
    }
    for size in range(2, _MOST_CARDS + 1):
        longer: dict[_Numbered, float] = defaultdict(float)
        orders: dict[int, _Numbered] = {}  # by row: an order in which those cards can really come
        for cards, chance in reached.items():
            plays = analysis.plays(cards, up) if size == 2 else _after_a_hit(analysis, up, hands.row_of(cards))
            if len(plays) > 1:
                yield cards, chance, plays
            if plays and max(plays, key=lambda play: plays[play]) in (Play.HIT, Play.BUY, Play.BUY_MOST):
                left = [count - cards.count(card) for card, count in enumerate(values.shoe.tolist())]
                for card, row in enumerate(hands.WITH_CARD[hands.row_of(cards)].tolist()):
                    if row != hands.NO_HAND and left[card] > 0:
                        longer[orders.setdefault(row, (*cards, card))] += chance * left[card] / sum(left)
        reached = longer


def _after_a_hit(analysis: Analysis, up: int | None, row: int) -> _Plays:
    values, allowed = analysis.values[up], analysis.tables.allowed[row]
    moves = ((Play.STAND, STAND, values.stand), (Play.HIT, HIT, values.hit))
    return {play: worth.item(row) for play, move, worth in moves if allowed[move]}


def _habits(total: Total, plays: _Plays) -> list[Play]:
    """The plays of three beginners: one copies the dealer, one never risks going over, one raises on any 9 to 11."""
    as_dealer = Play.HIT if total.points < 17 else Play.STAND
    timid = Play.STAND if total.points > 11 and not total.soft else as_dealer
    raises: list[Play] = [play for play in (Play.DOUBLE, Play.BUY_MOST) if play in plays and 9 <= total.points <= 11]
    habits = (as_dealer, timid, *(raises or [as_dealer]))
    return [habit if habit in plays else Play.HIT if Play.HIT in plays else Play.STAND for habit in habits]
