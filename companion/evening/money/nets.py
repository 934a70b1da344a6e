"""What the chips are worth. Every amount here is a whole number of the currency's smallest unit."""

import math
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import babel.numbers

from companion.evening.money import house_pile
from companion.evening.records import Unit
from companion.evening.table import Table
from companion.game.amounts import HALF, LARGEST_NUMBER
from companion.game.refusal import Faults, Reason, Refused
from companion.game.rules import Rules

LARGEST_BUY_IN = LARGEST_NUMBER


class MoneyFault(Faults):
    UNKNOWN_CURRENCY = Reason.BAD_INPUT
    TOO_PRECISE = Reason.BAD_INPUT
    WHOLE_AMOUNTS_ONLY = Reason.BAD_INPUT
    TOO_LARGE = Reason.BAD_INPUT
    CURRENCY_IS_FIXED = Reason.HOUSE_RULE
    NO_LONGER_DUE = Reason.OUT_OF_TURN
    KITTY_IS_IN_USE = Reason.OUT_OF_TURN
    NOT_A_PART = Reason.BAD_INPUT
    DEBT_HAS_MOVED = Reason.OUT_OF_TURN


class Net(NamedTuple):
    """What a person has won, in money. `share` is the part of `total` that comes from the house pile."""

    total: int
    share: int

    @property
    def own(self) -> int:
        return self.total - self.share


def decimals(currency: str) -> int:
    return babel.numbers.get_currency_precision(currency)


def unit_today(currency: str) -> Unit:
    """The currency's smallest unit by the installed Babel. An evening keeps its own, which never changes."""
    return Unit(currency, decimals(currency))


def in_units(amount: Decimal, unit: Unit) -> int:
    units = amount.scaleb(unit.decimals)
    if units != int(units):
        raise too_precise(unit.currency, unit.decimals)
    return int(units)


def in_todays_unit(units: int, unit: Unit) -> int:
    """The nearest amount in the unit by the installed Babel, in which evenings are added up."""
    return _nearest(units * Fraction(10) ** (decimals(unit.currency) - unit.decimals))


def decimals_for(rules: Rules) -> int:
    """The decimals that an evening stores when it takes up these rules' currency."""
    return decimals(rules.currency) if rules.for_money else 0


def check_rules(rules: Rules) -> None:
    if rules.for_money:
        check_amount(Fraction(rules.buy_in), rules.currency)


def check_amount(amount: Fraction, currency: str) -> None:
    if not babel.numbers.is_currency(currency):
        raise Refused(MoneyFault.UNKNOWN_CURRENCY, "currency", given=currency)
    if amount > LARGEST_BUY_IN:
        raise Refused(MoneyFault.TOO_LARGE, "buy_in", most=LARGEST_BUY_IN, currency=currency)
    if (amount * 10 ** decimals(currency)).denominator > 1:
        raise too_precise(currency)


def too_precise(currency: str, places: int | None = None) -> Refused:
    places = decimals(currency) if places is None else places
    fault = MoneyFault.TOO_PRECISE if places else MoneyFault.WHOLE_AMOUNTS_ONLY
    return Refused(fault, "buy_in", places=places, currency=currency)


def check_change(table: Table, rules: Rules) -> None:
    """Refuses another currency, or none, once payments are noted. A new price is allowed."""
    old = table.rules
    if old.for_money and table.handovers and not (rules.for_money and rules.currency == old.currency):
        raise Refused(MoneyFault.CURRENCY_IS_FIXED, "currency" if rules.for_money else "buy_in", currency=old.currency)


def worth(table: Table, chips: Fraction | int) -> Fraction:
    """What these chips are worth in the currency's smallest unit, unrounded."""
    return Fraction(table.rules.buy_in) * int(10**table.decimals) * chips / table.rules.starting_chips


def cost(table: Table, chips: Fraction | int) -> int:
    return _nearest(worth(table, chips))


def nets(table: Table) -> dict[int, Net]:
    """Each person's net, by id, as if the evening ended now. They add up to zero, and no payment changes them."""
    shares = house_pile.shares(table)
    own = {person.id: person.net for person in sorted(table.people, key=lambda person: person.id)}
    totals = _by_largest_remainder({id: worth(table, own[id] + shares[id]) for id in own})
    # The share shown is what the chips leave of the total, so that the two lines add up to it.
    return {id: Net(total, total - cost(table, own[id]) if shares[id] else 0) for id, total in totals.items()}


def _nearest(amount: Fraction) -> int:
    """Rounds to a whole number. A half goes away from zero, so that a gain and the same loss round alike."""
    size = math.floor(abs(amount) + HALF)
    return size if amount > 0 else -size


def _by_largest_remainder(exact: Mapping[int, Fraction]) -> dict[int, int]:
    """Rounds the amounts so that they add up to zero. Of equal remainders, the earlier goes up."""
    rounded = {key: math.floor(amount) for key, amount in exact.items()}
    missing = -sum(rounded.values())
    for key in sorted(exact, key=lambda key: rounded[key] - exact[key])[:missing]:
        rounded[key] += 1
    return rounded
