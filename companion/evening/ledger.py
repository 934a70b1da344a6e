"""Moves exact amounts between a player and the bank, and says it in whole chips."""

import math
from dataclasses import replace
from fractions import Fraction

from companion.evening.table import PayLine, Person, Record, Table
from companion.game.amounts import counted, written
from companion.game.round import Round


def book(table: Table, record: Record, person_id: int, amount: Fraction, whole: int) -> Table:
    """The player gains `amount` in the score and `whole` real chips, from whoever banked that round."""
    person = table.person(person_id)
    table = table.with_person(person_id, chips=person.chips + amount, pile=person.pile + whole)
    if not record.round.rules.dealer_banks:
        return replace(table, house=table.house - amount)
    banker = table.person(record.dealer)
    return table.with_person(banker.id, chips=banker.chips - amount, pile=banker.pile - whole)


def pay_out(table: Table, record: Record) -> tuple[Table, tuple[PayLine, ...]]:
    before, lines = table, []
    for person_id, seat, net, reason in zip(
        record.seated, record.round.seats, record.nets, record.reasons, strict=True
    ):
        person = table.person(person_id)
        owed = math.floor(person.chips) - person.pile
        table = book(table, record, person_id, net, whole_chips(person, net) + owed)
        if not table.rules.for_chips:
            lines.append(PayLine(_points_order(person, net), reason, _sign(net)))
            continue
        lines.append(_chips_line(person, net, seat.busted_stakes, reason))
        if owed:
            lines.append(PayLine(_pay_or_take(person, owed), "squaring up from dealing", _sign(owed)))
    people = tuple(
        replace(new, change=new.chips - old.chips) for old, new in zip(before.people, table.people, strict=True)
    )
    return replace(table, people=people), tuple(lines)


def busts_handed_back(before: Round | None, after: Round | None) -> tuple[PayLine, ...]:
    """Stakes that were taken on a bust which an undo, a mended card or a misdeal has since removed."""
    if before is None or not before.rules.for_chips:
        return ()
    still_taken = [seat.busted_stakes for seat in after.seats] if after else [0] * len(before.seats)
    return tuple(
        PayLine(f"Give {seat.name} back {seat.busted_stakes - taken:,}", "taken on a bust", 1)
        for seat, taken in zip(before.seats, still_taken, strict=False)
        if seat.busted_stakes > taken
    )


def whole_chips(person: Person, amount: Fraction) -> int:
    """How far the amount moves the person's total, rounded down before and after."""
    return math.floor(person.chips + amount) - math.floor(person.chips)


def carried(person: Person, amount: Fraction) -> str:
    before, after = person.chips % 1, (person.chips + amount) % 1
    if before == after:
        return ""
    return f", {written(after)} carried" if after else f", with the {written(before)} carried before"


def _chips_line(person: Person, net: Fraction, already_taken: int, reason: str) -> PayLine:
    now = whole_chips(person, net) + already_taken
    if now:
        order = _pay_or_take(person, now)
        reason += f"; {already_taken:,} already taken" if already_taken else ""
    elif already_taken:
        order = f"{already_taken:,} already taken from {person.name}"
    else:
        order = f"{person.name} keeps the stake"
    return PayLine(order + carried(person, net), reason, _sign(net))


def _pay_or_take(person: Person, whole: int) -> str:
    return f"Pay {person.name} {whole:,}" if whole > 0 else f"Take {-whole:,} from {person.name}"


def _points_order(person: Person, net: Fraction) -> str:
    if not net:
        return f"{person.name} stays level"
    return f"{person.name} {'wins' if net > 0 else 'loses'} {counted(abs(net), 'point')}"


def _sign(amount: Fraction | int) -> int:
    return (amount > 0) - (amount < 0)
