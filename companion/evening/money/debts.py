"""Debts that outlast their evening.

A debt is always owed in exactly one evening. Netting it into a later one is a *carry*, which is noted in both: as
carried on in the first, and as brought forward in the second. The carries are the truth, and `to_agree` brings an
evening into line with them, so the two halves cannot part.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.groups.group import Group, name_key
from companion.evening.groups.summary import Past, unit_of
from companion.evening.money import payments
from companion.evening.records import Handover, Purpose, Unit
from companion.evening.table import Table

# Each is stored with every later tap of the evening that takes it.
MOST_IN_AN_EVENING = 60


class Debt(NamedTuple):
    """A handover that is still due in a past evening."""

    past: Past
    handover: Handover

    @property
    def unit(self) -> Unit:
        return Unit(self.past.summary.unit, self.past.summary.decimals)

    @property
    def can_move(self) -> bool:
        """What is due from a kitty or to it is no debt between two people."""
        return self.past.summary.ended and not self.handover.is_with_kitty

    def parties(self, group: Group) -> list[str]:
        """The payer's name in the group, and the payee's."""
        names = self.past.summary.names
        return [group.called(names[id]) for id in (self.handover.payer, self.handover.payee) if id]


class CarryEnd(NamedTuple):
    """One of a carry's two evenings, with the ids that the payer and the payee have in it."""

    evening: str
    payer: int
    payee: int


class Carry(NamedTuple):
    id: str
    amount: int
    currency: str
    source: CarryEnd
    target: CarryEnd
    returned: bool = False  # kept even so, since an export of either evening may still have its half

    def half(self, evening: str) -> Handover:
        is_source = evening == self.source.evening
        end, purpose = (self.source, Purpose.CARRIED_ON) if is_source else (self.target, Purpose.BROUGHT_FORWARD)
        return Handover(end.payer, end.payee, self.amount, self.currency, purpose)


class Fate(Enum):
    """What deleting an evening does to the debts that were netted into it."""

    GO_BACK = auto()
    PAID = auto()  # paid there, or carried further
    PARTLY_PAID = auto()  # partly paid, and nobody can say which part


def unpaid(evenings: Iterable[Past]) -> Iterator[Debt]:
    return (Debt(past, due) for past in evenings for due in past.summary.owed)


def movable(evenings: Iterable[Past], unit: Unit) -> Iterator[Debt]:
    """The debts that an evening in this unit can take over. One in a unit of another size is paid where it is."""
    return (debt for debt in unpaid(evenings) if debt.unit == unit and debt.can_move)


def fitting(group: Group, earlier: Iterable[Past], table: Table) -> Iterator[tuple[Debt, int, int]]:
    """The debts that this table can take over, each with the ids of its payer and its payee there."""
    room = MOST_IN_AN_EVENING - len(table.handovers_for(Purpose.BROUGHT_FORWARD))
    seats = {name_key(group.called(person.name)): person.id for person in reversed(table.people)}
    for debt in movable(earlier, Unit(unit_of(table.rules), table.decimals)):
        payer, payee = (seats.get(name_key(name)) for name in debt.parties(group))
        if room <= 0:
            return
        if payer and payee and payer != payee:
            room -= 1
            yield debt, payer, payee


def can_hold(table: Table, half: Handover) -> bool:
    in_currency = table.rules.for_money and table.rules.currency == half.currency
    return in_currency and {half.payer, half.payee} <= table.names.keys()


def to_agree(evening: str, table: Table, carries: Iterable[Carry]) -> list[do.Action]:
    """The actions that leave the evening with one half of each carry that stands, and none of the others."""
    wanted: Counter[Handover] = Counter()
    for carry in carries:
        wanted[carry.half(evening)] += not carry.returned
    noted = Counter(each for each in table.handovers if each in wanted)
    actions: list[do.Action] = [do.WithdrawHandover(each) for each in (noted - wanted).elements()]
    missing = tuple((wanted - noted).elements())
    return [*actions, do.NoteHandovers(missing)] if missing else actions


def moves_a_debt(action: do.Action) -> bool:
    """Whether this notes or withdraws half of a carry. Undo stops there, since it reaches only one evening."""
    if isinstance(action, do.NoteHandovers):
        return any(each.is_carried for each in action.handovers)
    return isinstance(action, do.WithdrawHandover) and action.handover.is_carried


def fate(table: Table) -> Fate:
    if all(each.purpose is Purpose.BROUGHT_FORWARD for each in table.handovers):
        return Fate.GO_BACK
    return Fate.PARTLY_PAID if payments.still_owed(table) else Fate.PAID
