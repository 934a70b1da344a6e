"""Who still owes what, after the money that has changed hands: by the fewest transfers, or from a kitty."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.money import kitty, nets, transfers
from companion.evening.money.nets import MoneyFault
from companion.evening.money.transfers import Transfer
from companion.evening.records import Handover, Party, Purpose
from companion.evening.table import Presence, Table
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused

_AT_THE_END = (Purpose.CLOSING, Purpose.CARRIED_ON, Purpose.PART)


class Payment(NamedTuple):
    """A handover on the list of payments, and whether it is ticked."""

    handover: Handover
    noted: bool


class CashOut(NamedTuple):
    """The ways to pay, or be paid, for someone who leaves now. `balance` is what they are owed."""

    balance: int
    with_people: list[Handover]  # one for each other person, the likeliest first
    with_kitty: Handover | None
    paid: list[Handover]
    top_ups: list[Handover]  # due before anyone takes from the kitty


def _noted(table: Table) -> list[Handover]:
    """The noted handovers that are in the evening's currency."""
    return [handover for handover in table.handovers if handover.currency == table.rules.currency]


def balances(table: Table) -> dict[Party, int]:
    """What each person, and the kitty, is still owed. They add up to zero."""
    return _after(_opening(table), _noted(table))


def still_owed(table: Table) -> list[Handover]:
    """The payments that are still due, if the evening ended now."""
    return [handover for handover, noted in payments(table) if not noted]


def payments(table: Table) -> list[Payment]:
    """Every payment that is noted or due. Debts from earlier evenings are in the amounts, and are not listed."""
    listed = _by_kitty(table) if kitty.answer(table) else _by_transfers(table)
    return [payment for payment in listed if payment.handover.purpose is not Purpose.BROUGHT_FORWARD]


def brought_forward(table: Table) -> list[Handover]:
    """The debts from earlier evenings that the payments include, added up for each payer and payee."""
    debts = Counter[tuple[Party, Party]]()
    for each in _noted(table):
        if each.purpose is Purpose.BROUGHT_FORWARD:
            debts[each.payer, each.payee] += each.amount
    return [Handover(*pair, amount, table.rules.currency, Purpose.BROUGHT_FORWARD) for pair, amount in debts.items()]


def cash_out(table: Table, person: int) -> CashOut:
    gone = table.with_person(person, presence=Presence.LEFT)
    answer, owed = kitty.answer(table), balances(gone)
    balance = owed[person]
    if table.house_shares is None and table.entry is WayOfEntry.NONE:
        # Where the chips keep the score, the books' house pile stands for the piles that have not been counted.
        balance -= nets.nets(table)[person].share
    from_kitty = balance + kitty.top_ups(table)[person] if answer else balance + kitty.paid_in(table)[person]
    others = sorted((other.id for other in gone.seated), key=lambda id: owed[id] * balance)
    return CashOut(
        from_kitty if answer else balance,
        [_payment_of(table, person, other, balance, Purpose.CASH_OUT) for other in others if balance and not answer],
        _payment_of(table, person, None, from_kitty, Purpose.CASH_OUT) if from_kitty and answer is not False else None,
        [each for each in _noted(table) if each.purpose is Purpose.CASH_OUT and person in (each.payer, each.payee)],
        _top_ups(table) if answer else [],
    )


def leave(table: Table, person: int, handover: Handover) -> list[do.Action]:
    """Takes the person out of play and notes their cash-out, in that order, so that no Undo leaves them in and paid."""
    ways = cash_out(table, person)
    if not table.rules.for_money or handover not in (*ways.with_people, ways.with_kitty):
        _check_noted(table, [handover])
        return []
    # The last one at the table has nobody to pass the deal to, and nobody to play against.
    stays = table.person(person).presence is Presence.LEFT or (person == table.dealer.id and not table.opponents)
    return [*([] if stays else [do.SetPresence(person, Presence.LEFT)]), do.NoteHandovers((handover,))]


def tick(table: Table, *shown: Handover) -> do.NoteHandovers | None:
    """Notes these as paid, but for any that someone has ticked already. One that is not due as shown is refused."""
    due = still_owed(table) if table.rules.for_money else []
    _check_noted(table, [each for each in shown if each not in due])
    paid = tuple(each for each in due if each in shown)
    return do.NoteHandovers(paid) if paid else None


