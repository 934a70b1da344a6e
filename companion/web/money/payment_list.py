"""The result's list of who pays whom, and what can be done with it."""

from typing import NamedTuple

from companion.evening.money import kitty, payments
from companion.evening.money.payments import Payment
from companion.evening.records import Handover
from companion.evening.table import Table


class PaymentList(NamedTuple):
    kitty: bool | None  # None until the table has said
    payments: list[Payment]
    due: list[Handover]
    may_change_kitty: bool


def payment_list(table: Table) -> PaymentList | None:
    """None in an evening without money."""
    if not table.rules.for_money:
        return None
    listed = payments.payments(table)
    due = [handover for handover, noted in listed if not noted]
    return PaymentList(kitty.answer(table), listed, due, not any(each.is_with_kitty for each in table.handovers))
