from fractions import Fraction

import pytest

from companion.game.amounts import as_json_number
from companion.words.amounts import chips, signed, written


@pytest.mark.parametrize(
    ("amount", "words"),
    [("0", "0"), ("1/2", "½"), ("-1/2", "−½"), ("9/2", "4½"), ("-18/5", "−3.6"), ("1200", "1,200"), ("21/10", "2.1")],
)
def test_amounts_are_written_exactly(amount, words):
    assert written(Fraction(amount)) == words


def test_only_a_gain_gets_a_plus():
    assert [signed(amount) for amount in (3, 0, -3)] == ["+3", "0", "−3"]


def test_one_chip_or_less_is_singular():
    amounts = (0, Fraction(1, 2), 1, Fraction(3, 2))
    assert [chips(amount) for amount in amounts] == ["0 chips", "½ chip", "1 chip", "1½ chips"]


def test_json_numbers_have_no_needless_point():
    assert [repr(as_json_number(Fraction(amount))) for amount in ("4", "9/2", "18/5")] == ["4", "4.5", "3.6"]
