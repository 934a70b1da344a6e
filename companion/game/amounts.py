"""Exact chip amounts, written for people and for JSON."""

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


def written(amount: Fraction | int) -> str:
    """4, 4½, ½, −3.6 or 1,200."""
    sign = "−" if amount < 0 else ""
    size = abs(Fraction(amount))
    if size.denominator == 2:
        return f"{sign}{int(size):,}½" if size > 1 else f"{sign}½"
    return f"{sign}{as_decimal(size):,}"


def signed(amount: Fraction | int) -> str:
    return f"+{written(amount)}" if amount > 0 else written(amount)


def counted(amount: Fraction | int, noun: str) -> str:
    """1 chip, ½ chip, 2 chips."""
    return f"{written(amount)} {noun}{'' if 0 < abs(Fraction(amount)) <= 1 else 's'}"
