"""The chart as it is printed: its grids, legend and tips."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.game.rules import Rules
from companion.odds.analysis import Analysis, Play, analyse, blackjack_chance
from companion.odds.chart import (
    UP_CARD_NAMES,
    UP_CARDS,
    Cell,
    Chart,
    Kind,
    Row,
    long_hand_rows,
    strategy_chart,
    total_row,
)
from companion.odds.hands import ACE, card_name
from companion.words.sheets.wording import listed, plural
from companion.words.verdict import edge_sentence

_MOST_TIPS = 5
LongHands = dict[tuple[Kind, int], Row]


@dataclass(frozen=True)
class Strategy:
    grids: Chart
    long_hands: dict[int, LongHands]
    """With five cards winning: for three and four cards, the totals that are played differently."""
    legend: list[Cell]
    bust_percents: dict[str, int]
    edge_percent: float
    edge_sentence: str
    tips: list[str]


def strategy(rules: Rules) -> Strategy:
    analysis = analyse(rules)
    grids = strategy_chart(analysis)
    if not grids[Kind.PAIR]:  # two 2s and two aces still need a row
        grids[Kind.HARD] = {"4": total_row(analysis, 4, soft=False)} | grids[Kind.HARD]
        grids[Kind.SOFT] = {"12": total_row(analysis, 12, soft=True)} | grids[Kind.SOFT]
    used = {cell for rows in grids.values() for row in rows.values() for cell in row}
    order = [Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT, Play.SURRENDER]
    busts = {name: round(100 * analysis.bust_chance(up)) for name, up in zip(UP_CARD_NAMES, UP_CARDS, strict=True)}
    return Strategy(
        grids,
        {size: _changes(analysis, grids, size) for size in (3, 4) if rules.five_card_win},
        sorted(used, key=lambda cell: (order.index(cell.play), cell.code)),
        busts,
        100 * analysis.edge,
        edge_sentence(rules, analysis.edge),
        list(_tips(rules, analysis, grids))[:_MOST_TIPS],
    )


def after_drawing(row: Row) -> Row:
    """What a row says once it is too late to double or surrender."""
    return tuple(Cell(cell.otherwise or cell.play) for cell in row)


def _changes(analysis: Analysis, grids: Chart, size: int) -> LongHands:
    return {
        (kind, total): row
        for kind in (Kind.HARD, Kind.SOFT)
        for total, row in long_hand_rows(analysis, size, soft=kind is Kind.SOFT).items()
        if row != after_drawing(grids[kind][str(total)])
    }


def _tips(rules: Rules, analysis: Analysis, grids: Chart) -> Iterator[str]:
    """Most useful first. Each is read off the analysis, so none can contradict the chart."""

    def always(kind: Kind, play: Play) -> list[str]:
        return [name for name, row in grids[kind].items() if all(cell.play is play for cell in row)]

    if rules.may_insure:
        loss = 1 - 3 * blackjack_chance(analysis.decks, (), ACE)
        yield f"Turn down insurance: it loses about {100 * loss:.0f} chips in every 100 put on it."
    if rules.five_card_win:
        yield "With four cards and a soft total, always hit: the fifth cannot take you over."
    if splits := always(Kind.PAIR, Play.SPLIT):
        yield f"Always split {listed([plural(card) for card in splits])}."
    if kept := [card for card, row in grids[Kind.PAIR].items() if all(cell.play is not Play.SPLIT for cell in row)]:
        yield f"Never split {listed([plural(card) for card in kept], 'or')}."
    if doubles := always(Kind.HARD, Play.DOUBLE):
        yield f"Always double on hard {listed(doubles)}."
    on_two_cards = "With two cards, always" if rules.five_card_win else "Always"
    yield f"{on_two_cards} stand on hard {always(Kind.HARD, Play.STAND)[0]} or more."
    stands = (total for total, row in grids[Kind.SOFT].items() if Cell(Play.STAND) in after_drawing(row))
    yield f"Never stand on soft {int(next(stands)) - 1} or less: one card cannot take a soft hand over."
    weakest = max(UP_CARDS, key=analysis.bust_chance)
    yield f"The dealer’s weakest up card is the {card_name(weakest)}: be slow to risk going over against it."
