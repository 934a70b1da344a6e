"""The score sheet: a table's totals as they stand, and empty rows for the rounds to come."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from companion.evening.names import LONGEST_NAME, tidy
from companion.evening.play import rotation, seating
from companion.evening.table import Person, Presence, Stint, Table
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.words.amounts import written
from companion.words.language import _
from companion.words.people import quoted
from companion.words.problem import Problem

_BLANK_COLUMNS = 6
_USUAL_ROWS, _MOST_ROWS = 30, 40
MOST_PAGES = 40
_MOST_STARS_DRAWN = 25


class Column(NamedTuple):
    name: str
    total: str
    bought: str
    has_left: bool


class ScoreRow(NamedTuple):
    round: int
    dealer: int | None  # the dealer's column, when it can be known in advance
    deal_passes: bool


@dataclass(frozen=True)
class ScoreSheet:
    columns: list[Column]
    house: str | None  # None where there is no house pile
    rows: list[ScoreRow]
    page: int
    goes_on: bool


class StarRow(NamedTuple):
    name: str
    earned: int


def star_chart(table: Table) -> list[StarRow]:
    """A row of stars to colour in for each person. Empty for another game, or a goal too long for a row."""
    if not table.rules.for_stars or table.rules.stars > _MOST_STARS_DRAWN:
        return []
    return [StarRow(person.name, int(person.chips)) for person in _with_a_column(table)]


def paper_table(rules: Rules, given_names: Iterable[str]) -> Table:
    """A table that exists only on paper, where a name may be left to be written in."""
    names = list(filter(None, map(tidy, given_names)))
    if len(names) > seating.MOST_AT_THE_TABLE:
        most = seating.MOST_AT_THE_TABLE
        raise Problem(_("A score sheet has room for %(most)s names, not %(count)s.", most=most, count=len(names)))
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise Problem(
            _("%(name)s is too long: a name has at most %(most)s characters.", name=quoted(long), most=LONGEST_NAME)
        )
    names += [""] * (_BLANK_COLUMNS - len(names)) if len(names) < 2 else []
    return Table(rules, tuple(seating.newcomer(rules, id, name) for id, name in enumerate(names, start=1)), Stint(1))


def page_count(table: Table) -> int:
    """The number of pages for an evening of a set length, and 1 for any other."""
    left = _rounds_left(table)
    return 1 if left is None else -(-left // _rows_on_a_page(left))


def score_sheet(table: Table, page: int = 1) -> ScoreSheet:
    """One page of the score sheet. The totals at the head of a later page are left to be written in."""
    left = _rounds_left(table)
    size = _rows_on_a_page(left)
    page = min(max(page, 1), MOST_PAGES if left is None else min(MOST_PAGES, page_count(table)))
    last = page * size if left is None else min(page * size, left)
    known = page == 1 and _totals_are_known(table)
    columns = [
        Column(
            person.name,
            total=written(person.chips) if known and person.name else "",
            bought=written(person.bought) if page == 1 and person.bought else "",
            has_left=person.presence is Presence.LEFT,
        )
        for person in _with_a_column(table)
    ]
    house = (written(table.house) if known else "") if table.rules.for_chips and not table.rules.dealer_banks else None
    rows = list(_rows(table, last))[(page - 1) * size :]
    return ScoreSheet(columns, house, rows, page, goes_on=page < MOST_PAGES and (left is None or last < left))


def _totals_are_known(table: Table) -> bool:
    """Whether totals can be printed. With no rounds entered, only at the start and after the last count."""
    return table.entry is not WayOfEntry.NONE or table.ended or not any(person.played for person in table.people)


def _with_a_column(table: Table) -> list[Person]:
    """Everyone at the table, and those who left after playing, since they may yet win."""
    may_all_have_played = table.entry is WayOfEntry.NONE
    return [p for p in table.people if p.presence is not Presence.LEFT or p.played or p.net or may_all_have_played]


def _rounds_left(table: Table) -> int | None:
    left = table.rules.rounds - table.rounds_played
    return left if left > 0 else None


def _rows_on_a_page(left: int | None) -> int:
    return left if left is not None and left <= _MOST_ROWS else _USUAL_ROWS


def _rows(table: Table, count: int) -> Iterator[ScoreRow]:
    seats = [person.id for person in _with_a_column(table)]
    named, foreseen = all(person.name for person in table.seated), not table.rules.rotate_on_blackjack
    for index in range(count):
        dealer = seats.index(table.dealer.id) if named and (foreseen or index == 0) else None
        after = rotation.rotate(rotation.count(table, 1), None)
        yield ScoreRow(table.number + index, dealer, foreseen and after.stint.number != table.stint.number)
        table = after
