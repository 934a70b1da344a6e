"""What a seat's panel says and offers to someone who may cash out now."""

from typing import NamedTuple

from companion.evening.money import kitty, payments
from companion.evening.money.payments import CashOut
from companion.evening.records import Handover
from companion.evening.table import Person, Presence, Table
from companion.game.moves import WayOfEntry
from companion.words.money import payments as words


class Leaving(NamedTuple):
    ways: CashOut
    balance: str
    question: str
    others: list[tuple[Handover, str]]  # each payment with another person, and that person's name
    pile_to_count: int | None  # what the books make their pile, if it has to be counted first
    kitty_is_unknown: bool
    leaves_play: bool
    may_change: bool


def leaving(table: Table, person: Person) -> Leaving | None:
    """None in an evening without money."""
    if not table.rules.for_money:
        return None
    ways = payments.cash_out(table, person.id)
    return Leaving(
        ways,
        words.cashing_out(table, person, ways.balance),
        words.with_whom(person, ways.balance),
        [(each, table.names[(each.payer if ways.balance > 0 else each.payee) or 0]) for each in ways.with_people],
        pile_to_count=max(person.pile, 0) if table.entry is WayOfEntry.NONE else None,
        kitty_is_unknown=kitty.answer(table) is None,
        leaves_play=bool(ways.with_people or ways.with_kitty) and person.presence is not Presence.LEFT,
        may_change=table.house_shares is None and not table.rules.dealer_banks,
    )
