"""Exact amounts."""

from decimal import Decimal
from fractions import Fraction

ZERO = Fraction(0)
HALF = Fraction(1, 2)
LARGEST_NUMBER = 1_000_000


def as_decimal(amount: Fraction | int) -> Decimal:
    """Exact, because the game makes only halves and fifths."""
    return Decimal(amount.numerator) / amount.denominator


def as_json_number(amount: Fraction) -> int | float:
    return amount.numerator if amount.denominator == 1 else float(amount)
