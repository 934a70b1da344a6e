"""Exports 2 and 3: each entry with all that it did, so that reading one needs no referee.

To keep the file short, rules are named by their place in one list, and a settled round on the table by its number.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import Any

import msgspec

from companion.evening.events import Effect
from companion.evening.money import nets, payments
from companion.evening.records import Record, Status
from companion.evening.table import Table
from companion.game.payout import outright, settle
from companion.game.ranking import Outcome
from companion.game.rules import Rules
from companion.store.formats import changes
from companion.store.formats.actions import ACTION, OPENING
from companion.store.formats.events import EVENTS
from companion.store.formats.rounds import record_shape
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import AMOUNT, ANYTHING, TIME, WHOLE, Damaged, Shape, T, by_name, keyed, many, wrong
from companion.store.formats.tables import table_shape
from companion.store.formats.upgrade import upgraded
from companion.store.log.entries import Entry
from companion.store.log.rows import Step
from companion.words.host import exchange
from companion.words.problem import Problem

KEYS: dict[str, Shape[Any]] = {
    "money": ANYTHING,
    "rules": many(RULES),
    "opening": ANYTHING,
    "table": ANYTHING,
    "entries": many(ANYTHING),
}


class _Shapes:
    def __init__(self, rules: Sequence[Rules] = ()) -> None:
        self.rules = dict(enumerate(rules))
        self.records: dict[int, Record] = {}
        self._places: dict[Rules, int] = {}
        self.by_place = by_place = Shape(self._place, lambda data: _look_up(self.rules, data))
        by_number = Shape[Record](lambda record: record.number, lambda data: _look_up(self.records, data))
        self.table = table_shape(by_place, by_number, by_number)
        in_every_entry: dict[str, Shape[Any]] = {
            "at": TIME,
            "action": ACTION,
            "events": EVENTS,
            "changes": by_name(ANYTHING),
        }
        self._entry = keyed(partial(SimpleNamespace, record=None), **in_every_entry)
        # `nets` repeats the record's, for programs that read export 1.
        self._settling = keyed(SimpleNamespace, **in_every_entry, nets=many(AMOUNT), record=record_shape(by_place))

    def entry(self, settles: bool) -> Shape[SimpleNamespace]:
        return self._settling if settles else self._entry

    def shortened(self, stored: str) -> dict[str, Any]:
        """A table as the database has it, in the form that `table` reads."""
        table: dict[str, Any] = msgspec.json.decode(stored)
        correction = table["correction"]
        for holder in filter(None, (table, correction and correction["round"], table["round"])):
            holder["rules"] = self._place(RULES.read(holder["rules"]))
        for holder, key in ((table, "payout"), (correction, "record")):
            if holder and holder[key]:
                holder[key] = holder[key]["number"]
        return table

    def _place(self, rules: Rules) -> int:
        place = self._places.setdefault(rules, len(self._places))
        self.rules.setdefault(place, rules)
        return place


def _look_up(known: Mapping[int, T], data: object) -> T:
    if WHOLE.read(data) not in known:
        raise wrong(data)
    return known[WHOLE.read(data)]


def write(standing: Sequence[Entry]) -> dict[str, Any]:
    """The keys of an export that follow from its entries."""
    shapes, entries = _Shapes(), []
    first = before = shapes.shortened(standing[0].table)
    for at, action, table, events, record in standing[1:]:
        after = shapes.shortened(table)
        entry = SimpleNamespace(at=at, action=action, events=events, changes=changes.between(before, after))
        if record:
            entry.record, entry.nets = record, record.nets
        entries.append(shapes.entry(settles=bool(record)).write(entry))
        before = after
    rules = many(RULES).write(tuple(shapes.rules.values()))
    return {"rules": rules, "opening": OPENING.write(standing[0].action), "table": first, "entries": entries}


def money_of(table: Table) -> dict[str, Any] | None:
    """The nets and debts in the currency's smallest unit, for other programs. An import works them out again."""
    if not table.rules.for_money:
        return None
    names, owed = table.names, payments.still_owed(table)
    return {
        "currency": table.rules.currency,
        "nets": {names[id]: net.total for id, net in nets.nets(table).items()},
        "owed": [
            {"from": each.payer and names[each.payer], "to": each.payee and names[each.payee], "amount": each.amount}
            for each in owed
        ],
    }


def steps(file: Any) -> Iterator[Step]:
    shapes, data = _Shapes(file.rules), file.table
    opening = OPENING.read_at(upgraded("opening", file.opening) if file.version == 2 else file.opening, "opening")

    def table_in(data: Any) -> Table:
        # What an upgrade adds can depend on the rules, which a file names by their place.
        if file.version == 2 and type(data) is dict and "rules" in data:
            rules = RULES.write(shapes.by_place.read_at(data["rules"], "rules"))
            data = upgraded("table", data | {"rules": rules}) | {"rules": data["rules"]}
        return shapes.table.read(data)

    yield Step(file.started, opening, Effect(Shape(shapes.table.write, table_in).read_at(data, "table")))
    for index, each in enumerate(file.entries):
        shape = shapes.entry(settles=isinstance(each, dict) and "record" in each)
        entry = shape.read_at(each, "entries", index)
        if entry.record and entry.nets != entry.record.nets:
            raise Problem(exchange.unbalanced(index + 1))
        record = entry.record and _as_recorded(entry.record)
        if record:
            shapes.records[record.number] = record
        try:
            data = changes.applied(data, entry.changes)
            table = table_in(data)
        except Damaged as damage:
            damage.path[:0] = "entries", index, "changes"
            raise
        yield Step(entry.at, entry.action, Effect(table, entry.events, record))


def _as_recorded(record: Record) -> Record:
    """Marks each net that came from the hands, and that today's referee would not give."""
    if record.status is Status.VOIDED or len(record.results) != len(record.round.seats):
        return record
    results = (
        kept
        if kept.net == today.net or kept.hands[0].outcome in (Outcome.RULING, Outcome.VOIDED)
        else outright(Outcome.RECORDED, kept.net)
        for kept, today in zip(record.results, settle(record.round), strict=True)
    )
    return replace(record, results=tuple(results))
