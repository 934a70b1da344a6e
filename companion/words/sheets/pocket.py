"""The chart in short sentences, with like rows merged."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.game.rules import Rules
from companion.odds.analysis import Play
from companion.odds.chart import UP_CARD_NAMES, Cell, Chart, Kind, Row
from companion.words.sheets.strategy import Strategy, after_drawing
from companion.words.sheets.wording import listed, plural

_HALVES = {"Dealer shows 2 to 6": range(5), "Dealer shows 7 to ace": range(5, 10)}


class Line(NamedTuple):
    hands: str
    advice: str


def pocket_lines(strategy: Strategy) -> dict[str, list[Line]]:
    return {
        heading: [
            *_totals("Hard", strategy.grids[Kind.HARD], columns),
            *_totals("Soft", strategy.grids[Kind.SOFT], columns),
            *_pairs(strategy.grids, columns),
            *_long_hands(strategy, columns),
        ]
        for heading, columns in _HALVES.items()
    }


def pocket_notes(rules: Rules, strategy: Strategy) -> str:
    notes = ["Soft: an ace counts 11."]
    if strategy.grids[Kind.PAIR]:
        notes.append("Otherwise play a pair by its total.")
    if limited := list(dict.fromkeys(cell.play for cell in strategy.legend if cell.otherwise)):
        brackets = any(cell.otherwise not in (None, Play.HIT) for cell in strategy.legend)
        notes.append(f"If you may not {listed(limited, 'or')}, hit{', or do as the brackets say' * brackets}.")
    if rules.may_insure:
        notes.append("Turn down insurance.")
    return " ".join(notes)


def _totals(kind: str, rows: Mapping[str, Row], columns: range) -> Iterator[Line]:
    totals = list(rows)
    for advice, group in groupby(totals, lambda total: _advice({column: rows[total][column] for column in columns})):
        run = list(group)
        if run[-1] == totals[-1] and len(run) > 1:
            yield Line(f"{kind} {run[0]} or more", advice)
        elif run[0] == totals[0] and len(run) > 1:
            yield Line(f"{kind} {run[-1]} or less", advice)
        else:
            yield Line(f"{kind} {_span(run)}", advice)


def _pairs(grids: Chart, columns: range) -> Iterator[Line]:
    """Only where a pair is not played as its total is."""
    cards_by_advice = defaultdict(list)
    for card, row in grids[Kind.PAIR].items():
        usual = None if card == "A" else grids[Kind.HARD][str(max(5, 2 * int(card)))]
        if advice := _advice({column: row[column] for column in columns if not usual or row[column] != usual[column]}):
            cards_by_advice[advice].append(card)
    for advice, cards in cards_by_advice.items():
        yield Line(f"Two {listed([plural(card) for card in cards], 'or')}", advice)


def _long_hands(strategy: Strategy, columns: range) -> Iterator[Line]:
    for size, rows in strategy.long_hands.items():
        totals_by_advice = defaultdict(list)
        for (kind, total), row in rows.items():
            usual = after_drawing(strategy.grids[kind][str(total)])
            if any(row[column] != usual[column] for column in columns):
                totals_by_advice[kind, _advice({column: row[column] for column in columns})].append(total)
        for (kind, advice), totals in totals_by_advice.items():
            spans = [_span([str(total) for total in run]) for run in _runs(totals)]
            yield Line(f"{size} cards, {kind} {', '.join(spans)}", advice)


def _advice(cells: Mapping[int, Cell]) -> str:
    """Such as "stand", or "double against 3–6; else hit" for a half in which every column is given."""
    columns_by_cell = defaultdict(list)
    for column, cell in cells.items():
        columns_by_cell[cell].append(column)
    rest = []
    if len(cells) == len(UP_CARD_NAMES) // 2:
        usual = max(columns_by_cell, key=lambda cell: (cell.play is Play.HIT, cell.play is Play.STAND))
        del columns_by_cell[usual]
        rest = [f"{'else ' * bool(columns_by_cell)}{_verb(usual)}"]
    return "; ".join([*(f"{_verb(cell)} against {_up_cards(found)}" for cell, found in columns_by_cell.items()), *rest])


def _verb(cell: Cell) -> str:
    return cell.play if cell.otherwise in (None, Play.HIT) else f"{cell.play} (or {cell.otherwise})"


def _up_cards(columns: Sequence[int]) -> str:
    parts = []
    for run in _runs(columns):
        names = [UP_CARD_NAMES[column] for column in run]
        parts += [_span(names)] if len(run) > 2 and "A" not in names else names
    return ", ".join(parts)


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    runs = groupby(enumerate(numbers), lambda placed: placed[1] - placed[0])
    return [[number for _, number in run] for _, run in runs]


def _span(names: Sequence[str]) -> str:
    return f"{names[0]}–{names[-1]}" if len(names) > 1 else names[0]
