"""Money, as the language writes it and as people type it. Babel is slow to load, so each function asks for it."""

import re
import unicodedata
from decimal import Decimal
from functools import cache

from companion.evening import money
from companion.evening.money import MoneyFault
from companion.evening.records import Handover, Purpose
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
    MoneyFault.DEBT_HAS_MOVED: N_(
        "Undo stops here, where a debt moved between two evenings. Earlier rounds can be corrected from the history."
    ),
}


def amount(value: Decimal, currency: str) -> str:
    from babel.numbers import format_currency

    return format_currency(value, currency, locale=language.code()).replace("-", "−")


def as_decimal(units: int, currency: str) -> Decimal:
    return Decimal(units).scaleb(-money.decimals(currency))


def smallest_units(units: int, currency: str) -> str:
    return amount(as_decimal(units, currency), currency)


def signed(units: int, currency: str) -> str:
    return ("+" if units > 0 else "") + smallest_units(units, currency)


def cost(rules: Rules, count: int) -> str:
    return smallest_units(money.cost(rules, count), rules.currency)


def price(rules: Rules, count: int) -> str:
    # Translators: as in "50 chips for €10.00".
    return _("%(chips)s for %(amount)s", chips=chips(count), amount=cost(rules, count))


def payment(names: Names, handover: Handover) -> str:
    payer, payee = (name(names, id or 0) for id in (handover.payer, handover.payee))
    values = {"payer": payer, "payee": payee, "amount": smallest_units(handover.amount, handover.currency)}
    if handover.purpose is Purpose.BROUGHT_FORWARD:
        return _("%(payer)s owes %(payee)s %(amount)s from an earlier evening.", **values)
    if handover.purpose is Purpose.CARRIED_ON:
        return _("The %(amount)s that %(payer)s owes %(payee)s is carried to a later evening.", **values)
    if handover.payer is None:
        return _("%(payee)s takes %(amount)s from the kitty.", **values)
    if handover.payee is None:
        return _("%(payer)s puts %(amount)s into the kitty.", **values)
    return _("%(payer)s pays %(payee)s %(amount)s.", **values)


def no_longer_due() -> str:
    return _(SENTENCES[MoneyFault.NO_LONGER_DUE])


def currencies() -> list[tuple[str, str]]:
    """The code and the name of each that is legal tender somewhere, in the order of their names."""
    from babel.numbers import get_currency_name

    named = ((code, get_currency_name(code, locale=language.code())) for code in _in_use())
    return sorted(named, key=lambda each: unicodedata.normalize("NFKD", each[1]).casefold())


@cache
def _in_use() -> frozenset[str]:
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    return frozenset(code for land in get_global("territory_currencies") for code in get_territory_currencies(land))


def suggested_currency(accept_language: str | None) -> str:
    """By the browser's first language: the country given with it, or else the likeliest for it."""
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    tags = re.findall(r"\b([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?\b", (accept_language or "").lower())
    first = tags[0][0] if tags else "en"
    lands = [land.upper() for spoken, land in tags if spoken == first and land]
    lands.append(get_global("likely_subtags").get(first, "").rpartition("_")[2])
    return next((code for land in lands for code in get_territory_currencies(land)), Rules().currency)
