"""The chart as it is printed: its grids, legend and tips."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from companion.game import ranking
from companion.game.cards import Card, total_of
from companion.game.positions import Position
from companion.game.rules import Rules
from companion.odds.answers import Cell, ChartFacts, Kind, Row
from companion.odds.plays import Play
from companion.odds.questions import chart_facts
from companion.words import amounts
from companion.words.host import chart
from companion.words.language import _, capital, pgettext
from companion.words.setup import verdict
from companion.words.table import hands

_MOST_TIPS = 5
_LEGEND_ORDER = (Play.HIT, Play.STAND, Play.BUY, Play.BUY_MOST, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)


class Square(NamedTuple):
    play: Play
    letters: str
    words: str

    def advises(self, play: Play) -> bool:
        """Whether its first choice is this play, at whatever price."""
        return play is (Play.BUY if self.play is Play.BUY_MOST else self.play)


class Grid(NamedTuple):
    title: str
    note: str
    columns: list[str]
    rows: dict[str, list[Square | None]]  # None where that many cards cannot make the total
    lit: tuple[str, int] | None = None  # the row and the column of a player's own hand

    @property
    def lit_square(self) -> Square | None:
        return self.rows[self.lit[0]][self.lit[1]] if self.lit else None


@dataclass(frozen=True)
class Strategy:
    hard: Grid
    soft: Grid
    pairs: Grid | None
    long_hands: list[Grid]
    legend: list[Square]
    bust_percents: dict[str, int]  # none without an up card
    edge_sentence: str
    edge_notes: list[str]
    tips: list[str]

    @property
    def lit_grid(self) -> Grid | None:
        return next((grid for grid in (self.hard, self.soft, self.pairs, *self.long_hands) if grid and grid.lit), None)


def strategy(rules: Rules, decks: int, hand: Position | None = None, may_split: bool = False) -> Strategy:
    """With a `hand`, its square is lit: among the pairs, if it may be split."""
    facts = chart_facts(rules, decks)
    grids = {kind: _grid(rules, facts, kind) for kind in Kind}
    longer = {size: _long_grid(rules, facts, size) for size in facts.more_cards if rules.up_card}
    if hand:
        _light(facts, hand, may_split, grids, longer)
    (hard, soft, pairs), long_hands = grids.values(), [grid for grid in longer.values() if grid.rows]
    used = {square for grid in (hard, soft, pairs, *long_hands) for row in grid.rows.values() for square in row}
    chances = zip(facts.columns, facts.bust_chances, strict=True) if rules.up_card else ()
    return Strategy(
        hard,
        soft,
        pairs if pairs.rows else None,
        long_hands,
        sorted(filter(None, used), key=lambda square: (_LEGEND_ORDER.index(square.play), square.letters)),
        {hands.face(name): round(100 * chance) for name, chance in chances},
        verdict.edge_sentence(rules, facts.edge),
        [_edge_in_figures(facts.edge), *verdict.notes(rules, facts.edge)],
        list(_tips(rules, facts))[:_MOST_TIPS],
    )


def _light(
    facts: ChartFacts, hand: Position, may_split: bool, grids: dict[Kind, Grid], longer: dict[int, Grid]
) -> None:
    """Lights the square for this hand in the grid that has one. Some hands, such as a soft 21, have none."""
    (points, soft), size = total_of(hand.cards), len(hand.cards)
    kind, row = Kind.SOFT if soft else Kind.HARD, str(points)
    by_size = size - 2 if facts.more_cards and not may_split else 0
    column = facts.columns.index(_chart_name(hand.up_card)) if hand.up_card else by_size
    if may_split:
        kind, row = Kind.PAIR, _pair_label(_chart_name(hand.cards[0]))
    elif size in longer:
        for totals, _row in _like_rows(changed_rows(facts, size, kind)):
            if row in totals:
                longer[size] = longer[size]._replace(lit=(hand_label(kind, span(totals)), column))
                return
    if any(grids[kind].rows.get(row, [])[column : column + 1]):
        grids[kind] = grids[kind]._replace(lit=(row, column))


def _chart_name(card: Card) -> str:
    return Card.TEN.value if card.points == 10 else card.value


def _pair_label(card: str) -> str:
    return f"{hands.face(card)}, {hands.face(card)}"


def span(totals: list[str]) -> str:
    return f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else totals[0]


def hand_label(kind: Kind, totals: str) -> str:
    return _("Soft %(totals)s", totals=totals) if kind is Kind.SOFT else _("Hard %(totals)s", totals=totals)


def after_drawing(row: Row) -> Row:
    """What a row says once it is too late to double or surrender."""
    late = (Play.DOUBLE, Play.SURRENDER)
    return tuple(Cell(cell.otherwise) if cell.otherwise and cell.play in late else cell for cell in row)


def changed_rows(facts: ChartFacts, size: int, kind: Kind) -> dict[str, Row]:
    """The totals of that many cards that are not played as two cards are."""
    usual = {total: after_drawing(row) for total, row in facts.two_cards[kind].items()}
    return {total: row for total, row in facts.more_cards[size][kind].items() if row != usual.get(total)}


def _letter(rules: Rules, play: Play) -> str:
    # Translators: the letters in the chart's squares. Each move needs a different one; a legend explains them.
    hit = pgettext("letter for twist", "T") if rules.words == "pontoon" else pgettext("letter for hit", "H")
    buy = pgettext("letter for buy", "B")
    return {
        Play.HIT: hit,
        Play.STAND: pgettext("letter for stand", "S"),
        Play.DOUBLE: pgettext("letter for double", "D"),
        Play.SPLIT: pgettext("letter for split", "P"),
        Play.SURRENDER: pgettext("letter for surrender", "R"),
        Play.BUY: buy,
        Play.BUY_MOST: f"{buy}+",
    }[play]


def _squares(rules: Rules, row: Row) -> list[Square | None]:
    def letters(cell: Cell) -> str:
        return _letter(rules, cell.play) + (_letter(rules, cell.otherwise).lower() if cell.otherwise else "")

    return [Square(cell.play, letters(cell), capital(chart.cell(cell))) for cell in row]


def _grid(rules: Rules, facts: ChartFacts, kind: Kind) -> Grid:
    title, note = {
        Kind.HARD: (_("Hard totals"), _("no ace counts 11")),
        Kind.SOFT: (_("Soft totals"), _("an ace counts 11")),
        Kind.PAIR: (_("Pairs"), _("look here first")),
    }[kind]
    two_cards = facts.two_cards[kind]
    columns = list(map(hands.face, facts.columns)) if rules.up_card else [_("Best play")]
    if kind is Kind.PAIR:
        pairs = {_pair_label(card): _squares(rules, row) for card, row in two_cards.items()}
        return Grid(title, note, columns, pairs)
    if rules.up_card or not facts.more_cards:
        return Grid(title, note, columns, {total: _squares(rules, row) for total, row in two_cards.items()})
    # With no up card to look at, the columns are free for the number of cards.
    sizes = {2: two_cards} | {size: grids[kind] for size, grids in facts.more_cards.items()}
    totals = sorted({total for rows in sizes.values() for total in rows}, key=int)
    rows = {t: [_squares(rules, rows[t])[0] if t in rows else None for rows in sizes.values()] for t in totals}
    return Grid(title, note, [_("%(count)s cards", count=size) for size in sizes], rows)


def _long_grid(rules: Rules, facts: ChartFacts, size: int) -> Grid:
    rows = {
        hand_label(kind, span(totals)): _squares(rules, row)
        for kind in (Kind.HARD, Kind.SOFT)
        for totals, row in _like_rows(changed_rows(facts, size, kind))
    }
    return Grid(chart.with_cards(size), _("these totals change"), list(map(hands.face, facts.columns)), rows)


def _like_rows(rows: Mapping[str, Row]) -> Iterator[tuple[list[str], Row]]:
    """Each run of neighbouring totals that are played alike."""
    runs = groupby(enumerate(rows), lambda placed: (int(placed[1]) - placed[0], rows[placed[1]]))
    return (([total for _place, total in run], row) for (_offset, row), run in runs)


def _edge_in_figures(edge: float) -> str:
    percent = amounts.about(abs(100 * edge))
    if edge > 0:
        return _("That is with best play from a fresh shuffle: an edge of %(edge)s%% for the dealer.", edge=percent)
    return _("That is with best play from a fresh shuffle: an edge of %(edge)s%% for the players.", edge=percent)


def _tips(rules: Rules, facts: ChartFacts) -> Iterator[str]:
    """Tips, the most useful first. Each is read off the chart, so none can contradict it."""
    grids = facts.two_cards

    def plays(row: Row) -> set[Play]:
        return {cell.play for cell in row}

    def may_stand(row: Row) -> bool:
        return any(Play.STAND in cell for cell in row)

    if rules.may_insure:
        loss = round(100 * facts.insurance_loss)
        yield _("Turn down insurance: it loses about %(count)s chips in every 100 put on it.", count=loss)
    if ranking.Kind.FIVE_CARDS in ranking.kinds(rules):
        four = facts.more_cards[ranking.TRICK - 1][Kind.SOFT]
        if drawn := list(takewhile(lambda total: Play.STAND not in plays(four[total]), four)):
            yield _("With four cards, always draw on soft %(total)s or less: you cannot go over.", total=drawn[-1])
    pairs = {hands.plural(Card(card)): plays(row) for card, row in grids[Kind.PAIR].items()}
    if always := [cards for cards, found in pairs.items() if found == {Play.SPLIT}]:
        yield _("Always split %(cards)s.", cards=amounts.listed(always))
    if never := [cards for cards, found in pairs.items() if Play.SPLIT not in found]:
        yield _("Never split %(cards)s.", cards=amounts.listed(never, either=True))
    hard, soft = grids[Kind.HARD], grids[Kind.SOFT]
    if doubles := [total for total, row in hard.items() if plays(row) == {Play.DOUBLE}]:
        yield _("Always double on hard %(totals)s.", totals=amounts.listed(doubles))
    if stands := list(takewhile(lambda total: plays(hard[total]) == {Play.STAND}, reversed(hard))):
        if facts.more_cards:
            yield _("With two cards, always stand on hard %(total)s or more.", total=stands[-1])
        else:
            yield _("Always stand on hard %(total)s or more.", total=stands[-1])
    if low := list(takewhile(lambda total: not may_stand(soft[total]), soft)):
        yield _("Never stand on soft %(total)s or less: one card cannot take a soft hand over.", total=low[-1])
    if rules.up_card:
        weakest = hands.face(facts.columns[facts.bust_chances.index(max(facts.bust_chances))])
        yield _("The dealer’s weakest up card is the %(card)s: be slow to risk going over against it.", card=weakest)
