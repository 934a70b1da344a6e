"""Real chips: what each pile should hold, and the orders that keep it so.

The books can be rewound and the chips cannot. So orders are no part of the table: each is the difference that one
entry made to a pile, and Undo makes new ones the other way. Whoever follows each once has the piles of `holds`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from companion.evening.chips import ledger
from companion.evening.events import Effect
from companion.evening.records import BOX, Record
from companion.evening.table import Table
from companion.game.moves import WayOfEntry
from companion.game.payout import hands_that_count


class Cause(StrEnum):
    BUST = auto()
    PAYOUT = auto()
    SQUARING_UP = auto()  # what is left over from a turn as the bank, or a correction made after the end
    HANDED_OUT = auto()
    NO_BUST = auto()  # a mend, a misdeal or a missed blackjack has taken the bust away
    CORRECTION = auto()
    UNDO = auto()


_TAKE_BACKS = (Cause.NO_BUST, Cause.CORRECTION, Cause.UNDO)
_Parties = tuple[int, int, tuple[tuple[int, str], ...]]


@dataclass(frozen=True)
class Order:
    """An order to move `chips` from `bank` (a person, HOUSE or BOX) to the person, or back if it is negative."""

    person: int
    bank: int
    chips: int
    cause: Cause
    taken_before: int = 0  # at a settlement: by earlier orders, for busts
    revision: int = 0
    position: int = 0
    late: bool = False  # the table has moved on from the round that explains it
    unjoined: tuple[tuple[int, str], ...] = ()  # the id and name of its person or bank, once their Join is undone

    @property
    def id(self) -> str:
        return f"{self.revision}-{self.position}"

    @property
    def takes_back(self) -> bool:
        return self.cause in _TAKE_BACKS

    @property
    def holder(self) -> int | None:
        """Its person, or None if their Join was undone: the id may be somebody else's by now."""
        return None if self.person in dict(self.unjoined) else self.person

    def names(self, table: Table) -> dict[int, str]:
        """The names that its ids stand for."""
        return table.names | dict(self.unjoined)


def holds(table: Table, person: int) -> int:
    """What a real pile should hold now, counting the stakes in front of it."""
    taken = _taken(table)
    return table.person(person).pile - taken[person] + (taken.total() if person == table.bank else 0)


def after_entry(shown: tuple[Order, ...], before: Table, effect: Effect, revision: int, seen: int) -> tuple[Order, ...]:
    """The orders on the screen once entry `revision` is made. No screen has shown those newer than `seen`."""
    after, new = effect.table, _differences(before, effect.table, effect.record)
    if _is_settlement(effect.record):
        busts = [order for order in shown if order.revision > seen and order.cause is Cause.BUST and not order.late]
        shown = tuple(order for order in shown if order not in busts)
        new = [_counting_in(order, busts) for order in new]
    # Where the chips keep the score, no deal may ever come to clear the last payout away.
    hands_over_to_the_chips = after.entry is WayOfEntry.NONE and before.entry is not WayOfEntry.NONE
    # An order that moved between a seat and the line above the keys would look like a new one.
    came_or_went = {person.id for person in before.seated} ^ {person.id for person in after.seated}
    shown = tuple(order for order in shown if order.revision > seen or order.holder not in came_or_went)
    is_mending = (effect.record or before.correction or after.correction) and ledger.is_paying_the_last_round(after)
    if after.deals != before.deals or _is_settlement(effect.record) or hands_over_to_the_chips:
        shown = tuple(replace(order, late=True) for order in shown if order.revision > seen)
    elif (before.ended or (after.ended and not effect.record)) and not is_mending:
        # The next look at an ended evening may be a week later.
        shown = tuple(order for order in shown if order.revision > seen)
    elif before.payout and after.payout and before.payout.number != after.payout.number:
        # The seats now show another round, whose cards do not explain the correction before this one.
        shown = tuple(replace(order, late=True) if order.cause is Cause.CORRECTION else order for order in shown)
    return _with(shown, (order for order in new if order.chips), revision, seen)


