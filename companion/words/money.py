"""Money, as the language writes it and as people type it. Babel is slow to load, so each function asks for it."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import cache

from companion.evening import money
from companion.evening.money import MoneyFault
from companion.evening.names import tidy
from companion.evening.records import Handover, Purpose
from companion.game.refusal import Faults, Refused
from companion.game.rules import Rules
from companion.words import language
from companion.words.amounts import chips, written
from companion.words.language import N_, _
from companion.words.people import Names, name, quoted
from companion.words.problem import Problem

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

_LANGUAGES = ("en", "de", "es", "fr")
_TYPED = re.compile(r"(?P<before>\D*?)(?P<number>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,][-–]?)?(?P<after>\D*)")
_NUMBER = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[.,'’ ])(?:\d{2,3}(?P=group))*\d{3})(?:(?!(?P=group))[.,](?P<part>\d+))?"
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_LONGEST_TYPED = 60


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


def read_amount(text: str, currency: str) -> Decimal:
    """Takes either decimal mark in any language, and the currency's sign, code or name on either side."""
    currency = tidy(currency).upper()
    _check(Decimal(0), currency)
    text = tidy(unicodedata.normalize("NFKC", text))
    typed = _TYPED.fullmatch(text) if len(text) <= _LONGEST_TYPED else None
    if typed and re.search("[-−–]", typed["before"] + typed["after"]):
        raise Problem(_("An amount cannot be negative."), "buy_in")
    value = _number(typed["number"], currency) if typed else None
    if not typed or value is None or not {_bare(typed["before"]), _bare(typed["after"])} <= _signs(currency):
        example = smallest_units(750, currency)
        said = _(
            "%(given)s is not an amount in %(currency)s. Write it like %(example)s.",
            given=quoted(text),
            currency=currency,
            example=example,
        )
        raise Problem(said, "buy_in")
    _check(value, currency)
    return Decimal(f"{value.normalize():f}")


def _check(value: Decimal, currency: str) -> None:
    try:
        money.check_amount(Fraction(value), currency)
    except Refused as refusal:
        raise _problem(refusal) from None


def _problem(refusal: Refused) -> Problem:
    facts = {key: written(fact) if isinstance(fact, int) else fact for key, fact in refusal.facts.items()}
    if "given" in facts:
        facts["given"] = quoted(facts["given"])
    return Problem(_(SENTENCES[refusal.fault], **facts), refusal.field)


def _number(text: str, currency: str) -> Decimal | None:
    from babel.numbers import get_decimal_symbol

    if unclear := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        if money.decimals(currency) >= 3:
            return Decimal(text.replace(",", "."))
        if unclear[1] != get_decimal_symbol(language.code()):
            return Decimal(text.replace(unclear[1], ""))
        # Even 1.000 is refused as too precise: it may well have been meant as a thousand.
        raise _problem(money.too_precise(currency))
    parts = _NUMBER.fullmatch(text)
    return Decimal("{}.{}".format(re.sub(r"\D", "", parts["whole"]), parts["part"] or 0)) if parts else None


def _bare(sign: str) -> str:
    return re.sub(r"[\s.+]", "", unicodedata.normalize("NFKC", sign)).casefold()


@cache
def _signs(currency: str) -> frozenset[str]:
    """All that may stand beside an amount: "CAD", "CA$", "$", "dollars"."""
    from babel.core import get_global
    from babel.localedata import exists
    from babel.numbers import get_currency_name, get_currency_symbol

    # A code begins with its country's, whose own language has the sign that people use there.
    language_there, *_rest = get_global("likely_subtags").get(f"und_{currency[:2]}", "en").split("_")
    locales = [*_LANGUAGES, *filter(exists, [f"{language_there}_{currency[:2]}"])]
    symbols = [get_currency_symbol(currency, locale) for locale in locales]
    names = [get_currency_name(currency, count, locale) for locale in locales for count in (1, 2)]
    short = [re.sub("[A-Z]", "", symbol) for symbol in symbols] + " ".join(names).split()
    return frozenset(map(_bare, ["", currency, *symbols, *names, *short]))
