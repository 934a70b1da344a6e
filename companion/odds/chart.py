"""The strategy chart: the best play for each total and pair against each up card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from companion.game import ranking
from companion.game.rules import Rules
from companion.odds import hands, paths
from companion.odds.analysis import TWO_CARD_HANDS, Analysis, analyse, blackjack_chance
from companion.odds.answers import ANY, Cell, Chart, ChartFacts, Kind, Row
from companion.odds.dealer import UP_CARDS
from companion.odds.hands import ACE, COUNTS, LAYERS, NO_HAND, SIZE, SOFT, TOTAL, Floats, Ints
from companion.odds.plays import Play
from companion.odds.rule_tables import BUY, HIT, STAND, SURRENDER
from companion.odds.shoe import order_chances
from companion.odds.values import Values, stakes_after

_FALLBACKS = {
    **dict.fromkeys((Play.DOUBLE, Play.BUY, Play.BUY_MOST), (Play.HIT, Play.STAND)),
    Play.SURRENDER: (Play.HIT, Play.STAND, Play.SPLIT),
}
_LONG_SIZES = range(3, ranking.TRICK)
_LEAST_WEIGHT = 1e-6  # the weight of routes that best play never takes, so that every total has an answer


def chart_facts(rules: Rules, decks: int | None = None) -> ChartFacts:
    return _facts(analyse(rules, decks))


@lru_cache(maxsize=8)
def _facts(analysis: Analysis) -> ChartFacts:
    grids = strategy_chart(analysis)
    if not analysis.may_split:
        grids[Kind.HARD] = {"4": total_row(analysis, 4, soft=False)} | grids[Kind.HARD]
        grids[Kind.SOFT] = {"12": total_row(analysis, 12, soft=True)} | grids[Kind.SOFT]
    return ChartFacts(
        analysis.decks,
        analysis.edge,
        column_names(analysis),
        grids,
        longer_charts(analysis),
        tuple(map(analysis.bust_chance, analysis.up_cards)),
        1 - 3 * blackjack_chance(analysis.decks, (), ACE),
    )


def column_names(analysis: Analysis) -> tuple[str, ...]:
    return tuple(ANY if up is None else hands.card_name(up) for up in analysis.up_cards)


def strategy_chart(analysis: Analysis) -> Chart:
    pairs = UP_CARDS if analysis.may_split else ()
    return {
        Kind.HARD: {str(total): total_row(analysis, total, soft=False) for total in range(5, 21)},
        Kind.SOFT: {str(total): total_row(analysis, total, soft=True) for total in range(13, 21)},
        Kind.PAIR: {hands.card_name(card): _row(analysis, [(card, card)], may_split=True) for card in pairs},
    }


def total_row(analysis: Analysis, total: int, soft: bool) -> Row:
    """The best plays for a two-card total. Pairs are left out, unless only a pair can make it."""
    matching = [cards for cards in TWO_CARD_HANDS if (ACE in cards, sum(cards) + 2 + 10 * soft) == (soft, total)]
    return _row(analysis, [cards for cards in matching if cards[0] != cards[1]] or matching, may_split=False)


def _row(analysis: Analysis, dealt: Sequence[tuple[int, int]], may_split: bool) -> Row:
    cells = []
    for up in analysis.up_cards:
        worth: dict[Play, float] = defaultdict(float)
        for cards in dealt:
            for play, value in analysis.plays(cards, up).items():
                if may_split or play is not Play.SPLIT:
                    worth[play] += analysis.chance_dealt(cards, up) * value
        best, *others = sorted(worth, key=lambda play: -worth[play])
        cells.append(Cell(best, next((play for play in others if play in _FALLBACKS.get(best, ())), None)))
    return tuple(cells)


def longer_charts(analysis: Analysis) -> dict[int, Chart]:
    """The charts for three and four cards, each total averaged over its hands by how often best play reaches them."""
    rules = analysis.rules
    if not (rules.may_buy or ranking.Kind.FIVE_CARDS in ranking.kinds(rules)):
        return {}
    columns = [dict(_longer_cells(values)) for values in analysis.values.values()]
    charts: dict[int, Chart] = {size: {Kind.HARD: {}, Kind.SOFT: {}} for size in _LONG_SIZES}
    for size, kind, total in columns[0]:
        charts[size][kind][str(total)] = tuple(column[size, kind, total] for column in columns)
    return charts


def _longer_cells(values: Values) -> Iterator[tuple[tuple[int, Kind, int], Cell]]:
    tables, two = values.tables, LAYERS[2]
    dealt = ((SIZE == 2) * np.where(COUNTS.max(axis=1) == 2, 1.0, 2.0))[:, None]
    allowed = tables.allowed[two, None].copy()
    allowed[..., SURRENDER] = False
    found = paths.follow(values, dealt, allowed, values.stand[two])
    least = _LEAST_WEIGHT * hands.count_orders(dealt, np.ones((NO_HAND, 1), np.bool_))[:, 0]
    chances = order_chances(values.shoe, COUNTS[: LAYERS[_LONG_SIZES[-1]].stop])
    for size in _LONG_SIZES:
        for kind in (Kind.HARD, Kind.SOFT):
            wanted = (size == SIZE) & ((kind is Kind.SOFT) == SOFT) & tables.allowed[:, HIT]
            for total in sorted(set(TOTAL[wanted].tolist())):
                rows = np.flatnonzero(wanted & (total == TOTAL))
                gain = (chances[rows] * (found.unbought[rows, 0] + least[rows])) @ (values.hit - values.stand)[rows]
                plain = Play.HIT if gain >= 0 or not tables.allowed[rows[0], STAND] else Play.STAND
                cell = Cell(plain)
                if tables.allowed[rows[0], BUY]:
                    within = rows - LAYERS[size].start
                    orders = found.buying[size - 3][within, :, 0] if len(found.buying) > size - 3 else 0
                    weights = chances[rows, None] * (orders + least[rows, None].repeat(size - 1, axis=1))
                    cell = _buying_cell(values, rows, weights, values.opening_purchases[size - 2][within], plain)
                yield (size, kind, total), cell


def _buying_cell(values: Values, rows: Ints, weights: Floats, buying: Floats, plain: Play) -> Cell:
    """Whether to buy, and at which price. `weights` is by hand and by how many cards cost the highest price."""
    stakes = stakes_after(weights.shape[1] - 1, 1, values.tables.highest_price)
    unbought = (values.hit if plain is Play.HIT else values.stand)[rows, None] * stakes
    at_stake = (weights * (buying[:, :-1] - unbought)).sum()
    dearer = weights[:, -1] @ (buying[:, -1] - buying[:, -2])
    if at_stake + max(dearer, 0) <= 0:
        return Cell(plain)
    return Cell(Play.BUY_MOST if dearer > 0 else Play.BUY, plain)
