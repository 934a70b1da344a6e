"""Who still owes what, after the money that has changed hands: by the fewest transfers, or from a kitty.

Paying into the kitty is not noted. Once any payment from or to it is, everyone is taken to have paid in for all the
chips that they were handed.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import money, transfers
from companion.evening.money import MoneyFault
from companion.evening.records import Handover, Purpose
from companion.evening.table import Table
from companion.evening.transfers import Party
from companion.game.moves import Entry
from companion.game.refusal import Refused

_AT_THE_END = (Purpose.CLOSING, Purpose.CARRIED_ON)
_PAID = (Purpose.CASH_OUT, Purpose.CLOSING)


class Payment(NamedTuple):
    handover: Handover
    noted: bool

    @property
    def can_tick(self) -> bool:
        """A debt that moves between evenings is noted in both, so neither can drop it alone."""
        return self.handover.purpose in _PAID


class CashOut(NamedTuple):
    """Leaving now. `balance` is what the person is owed, and each way squares it."""

    balance: int
    with_people: list[Handover]  # one for each other person, the likeliest first
    with_kitty: Handover | None
    paid: list[Handover]


def counted(table: Table) -> list[Handover]:
    return [handover for handover in table.handovers if handover.currency == table.rules.currency]


def uses_kitty(table: Table) -> bool:
    return any(map(_is_with_kitty, counted(table)))


def paid_in(table: Table) -> dict[int, int]:
    return {person.id: money.cost(table.rules, person.handed) for person in table.people}


def balances(table: Table) -> dict[Party, int]:
    """What each person, and the kitty, is still owed. They add up to zero."""
    return _after(_opening(table, uses_kitty(table)), counted(table))


def still_owed(table: Table) -> list[Handover]:
    """The payments that would settle the evening now."""
    return [handover for handover, noted in payments(table) if not noted]


def payments(table: Table) -> list[Payment]:
    """All that are noted or due, by the way of settling that the table has taken."""
    return [*between_people(table), *by_kitty(table)] if uses_kitty(table) else by_transfers(table)


def between_people(table: Table) -> list[Payment]:
    return [Payment(handover, True) for handover in counted(table) if not _is_with_kitty(handover)]


def by_transfers(table: Table) -> list[Payment]:
    """Those noted and those still due. Ticking one leaves the rest as people were told them, and in their places."""
    opening = _opening(table, uses_kitty(table))
    earlier = [each for each in counted(table) if each.purpose not in _AT_THE_END]
    closing = [each for each in counted(table) if each.purpose in _AT_THE_END]
    while True:
        plan = transfers.fewest(_after(opening, earlier))
        ticked = {transfers.Transfer(each.payer, each.payee, each.amount): each for each in closing}
        if len(ticked) == len(closing) and ticked.keys() <= set(plan):
            break
        # The totals have changed since the oldest tick, so the plan starts from after it.
        earlier.append(closing.pop(0))
    due = (Handover(*transfer, table.rules.currency, Purpose.CLOSING) for transfer in plan)
    planned = (Payment(ticked.get(key, handover), key in ticked) for key, handover in zip(plan, due, strict=True))
    return [*(Payment(handover, True) for handover in earlier), *planned]


def by_kitty(table: Table) -> list[Payment]:
    """Person by person: what they have had from the kitty, and what is still to come."""
    owed = _after(_opening(table, kitty=True), counted(table))
    lines = []
    for person in table.people:
        lines += [Payment(each, True) for each in counted(table) if {each.payer, each.payee} == {person.id, None}]
        if owed[person.id]:
            lines.append(Payment(_squaring(table, person.id, None, owed[person.id], Purpose.CLOSING), False))
    return lines


def cash_out(table: Table, person: int) -> CashOut:
    owed = balances(table)
    # Where the chips keep the score, the books' house pile stands for the piles that have not been counted.
    balance = owed[person] - (money.nets(table)[person].share if table.entry is Entry.NONE else 0)
    kitty = uses_kitty(table)
    others = sorted((other.id for other in table.seated if other.id != person), key=lambda id: owed[id] * balance)
    from_kitty = balance if kitty else balance + paid_in(table)[person]
    paid = [each for each in counted(table) if each.purpose is Purpose.CASH_OUT and person in (each.payer, each.payee)]
    offers_kitty = from_kitty and (kitty or not paid)
    return CashOut(
        balance,
        [_squaring(table, person, other, balance, Purpose.CASH_OUT) for other in others if balance and not kitty],
        _squaring(table, person, None, from_kitty, Purpose.CASH_OUT) if offers_kitty else None,
        paid,
    )


def tick(table: Table, handover: Handover) -> do.NoteHandovers | None:
    """Nothing if someone has ticked it already. A payment that is not due as shown is refused."""
    if table.rules.for_money and handover in _due(table, handover):
        return do.NoteHandovers((handover,))
    if handover in table.handovers:
        return None
    raise Refused(MoneyFault.NO_LONGER_DUE)


def untick(table: Table, handover: Handover, times: int) -> do.WithdrawHandover | None:
    """`times` is how often this same payment was noted when it was shown, so that a repeat withdraws no other."""
    if handover.purpose not in _PAID:
        raise Refused(MoneyFault.NO_LONGER_DUE)
    return do.WithdrawHandover(handover) if table.handovers.count(handover) >= max(times, 1) else None


def carried_on(handover: Handover) -> do.NoteHandovers:
    """Takes one of `still_owed` out of this evening."""
    return do.NoteHandovers((replace(handover, purpose=Purpose.CARRIED_ON),))


def _due(table: Table, like: Handover) -> list[Handover | None]:
    if like.purpose is Purpose.CASH_OUT:
        ways = [cash_out(table, person.id) for person in table.people if person.id in (like.payer, like.payee)]
        return [handover for way in ways for handover in (*way.with_people, way.with_kitty)]
    if _is_with_kitty(like):
        return [handover for handover, noted in by_kitty(table) if not noted]
    return [*still_owed(table)]


def _is_with_kitty(handover: Handover) -> bool:
    return None in (handover.payer, handover.payee)


def _opening(table: Table, kitty: bool) -> dict[Party, int]:
    stakes = paid_in(table) if kitty else {}
    owed: dict[Party, int] = {id: net.total + stakes.get(id, 0) for id, net in money.nets(table).items()}
    return owed | {None: -sum(stakes.values())}


def _after(opening: dict[Party, int], handovers: Iterable[Handover]) -> dict[Party, int]:
    owed = dict(opening)
    for handover in handovers:
        paid = -handover.amount if handover.purpose is Purpose.BROUGHT_FORWARD else handover.amount
        owed[handover.payer] += paid
        owed[handover.payee] -= paid
    return owed


def _squaring(table: Table, person: int, other: Party, owed: int, purpose: Purpose) -> Handover:
    payer, payee = (other, person) if owed > 0 else (person, other)
    return Handover(payer, payee, abs(owed), table.rules.currency, purpose)