def pay_part(table: Table, handover: Handover, amount: int) -> do.NoteHandovers:
    """Notes some of a payment that is due. The rest stays due between the same two."""
    if not table.rules.for_money or handover not in still_owed(table):
        raise Refused(MoneyFault.NO_LONGER_DUE)
    if not 0 < amount <= handover.amount:
        raise Refused(MoneyFault.NOT_A_PART, "amount")
    is_part = amount < handover.amount and handover.purpose is Purpose.CLOSING
    return do.NoteHandovers((replace(handover, amount=amount, purpose=Purpose.PART if is_part else handover.purpose),))


def untick(table: Table, handover: Handover, times: int) -> do.WithdrawHandover | None:
    """Withdraws a payment if it is still noted as many `times` as when shown, so a repeat withdraws no other."""
    if handover.is_carried:
        raise Refused(MoneyFault.NO_LONGER_DUE)
    return do.WithdrawHandover(handover) if table.handovers.count(handover) >= max(times, 1) else None


def _check_noted(table: Table, handovers: Iterable[Handover]) -> None:
    if any(each not in table.handovers for each in handovers):
        raise Refused(MoneyFault.NO_LONGER_DUE)


def _by_transfers(table: Table) -> list[Payment]:
    """The payments by the fewest transfers. Ticking one, or part of one, leaves the rest unchanged."""
    opening = _opening(table)
    earlier = [each for each in _noted(table) if each.purpose not in _AT_THE_END]
    closing = [each for each in _noted(table) if each.purpose in _AT_THE_END]
    while (planned := _along(table, transfers.fewest(_after(opening, earlier)), closing)) is None:
        # The totals have changed since the oldest tick, so the plan starts from after it.
        earlier.append(closing.pop(0))
    return [*(Payment(handover, True) for handover in earlier), *planned]


def _along(table: Table, plan: Sequence[Transfer], noted: Sequence[Handover]) -> list[Payment] | None:
    """Each transfer as what has been paid of it and what is left, or None if the noted payments follow another plan."""
    lines = []
    for payer, payee, amount in plan:
        own = [each for each in noted if (each.payer, each.payee) == (payer, payee)]
        left, last_ticks = amount - sum(each.amount for each in own), sum(e.purpose is not Purpose.PART for e in own)
        if left < 0 or last_ticks > (left == 0):
            return None
        lines += [Payment(each, True) for each in own]
        if left:
            lines.append(Payment(Handover(payer, payee, left, table.rules.currency, Purpose.CLOSING), False))
    return lines if sum(line.noted for line in lines) == len(noted) else None


def _by_kitty(table: Table) -> list[Payment]:
    """The payments with the kitty, person by person. All that goes in is listed before anything that comes out."""
    owed, top_ups = balances(table), kitty.top_ups(table)
    place = {person.id: place for place, person in enumerate(table.people)}
    due = [_payment_of(table, id, None, owed[id] + top_ups[id], Purpose.CLOSING) for id in place]
    lines = [Payment(each, True) for each in _noted(table)]
    lines += [Payment(each, False) for each in (*_top_ups(table), *due) if each.amount]

    def order(line: Payment) -> tuple[bool, bool, bool, int]:
        each = line.handover
        person = each.payer or each.payee or 0
        return each.is_with_kitty, each.payer is None, each.purpose is not Purpose.TOP_UP, place[person]

    return sorted(lines, key=order)


def _top_ups(table: Table) -> list[Handover]:
    return [_payment_of(table, id, None, -more, Purpose.TOP_UP) for id, more in kitty.top_ups(table).items() if more]


def _opening(table: Table) -> dict[Party, int]:
    stakes = kitty.paid_in(table) if kitty.answer(table) else {}
    owed: dict[Party, int] = {id: net.total + stakes.get(id, 0) for id, net in nets.nets(table).items()}
    return owed | {None: -sum(stakes.values())}


def _after(opening: dict[Party, int], handovers: Iterable[Handover]) -> dict[Party, int]:
    owed = dict(opening)
    for handover in handovers:
        paid = -handover.amount if handover.purpose is Purpose.BROUGHT_FORWARD else handover.amount
        owed[handover.payer] += paid
        owed[handover.payee] -= paid
    return owed


def _payment_of(table: Table, person: int, other: Party, owed: int, purpose: Purpose) -> Handover:
    payer, payee = (other, person) if owed > 0 else (person, other)
    return Handover(payer, payee, abs(owed), table.rules.currency, purpose)
