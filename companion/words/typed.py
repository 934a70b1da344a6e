"""Typed piles, results and amounts of money: each is read by `game.amounts`, or refused with its cause."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache

from babel.core import get_global
from babel.localedata import exists
from babel.numbers import get_currency_name, get_currency_symbol, get_decimal_symbol

from companion.evening.chips.piles import LARGEST_PILE
from companion.evening.money import nets
from companion.evening.names import tidy
from companion.game.amounts import LARGEST_NUMBER, LONGEST_TYPED, plain, read_number, read_whole, unclear_mark
from companion.game.refusal import Refused
from companion.words import language, refusals
from companion.words.amounts import written
from companion.words.language import _
from companion.words.money.currency import smallest_units
from companion.words.people import quoted
from companion.words.problem import Problem

_LANGUAGES = ("en", "de", "es", "fr")
_LARGEST_RESULT = 10**8
_AMOUNT = re.compile(r"(?P<before>\D*?)(?P<number>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-?)?(?P<after>\D*)")


def read_pile(text: str) -> int:
    if not tidy(text):
        raise Problem(_("Type the number of chips, or 0 for an empty pile."))
    return _chips(text, 0, LARGEST_PILE)


def read_colour_value(text: str) -> int:
    return _chips(text, 1, LARGEST_NUMBER)


def _chips(text: str, lowest: int, highest: int) -> int:
    chips = read_whole(text)
    if chips is None or not lowest <= chips <= highest:
        most = written(highest)
        raise Problem(_("Give a whole number of chips from %(lowest)s to %(highest)s.", lowest=lowest, highest=most))
    return chips


def read_tenths(text: str) -> int:
    """A round's result in tenths of a chip, from such as 3, −2, 4½, 4,5 or 1,200."""
    value = read_number(text, thousands=_thousands_mark())
    if value is None or abs(value) >= _LARGEST_RESULT or (tenths := Fraction(value) * 10).denominator > 1:
        raise Problem(_("%(given)s is not a result. Write it as 3, -2 or 4.5.", given=quoted(text)))
    return int(tenths)


def read_amount(text: str, currency: str) -> Decimal:
    """An amount of money, with either decimal mark, and the currency's sign, code or name on either side."""
    currency = tidy(currency).upper()
    try:
        nets.check_amount(Fraction(0), currency)
        value = _amount(_digits_of(text, currency), currency)
        if value is None:
            raise _not_an_amount(text, currency)
        nets.check_amount(Fraction(value), currency)
    except Refused as refusal:
        raise Problem(refusals.say(refusal), refusal.field) from None
    return Decimal(f"{value.normalize():f}")


def _digits_of(text: str, currency: str) -> str:
    """The number without the currency's signs."""
    typed = _AMOUNT.fullmatch(plain(text)) if len(text.strip()) <= LONGEST_TYPED else None
    if not typed:
        raise _not_an_amount(text, currency)
    before, number, after = typed.groups()
    if "-" in before + after:
        raise Problem(_("An amount cannot be negative."), "buy_in")
    if number[0] == "." and before and not before.endswith((" ", "+", "$", "€", "£")):
        # In kr.50 and S/.10 the stop ends the sign. In USD.50 it may be either that or a decimal point.
        if not (before.endswith("/") or f"{before}.".casefold() in _signs(currency)):
            raise _not_an_amount(text, currency)
        before, number = f"{before}.", number[1:]
    stray_stop = re.search(r"(^|[ +.$€£])\.", before)
    if stray_stop or not {_bare(before), _bare(after)} <= set(map(_bare, _signs(currency))):
        raise _not_an_amount(text, currency)
    return number


def _amount(number: str, currency: str) -> Decimal | None:
    if nets.decimals(currency) >= 3:
        return read_number(number, decimals=".,")
    if unclear_mark(number) not in (None, _thousands_mark()):
        # Even 1.000 is refused as too precise: it may well have been meant as a thousand.
        raise nets.too_precise(currency)
    return read_number(number, thousands=_thousands_mark())


def _thousands_mark() -> str:
    """Whichever of the comma and the stop is not the language's decimal mark."""
    return "." if get_decimal_symbol(language.code()) == "," else ","


def _not_an_amount(text: str, currency: str) -> Problem:
    said = _(
        "%(given)s is not an amount in %(currency)s. Write it like %(example)s.",
        given=quoted(tidy(text)),
        currency=currency,
        example=smallest_units(750, nets.unit_today(currency)),
    )
    return Problem(said, "buy_in")


def _bare(sign: str) -> str:
    return re.sub(r"[\s.+]", "", sign).casefold()


@cache
def _signs(currency: str) -> frozenset[str]:
    """All that may stand beside an amount: "cad", "ca$", "$", "dollars"."""
    # A code begins with its country's, whose own language has the sign that people use there.
    language_there, *_rest = get_global("likely_subtags").get(f"und_{currency[:2]}", "en").split("_")
    locales = [*_LANGUAGES, *filter(exists, [f"{language_there}_{currency[:2]}"])]
    symbols = [get_currency_symbol(currency, locale) for locale in locales]
    names = [get_currency_name(currency, count, locale) for locale in locales for count in (1, 2)]
    short = [re.sub("[A-Z]", "", symbol) for symbol in symbols] + " ".join(names).split()
    return frozenset(plain(sign).casefold() for sign in ["", currency, *symbols, *names, *short])
