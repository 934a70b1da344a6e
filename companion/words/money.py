"""Money, as the language writes it."""

from decimal import Decimal

from babel.numbers import format_currency, get_currency_precision

from companion.words import language


def amount(value: Decimal, currency: str) -> str:
    return format_currency(value, currency, locale=language.code()).replace("-", "−")


def smallest_units(units: int, currency: str) -> str:
    return amount(Decimal(units).scaleb(-get_currency_precision(currency)), currency)
