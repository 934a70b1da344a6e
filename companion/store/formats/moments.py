"""What the history keeps of one entry: its events, its round, and the totals after it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from companion.evening.events import Effect, Event
from companion.evening.records import Record
from companion.store.formats.events import EVENTS
from companion.store.formats.rounds import RECORD
from companion.store.formats.shapes import AMOUNT, WHOLE, keyed, many, maybe


@dataclass(frozen=True)
class Balance:
    id: int
    chips: Fraction
    handed: int


@dataclass(frozen=True)
class Totals:
    people: tuple[Balance, ...]
    house: Fraction

    def of(self, person_id: int) -> Balance | None:
        return next((balance for balance in self.people if balance.id == person_id), None)


class Told(NamedTuple):
    events: tuple[Event, ...]
    record: Record | None
    totals: Totals


def told_of(effect: Effect) -> Told:
    people = tuple(Balance(person.id, person.chips, person.handed) for person in effect.table.people)
    return Told(effect.events, effect.record, Totals(people, effect.table.house))


TOLD = keyed(
    Told,
    events=EVENTS,
    record=maybe(RECORD),
    totals=keyed(Totals, people=many(keyed(Balance, id=WHOLE, chips=AMOUNT, handed=WHOLE)), house=AMOUNT),
)
