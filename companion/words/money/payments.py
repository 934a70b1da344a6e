"""What is said round the list of payments, the same on the result and in the text for a chat."""

from collections.abc import Sequence

from companion.evening.money import kitty, payments
from companion.evening.money.payments import Payment
from companion.evening.records import Handover, Purpose
from companion.evening.table import Person, Table
from companion.words.amounts import written
from companion.words.language import _, ngettext
from companion.words.money import currency
from companion.words.people import isolated

# More would push the result on to a second page. Its page lists every one, away from the print.
_MOST_DEBTS_NAMED = 3


def for_a_chat(table: Table) -> list[str]:
    """A line for each payment. Empty until the table has said whether there is a kitty."""
    if kitty.answer(table) is None:
        return []
    listed, lines = payments.payments(table), []
    for handover, noted in listed:
        said = currency.payment(table.names, handover, table.unit)
        # Translators: after a sentence such as "North pays East €2.00."
        lines.append(_("%(payment)s (paid)", payment=said) if noted and not handover.is_carried else said)
    ending = [nothing_due(listed)] if all(payment.noted for payment in listed) else []
    return [*lines, *included(table), *ending]


def nothing_due(listed: Sequence[Payment]) -> str:
    if any(payment.handover.purpose is Purpose.CARRIED_ON for payment in listed):
        return _("Nothing is left to pay for this evening.")
    return _("Nobody owes anything.")


def included(table: Table) -> list[str]:
    """The debts from earlier evenings that are in the payments already."""
    debts = payments.brought_forward(table)
    if len(debts) <= _MOST_DEBTS_NAMED:
        return [currency.payment(table.names, each, table.unit) for each in debts]
    count = len(table.handovers_for(Purpose.BROUGHT_FORWARD))
    said = ngettext(
        "This evening’s payments include %(count)s debt from earlier evenings.",
        "This evening’s payments include %(count)s debts from earlier evenings.",
        count,
        count=written(count),
    )
    return [said]


def state_of_kitty(table: Table, due: Sequence[Handover]) -> str:
    amount = currency.smallest_units(kitty.cash(table), table.unit)
    if any(each.purpose is Purpose.TOP_UP for each in due):
        return _(
            "The kitty holds %(amount)s. The chips’ price has changed, so the difference is paid first.", amount=amount
        )
    return _("The kitty holds %(amount)s.", amount=amount)


def cashing_out(table: Table, person: Person, balance: int) -> str:
    """What someone who leaves now gets or owes. `balance` is what they are owed."""
    who, amount = isolated(person.name), currency.smallest_units(abs(balance), table.unit)
    if balance > 0:
        return _("Cashing out now, %(name)s gets %(amount)s.", name=who, amount=amount)
    if balance < 0:
        return _("Cashing out now, %(name)s owes %(amount)s.", name=who, amount=amount)
    return _("%(name)s owes nothing, and is owed nothing.", name=who)


def with_whom(person: Person, balance: int) -> str:
    who = isolated(person.name)
    return _("Who pays %(name)s?", name=who) if balance > 0 else _("Whom does %(name)s pay?", name=who)
