"""The kitty: whether there is one, and what each person has paid into it.

Paying for chips is not noted. With a kitty, everyone has paid for theirs at the price in force when they got them.
"""

from dataclasses import replace

from companion.evening.money import nets
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Handover, Purpose
from companion.evening.table import Table
from companion.game.refusal import Refused


def answer(table: Table) -> bool | None:
    """Whether there is a kitty, or None if the table has not said. A first payment says it too."""
    if any(each.is_with_kitty for each in table.handovers):
        return True
    if table.kitty is None and any(each.purpose is not Purpose.BROUGHT_FORWARD for each in table.handovers):
        return False
    return table.kitty


def answered(table: Table, kitty: bool) -> Table:
    if not kitty and any(each.is_with_kitty for each in table.handovers):
        raise Refused(MoneyFault.KITTY_IS_IN_USE)
    return replace(table, kitty=kitty)


def paid_in(table: Table) -> dict[int, int]:
    """What each person paid for their chips when they got them."""
    more = dict(table.repriced)
    return {person.id: nets.cost(table, person.handed) - more.get(person.id, 0) for person in table.people}


def cash(table: Table) -> int:
    """What the kitty holds now."""
    moved = (each.amount * ((each.payee is None) - (each.payer is None)) for each in table.handovers)
    return sum(paid_in(table).values()) + sum(moved)


def top_ups(table: Table) -> dict[int, int]:
    """What each person has still to pay in because the price changed, or to take out if it is negative.

    Someone who has settled with the kitty already has none: their difference is part of one last payment.
    """
    more = dict(table.repriced)
    due = {person.id: more.get(person.id, 0) for person in table.people}
    for person in due:
        own = [each for each in table.handovers if {each.payer, each.payee} == {person, None}]
        settled = any(each.purpose is not Purpose.TOP_UP for each in own)
        due[person] = 0 if settled else due[person] - sum(map(_paid_in_by, own))
    return due


def after_new_rules(before: Table, table: Table) -> Table:
    """Notes what the new rules add to the cost of each person's chips, since the cash stays as it was paid."""
    old, new = before.rules, table.rules
    if not (old.for_money and new.for_money and old.currency == new.currency):
        return replace(table, repriced=())
    paid = paid_in(before)
    more = ((person.id, nets.cost(table, person.handed) - paid[person.id]) for person in table.people)
    return replace(table, repriced=tuple(sorted(each for each in more if each[1])))


def _paid_in_by(handover: Handover) -> int:
    return handover.amount if handover.payee is None else -handover.amount
