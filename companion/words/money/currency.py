"""Money, as the language writes it."""

import re
import unicodedata
from decimal import Decimal
from functools import cache

from babel.core import get_global
from babel.numbers import format_currency, get_currency_name, get_territory_currencies

from companion.evening.money import nets
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Handover, Purpose, Unit
from companion.evening.table import Table
from companion.game.refusal import Faults
from companion.game.rules import Rules
from companion.words import language
from companion.words.amounts import chips
from companion.words.language import N_, _
from companion.words.people import Names, name

SENTENCES: dict[Faults, str] = {
    MoneyFault.UNKNOWN_CURRENCY: N_("%(given)s is not a currency. Give its three-letter code, such as EUR or USD."),
    MoneyFault.TOO_PRECISE: N_("That is too precise: an amount in %(currency)s has %(places)s decimals at most."),
    MoneyFault.WHOLE_AMOUNTS_ONLY: N_("That is too precise: an amount in %(currency)s is a whole number."),
    MoneyFault.TOO_LARGE: N_("That is too large: the most is %(most)s %(currency)s."),
    MoneyFault.CURRENCY_IS_FIXED: N_(
        "Payments or debts in %(currency)s are noted in this evening, so it stays a game for money in that currency."
    ),
    MoneyFault.NO_LONGER_DUE: N_("The amounts have changed since that was shown, so nothing was ticked."),
    MoneyFault.KITTY_IS_IN_USE: N_("Payments with the kitty are ticked. Untick them first."),
    MoneyFault.NOT_A_PART: N_("Part of a payment is more than nothing, and no more than the whole of it."),
    MoneyFault.DEBT_HAS_MOVED: N_(
        "Undo stops here, where a debt moved between two evenings. Earlier rounds can be corrected from the history."
    ),
}


def amount(value: Decimal, currency: str) -> str:
    # An evening's unit can be smaller than today's Babel has it, and then nothing is rounded away.
    return format_currency(value, currency, locale=language.code(), decimal_quantization=False).replace("-", "−")


def as_decimal(units: int, unit: Unit) -> Decimal:
    return Decimal(units).scaleb(-unit.decimals)


def smallest_units(units: int, unit: Unit) -> str:
    return amount(as_decimal(units, unit), unit.currency)


def signed(units: int, unit: Unit) -> str:
    return ("+" if units > 0 else "") + smallest_units(units, unit)


def cost(table: Table, count: int) -> str:
    return smallest_units(nets.cost(table, count), table.unit)


def price(rules: Rules) -> str:
    # Translators: as in "50 chips for €10.00".
    return _("%(chips)s for %(amount)s", chips=chips(rules.starting_chips), amount=amount(rules.buy_in, rules.currency))


def payment(names: Names, handover: Handover, unit: Unit) -> str:
    # The history can tell of a payment that was withdrawn before the evening changed its currency.
    unit = unit if unit.currency == handover.currency else nets.unit_today(handover.currency)
    payer, payee = (name(names, id or 0) for id in (handover.payer, handover.payee))
    values = {"payer": payer, "payee": payee, "amount": smallest_units(handover.amount, unit)}
    if handover.purpose is Purpose.BROUGHT_FORWARD:
        return _("This evening’s payments include the %(amount)s that %(payer)s owed %(payee)s from before.", **values)
    if handover.purpose is Purpose.CARRIED_ON:
        return _("The %(amount)s from %(payer)s to %(payee)s has moved to a later evening.", **values)
    if handover.purpose is Purpose.TOP_UP and handover.payer is None:
        return _("%(payee)s takes %(amount)s back from the kitty, for the new price.", **values)
    if handover.purpose is Purpose.TOP_UP:
        return _("%(payer)s puts %(amount)s more into the kitty, for the new price.", **values)
    if handover.payer is None:
        return _("%(payee)s takes %(amount)s from the kitty.", **values)
    if handover.payee is None:
        return _("%(payer)s puts %(amount)s into the kitty.", **values)
    return _("%(payer)s pays %(payee)s %(amount)s.", **values)


def no_longer_due() -> str:
    return _(SENTENCES[MoneyFault.NO_LONGER_DUE])


def currencies() -> list[tuple[str, str]]:
    """The code and the name of each that is legal tender somewhere, in the order of their names."""
    named = ((code, get_currency_name(code, locale=language.code())) for code in _in_use())
    return sorted(named, key=lambda each: unicodedata.normalize("NFKD", each[1]).casefold())


@cache
def _in_use() -> frozenset[str]:
    return frozenset(code for land in get_global("territory_currencies") for code in get_territory_currencies(land))


def suggested_currency(accept_language: str | None) -> str:
    """The currency of the country that goes with the browser's first language, or is likeliest for it."""
    tags = re.findall(r"\b([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?\b", (accept_language or "").lower())
    first = tags[0][0] if tags else "en"
    lands = [land.upper() for spoken, land in tags if spoken == first and land]
    lands.append(get_global("likely_subtags").get(first, "").rpartition("_")[2])
    return next((code for land in lands for code in get_territory_currencies(land)), Rules().currency)
