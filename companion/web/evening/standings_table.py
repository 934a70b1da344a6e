"""The result's one table: each person's place, winnings and money."""

from fractions import Fraction
from typing import NamedTuple

from companion.evening.money import nets
from companion.evening.standings import standings, winners
from companion.evening.table import Person, Table
from companion.words import amounts
from companion.words.evening import result as words
from companion.words.language import _
from companion.words.money import counting, currency


class Figure(NamedTuple):
    text: str
    tone: str  # "gain", "loss" or "even"


class Row(NamedTuple):
    place: int | None
    person: Person
    aside: str
    figures: list[Figure]  # one for each heading; the last is what the evening came to


class StandingsTable(NamedTuple):
    headings: list[str]
    rows: list[Row]
    notes: list[str]


def standings_table(table: Table) -> StandingsTable:
    worth = nets.nets(table) if table.rules.for_money else {}
    is_shared, has_winner = any(net.share for net in worth.values()), bool(winners(table))
    columns = {words.score_heading(table.rules): {p.id: _figure(p.net, amounts.signed(p.net)) for p in table.people}}
    if is_shared:
        columns[_("House pile")] = {id: _money(table, net.share) for id, net in worth.items()}
    if worth:
        columns[_("Money")] = {id: _money(table, net.total) for id, net in worth.items()}
    rows = [
        Row(
            place,
            person,
            words.aside(table, person, is_unplaced=has_winner and not place),
            [column[person.id] for column in columns.values()],
        )
        for place, person in standings(table)
    ]
    return StandingsTable(list(columns), rows, _notes(table, is_shared))


def _notes(table: Table, is_shared: bool) -> list[str]:
    if table.rules.for_money:
        return words.house_shares(table) if is_shared else []
    return [counting.house_pile(table.house)] if table.rules.for_chips and table.house else []


def _money(table: Table, units: int) -> Figure:
    return _figure(units, currency.signed(units, table.unit))


def _figure(amount: Fraction | int, text: str) -> Figure:
    return Figure(text, "gain" if amount > 0 else "loss" if amount < 0 else "even")
