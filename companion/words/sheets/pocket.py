"""The chart in short lines, with like rows merged."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.game.cards import Card
from companion.game.rules import Rules
from companion.odds.answers import UP_CARD_NAMES, Cell, ChartFacts, Kind, Row
from companion.odds.plays import Play
from companion.odds.questions import chart_facts
from companion.words import amounts
from companion.words.amounts import clauses
from companion.words.host import chart
from companion.words.language import N_, _
from companion.words.sheets.strategy import after_drawing, changed_rows, hand_label, span
from companion.words.table import hands

_VERBS = {
    Play.HIT: N_("hit"),
    Play.STAND: N_("stand"),
    Play.DOUBLE: N_("double"),
    Play.SPLIT: N_("split"),
    Play.SURRENDER: N_("surrender"),
    Play.BUY: N_("buy low"),
    Play.BUY_MOST: N_("buy high"),
}
_TOTALS = (Kind.HARD, Kind.SOFT)


class PocketRow(NamedTuple):
    hands: str
    advice: str


class Pocket(NamedTuple):
    parts: dict[str, list[PocketRow]]
    notes: list[str]


def pocket_card(rules: Rules, decks: int) -> Pocket:
    facts = chart_facts(rules, decks)
    parts = _by_up_card(facts) if rules.up_card else _by_number_of_cards(facts)
    return Pocket({heading: lines for heading, lines in parts.items() if lines}, list(_notes(rules, facts)))


def _by_up_card(facts: ChartFacts) -> dict[str, list[PocketRow]]:
    halves = {_("Dealer shows 2 to 6"): range(5), _("Dealer shows 7 to ace"): range(5, 10)}
    return {
        heading: [*_totals(facts.two_cards, columns), *_pairs(facts, columns), *_long_hands(facts, columns)]
        for heading, columns in halves.items()
    }


def _by_number_of_cards(facts: ChartFacts) -> dict[str, list[PocketRow]]:
    only = range(1)
    totals, pairs = list(_totals(facts.two_cards, only)), list(_pairs(facts, only))
    if not facts.more_cards:
        return {_("Totals"): totals, _("Pairs"): pairs}
    longer = {chart.with_cards(size): list(_totals(grids, only)) for size, grids in facts.more_cards.items()}
    return {chart.with_cards(2): totals + pairs} | longer


def _notes(rules: Rules, facts: ChartFacts) -> Iterator[str]:
    charts = (facts.two_cards, *facts.more_cards.values())
    cells = {cell for grids in charts for rows in grids.values() for row in rows.values() for cell in row}
    yield _("Soft: an ace counts 11.")
    if facts.two_cards[Kind.PAIR]:
        yield _("A pair that is not listed is played by its total.")
    if any(cell.play is Play.BUY for cell in cells):
        yield _("Buy low: for your stake.")
    if any(cell.play is Play.BUY_MOST for cell in cells):
        yield _("Buy high: for the most allowed.")
    instead = {cell.otherwise for cell in cells if cell.otherwise}
    if instead == {Play.HIT}:
        yield _("If a move is no longer open to you, hit.")
    elif instead:
        yield _("If a move is no longer open to you, do as its brackets say; with none, hit.")
    if rules.may_insure:
        yield _("Turn down insurance.")


def _totals(grids: Mapping[Kind, Mapping[str, Row]], columns: range) -> Iterator[PocketRow]:
    for kind in _TOTALS:
        advice = {total: _advice({c: row[c] for c in columns}, whole=True) for total, row in grids[kind].items()}
        totals = list(advice)
        for said, group in groupby(totals, advice.__getitem__):
            run = list(group)
            if run == totals and kind is Kind.SOFT:
                yield PocketRow(_("Any soft total"), said)
            elif run[-1] == totals[-1] and len(run) > 1:
                yield PocketRow(hand_label(kind, _("%(total)s or more", total=run[0])), said)
            elif run[0] == totals[0] and (len(run) > 1 or kind is Kind.HARD):
                yield PocketRow(hand_label(kind, _("%(total)s or less", total=run[-1])), said)
            else:
                yield PocketRow(hand_label(kind, span(run)), said)


def _pairs(facts: ChartFacts, columns: range) -> Iterator[PocketRow]:
    """Rows for the pairs that are not played as their totals are."""
    cards_by_advice = defaultdict(list)
    for card, row in facts.two_cards[Kind.PAIR].items():
        usual = None if card == "A" else facts.two_cards[Kind.HARD][str(max(5, 2 * int(card)))]
        if cells := {column: row[column] for column in columns if not usual or row[column] != usual[column]}:
            cards_by_advice[_advice(cells, whole=len(cells) == len(columns))].append(hands.plural(Card(card)))
    for advice, cards in cards_by_advice.items():
        # Translators: a pair of cards, as in "Pair of eights or aces".
        yield PocketRow(_("Pair of %(cards)s", cards=amounts.listed(cards, either=True)), advice)


def _long_hands(facts: ChartFacts, columns: range) -> Iterator[PocketRow]:
    for size in facts.more_cards:
        for kind in _TOTALS:
            totals_by_advice = defaultdict(list)
            for total, row in changed_rows(facts, size, kind).items():
                usual = after_drawing(facts.two_cards[kind].get(total, ()))
                if not usual or any(row[column] != usual[column] for column in columns):
                    totals_by_advice[_advice({column: row[column] for column in columns}, whole=True)].append(
                        int(total)
                    )
            for advice, totals in totals_by_advice.items():
                hand = hand_label(kind, ", ".join(span(list(map(str, run))) for run in _runs(totals)))
                yield PocketRow(_("%(hand)s in %(count)s cards", hand=hand, count=size), advice)


def _advice(cells: Mapping[int, Cell], whole: bool) -> str:
    """Advice such as "double against 3–6; else hit". `whole` says that every column of its part is given."""
    columns_by_cell = defaultdict(list)
    for column, cell in cells.items():
        columns_by_cell[cell].append(column)
    rest = []
    if whole:
        usual = max(columns_by_cell, key=lambda cell: (cell.play is Play.HIT, cell.play is Play.STAND))
        del columns_by_cell[usual]
        rest = [_("else %(move)s", move=_verb(usual)) if columns_by_cell else _verb(usual)]
    named = (
        _("%(move)s against %(cards)s", move=_verb(cell), cards=_up_cards(found))
        for cell, found in columns_by_cell.items()
    )
    return clauses([*named, *rest])


def _verb(cell: Cell) -> str:
    if cell.otherwise is None or cell.otherwise is Play.HIT:
        return _(_VERBS[cell.play])
    return _("%(move)s (or %(other)s)", move=_(_VERBS[cell.play]), other=_(_VERBS[cell.otherwise]))


def _up_cards(columns: Sequence[int]) -> str:
    parts: list[str] = []
    for run in _runs(columns):
        names = [UP_CARD_NAMES[column] for column in run]
        parts += [span(names)] if len(run) > 2 and "A" not in names else map(hands.face, names)
    return ", ".join(parts)


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    runs = groupby(enumerate(numbers), lambda placed: placed[1] - placed[0])
    return [[number for _place, number in run] for _offset, run in runs]
