"""Exact amounts, and how they are read from typed text."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

ZERO = Fraction(0)
HALF = Fraction(1, 2)
LARGEST_NUMBER = 1_000_000
LONGEST_TYPED = 60
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?(?=[.,]?\d|½)
    (?P<whole>\d* | [1-9]\d{0,2} (?P<group>[.,'’\ ]) (?:\d{2,3}(?P=group))* \d{3})
    (?: (?!(?P=group))[.,](?P<part>\d*) | \ ?(?P<half>½) )?""",
    re.VERBOSE,
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]? ?[1-9]\d{0,2}([.,])\d{3}")


def as_decimal(amount: Fraction | int) -> Decimal:
    """The amount as a decimal, which is exact because the game makes only halves and fifths."""
    return Decimal(amount.numerator) / amount.denominator


def as_json_number(amount: Fraction) -> int | float:
    return amount.numerator if amount.denominator == 1 else float(amount)


def plain(text: str) -> str:
    """The text with ordinary digits, minus signs and spaces. A fraction or a raised digit stays what it is."""
    kept = (letter for letter in text if unicodedata.category(letter) != "Cf")
    letters = (each if unicodedata.category(each) == "No" else unicodedata.normalize("NFKC", each) for each in kept)
    digits = "".join(str(unicodedata.decimal(letter, letter)) for letter in "".join(letters))
    return " ".join(re.sub("[−–]", "-", digits).split())


def unclear_mark(text: str) -> str | None:
    """The mark in a number such as 1,250 or 1.250, which could set off thousands or decimals."""
    found = _THOUSANDS_OR_DECIMALS.fullmatch(plain(text))
    return found[1] if found else None


def read_number(text: str, thousands: str = "", decimals: str = "") -> Decimal | None:
    """The number, with either decimal mark and any usual grouping, or None if it cannot be read for certain.

    An unclear mark is read only if it is among `thousands` or `decimals`.
    """
    if len(text.strip()) > LONGEST_TYPED:
        return None
    text = plain(text)
    if mark := unclear_mark(text):
        if mark in thousands:
            text = text.replace(mark, "")
        elif mark not in decimals:
            return None
    found = _NUMBER.fullmatch(text)
    if not found:
        return None
    whole, part = re.sub(r"\D", "", found["whole"]), "5" if found["half"] else found["part"]
    return Decimal(f"{found['sign']}{whole or 0}.{part or ''}")


def read_whole(text: str) -> int | None:
    """A whole number from 0 up, or None. It has no decimals, so 1,000 and 1.000 are both a thousand."""
    value = read_number(text, thousands=".,")
    return int(value) if value is not None and value >= 0 and value.as_tuple().exponent == 0 else None