def after_undo(
    shown: tuple[Order, ...], restored: Table, undone: Effect, revision: int, seen: int
) -> tuple[Order, ...]:
    """The orders on the screen once the entry with the effect `undone` is taken back, which leaves `restored`."""
    back = (replace(order, chips=-order.chips) for order in _differences(restored, undone.table, undone.record))
    gone = {id: name for id, name in undone.table.names.items() if id not in restored.names}
    new = (_naming(order, gone) for order in _netted(back, Cause.UNDO))
    return _with(tuple(_naming(order, gone) for order in shown), new, revision, seen)


def _naming(order: Order, gone: dict[int, str]) -> Order:
    names = {id: name for id, name in gone.items() if id in (order.person, order.bank)} | dict(order.unjoined)
    return replace(order, unjoined=tuple(sorted(names.items())))


def _parties(order: Order) -> _Parties:
    return order.person, order.bank, order.unjoined


def _with(shown: tuple[Order, ...], new: Iterable[Order], revision: int, seen: int) -> tuple[Order, ...]:
    """Adds the new orders. A take-back cancels the person's orders that were never shown, and replaces the rest."""
    kept, added = list(shown), []
    for order in new:
        if order.takes_back:
            earlier = [each for each in kept if _parties(each) == _parties(order)]
            kept = [each for each in kept if each not in earlier]
            unseen = [each for each in earlier if each.revision > seen]
            added += _netted([*unseen, order], order.cause) if unseen else [order]
        else:
            added.append(order)
    return (*kept, *(replace(order, revision=revision, position=n) for n, order in enumerate(added, start=1)))


def _counting_in(order: Order, busts: list[Order]) -> Order:
    """Adds to a payout order the busts that no screen showed, since their stakes were never taken."""
    chips = sum(bust.chips for bust in busts if bust.person == order.person) if order.taken_before else 0
    return replace(order, chips=order.chips + chips, taken_before=order.taken_before + chips)


def _netted(orders: Iterable[Order], cause: Cause) -> list[Order]:
    sums: Counter[_Parties] = Counter()
    for order in orders:
        sums[_parties(order)] += order.chips
    return [Order(person, bank, chips, cause, unjoined=names) for (person, bank, names), chips in sums.items() if chips]


def _differences(before: Table, after: Table, record: Record | None) -> list[Order]:
    """The orders that lead from one table's piles to the other's. Some are for no chips."""
    if not after.rules.for_chips:
        return []
    had = {person.id: person.handed for person in before.people}
    handed = {person.id: person.handed - had.get(person.id, 0) for person in after.people}
    orders = [Order(person, BOX, chips, Cause.HANDED_OUT) for person, chips in handed.items()]
    if record is None:
        was, now = _taken(before), _taken(after)
        bank = (before if before.round else after).bank
        for person in after.names:
            chips = was[person] - now[person]
            orders.append(Order(person, bank, chips, Cause.BUST if chips < 0 else Cause.NO_BUST))
    else:
        for person in record.round.players:
            orders += _for_record(before, after, record, person, handed[person])
    return orders


def _for_record(before: Table, after: Table, record: Record, person: int, handed: int) -> Iterator[Order]:
    was, now = before.person(person), after.person(person)
    moved = now.pile - was.pile - handed
    if not _is_settlement(record):
        yield Order(person, record.bank, moved, Cause.CORRECTION)
        return
    round, taken = record.round, _taken(before)[person]
    seats = (round.seats[index] for index in round.seats_of(person))
    busted = sum(seat.stake_on(hand) for seat in seats for hand in hands_that_count(round, seat) if hand.is_bust)
    won = math.floor(now.chips - handed) - math.floor(was.chips)
    # A stake taken for a bust that no longer counts comes back within the payment, which makes that a correction.
    cause = Cause.CORRECTION if taken > busted else Cause.PAYOUT
    yield Order(person, record.bank, won + taken, cause, taken_before=taken)
    yield Order(person, record.bank, moved - won, Cause.SQUARING_UP)


def _is_settlement(record: Record | None) -> bool:
    return record is not None and record.version == 0


def _taken(table: Table) -> Counter[int]:
    """By person, the stakes that have gone on busts in the round in play."""
    taken: Counter[int] = Counter()
    if table.round and table.rules.for_chips and table.round.entry is not WayOfEntry.RESULTS:
        for seat in table.round.seats:
            taken[seat.person] += seat.busted_stakes
    return taken
