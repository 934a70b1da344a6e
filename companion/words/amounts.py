"""Numbers, times and lists, as the language writes them."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from companion.game.amounts import as_decimal
from companion.game.rules import Rules
from companion.words import language
from companion.words.language import ngettext, pgettext


def written(amount: Fraction | int) -> str:
    """An amount as text, such as 4, 4½, ½, −3.6 or 1,200."""
    sign = "−" if amount < 0 else ""
    size = abs(Fraction(amount))
    if size.denominator == 2:
        return f"{sign}{number(int(size))}½" if size > 1 else f"{sign}½"
    return sign + number(as_decimal(size))


def signed(amount: Fraction | int) -> str:
    return f"+{written(amount)}" if amount > 0 else written(amount)


def number(value: Decimal | int, places: int | None = None) -> str:
    """A number as the language writes it, with exactly that many decimal places if given."""
    return _number(value, places, language.code())


def about(amount: float, places: int = 2, sign: bool = False) -> str:
    """An estimate as text, rounded to that many places."""
    rounded = round(Decimal(amount), places)
    return ("−" if rounded < 0 else "+" if sign and rounded else "") + number(abs(rounded), places)


def count_for(amount: Fraction | int) -> int:
    """The whole number that chooses the plural: 1 chip, ½ chip, 1½ chips. In French, 1½ is singular too."""
    size = abs(Fraction(amount))
    if 1 < size < 2:
        from babel import Locale

        return 1 if Locale.parse(locale()).plural_form(as_decimal(size)) == "one" else 2
    return math.ceil(size)


def chips(amount: Fraction | int) -> str:
    return ngettext("%(count)s chip", "%(count)s chips", count_for(amount), count=written(amount))


def points(amount: Fraction | int) -> str:
    return ngettext("%(count)s point", "%(count)s points", count_for(amount), count=written(amount))


def score(rules: Rules, amount: Fraction | int) -> str:
    """An amount in what this game counts: chips, points or stars."""
    if rules.for_stars:
        return ngettext("%(count)s star", "%(count)s stars", count_for(amount), count=written(amount))
    return chips(amount) if rules.for_chips else points(amount)


def gains(rules: Rules, each: Iterable[Fraction]) -> list[str]:
    """What rounds added to a total: so many stars, or an amount with its sign."""
    return [score(rules, gain) if rules.for_stars else signed(gain) for gain in each]


def listed(items: Sequence[str], either: bool = False) -> str:
    from babel.lists import format_list

    return format_list(items, "or" if either else "standard", locale())


def first_few(items: Sequence[str], most: int) -> str:
    """The first `most` items with commas between them, and an ellipsis for any more."""
    return ", ".join([*items[:most], "…"] if len(items) > most else items)


def clauses(items: Iterable[str]) -> str:
    # Translators: stands between two reasons, as in "bust with 24; 19 against 18". Keep any spaces that it needs.
    return pgettext("between reasons", "; ").join(items)


def time_of_day(moment: str) -> str:
    """The time of day in an ISO time, in its own time zone."""
    from babel.dates import format_time

    return format_time(datetime.fromisoformat(moment).time(), "short", locale=locale())


def locale() -> str:
    """Babel's locale for the language. English is British: a 24-hour clock, and no comma before "and" in a list."""
    return "en_GB" if language.code() == "en" else language.code()


@lru_cache(maxsize=4096)
def _number(value: Decimal | int, places: int | None, code: str) -> str:
    if not places and value == int(value) and -1000 < value < 1000:
        return str(int(value))
    # Loaded only when needed, since it would be a tenth of a command's time.
    from babel.numbers import format_decimal

    return format_decimal(value, "#,##0." + ("####" if places is None else "0" * places), code).rstrip(".,")
