from decimal import Decimal
from gettext import NullTranslations

import pytest

from companion.evening.money.nets import unit_today
from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.words import language
from companion.words.money import currency as currency_words
from companion.words.problem import Problem
from companion.words.typed import read_amount, read_pile, read_tenths


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use()


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
@pytest.mark.parametrize(
    ("text", "currency", "value"),
    [
        *((text, "EUR", "7.5") for text in ("7,50", "7.5", " 7.50 € ", "\ufeff7,5\r\n", "７．５", "EUR7.5")),
        *((text, "EUR", "10") for text in ("€10", "10 EUR", "10eur", "10 Euros", "10,-", "10.", "+10")),
        *((text, "EUR", "1000.5") for text in ("1.000,50", "1,000.50", "1\u202f000,5", "1'000.50")),
        (",5", "EUR", "0.5"),
        ("0,500", "EUR", "0.5"),
        ("0", "EUR", "0"),
        ("1.000.000", "EUR", "1000000"),
        ("$5", "CAD", "5"),
        ("20 zł", "PLN", "20"),
        ("50 kr.", "DKK", "50"),
        *((text, "DKK", "50") for text in ("kr.50", "Kr.50,00", "kr. 50", "kr.50,-")),
        ("kr.1.000,50", "DKK", "1000.5"),
        ("kr.,50", "DKK", "0.5"),
        *((text, "PEN", "10") for text in ("S/.10", "S/10", "s/. 10.00")),
        ("B/.10", "PAB", "10"),
        ("$.50", "USD", "0.5"),
        ("١٢", "EGP", "12"),
        ("1,00,000", "INR", "100000"),
        ("¥500", "jpy", "500"),
        ("1,250", "KWD", "1.25"),
        ("1.250", "KWD", "1.25"),
    ],
)
def test_amounts_are_read_as_people_type_them(code, text, currency, value):
    language.use(code, NullTranslations())
    assert str(read_amount(text, currency)) == value


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("currency", ["EUR", "USD", "JPY", "KWD", "CHF", "GBP", "XOF"])
def test_what_is_written_can_be_read_back(code, currency):
    language.use(code, NullTranslations())
    for units in (1, 750, 1000, 123456):
        unit = unit_today(currency)
        assert read_amount(currency_words.smallest_units(units, unit), currency) == currency_words.as_decimal(
            units, unit
        )


@pytest.mark.parametrize(("code", "thousand", "refused"), [("en", "1,000", "1.000"), ("de", "1.000", "1,000")])
def test_the_language_says_which_mark_makes_a_thousand(code, thousand, refused):
    language.use(code, NullTranslations())
    assert read_amount(thousand, "EUR") == Decimal(1000)
    with pytest.raises(Problem, match="too precise"):
        read_amount(refused, "EUR")


@pytest.mark.parametrize(
    ("text", "currency", "cause"),
    [
        *((text, "EUR", "negative") for text in ("-5", "−€5", "€-5")),
        ("7.505", "EUR", "2 decimals at most"),
        ("1.2345", "KWD", "3 decimals at most"),
        ("7,5", "JPY", "whole number"),
        ("1000000.01", "EUR", "too large"),
        ("9" * 50, "EUR", "too large"),
        *((text, "EUR", "not an amount in EUR") for text in ("", "ten", "$10", "1e3", "1,2,3", "7 50", "10k", "NaN")),
        *((text, "EUR", "not an amount in EUR") for text in ("EUR.50", ". 50", "..50", "€. 50", "5²", "4½")),
        ("kr.50", "SEK", "not an amount in SEK"),
        ("₹.50", "INR", "not an amount in INR"),
        ("10", "EUO", "not a currency"),
    ],
)
def test_a_bad_amount_is_told_its_cause(text, currency, cause):
    with pytest.raises(Problem, match=cause):
        read_amount(text, currency)


@pytest.mark.parametrize(
    ("header", "currency"),
    [
        ("de-CH,de;q=0.9", "CHF"),
        ("en-GB,en-US;q=0.8", "GBP"),
        ("fr,en-US;q=0.5", "EUR"),
        ("fr,fr-CA;q=0.5", "CAD"),
        ("zh-Hant-TW", "TWD"),
        ("ja", "JPY"),
        ("*", "USD"),
        (None, "USD"),
    ],
)
def test_the_browsers_currency_is_suggested(header, currency):
    assert currency_words.suggested_currency(header) == currency


def test_the_currencies_offered_are_those_in_use():
    offered = dict(currency_words.currencies())
    assert offered["EUR"] == "Euro"
    assert "DEM" not in offered


def test_a_pile_is_a_whole_number():
    assert [read_pile(text) for text in (" 52 ", "0", "1,000", "1.000", "５２")] == [52, 0, 1000, 1000, 52]
    for text in ("", "-1", "4,5", "many", "5²", "4½", "1,2,3", "1.000,000", "5 2", "1,00", "9" * 11):
        with pytest.raises(Problem):
            read_pile(text)


@pytest.mark.parametrize("text", ["4 5", "4.500", "1.25", "½½", "4,5½", "-", "1e2"])
def test_a_result_that_could_be_misread_is_refused(text):
    with pytest.raises(Problem, match="not a result"):
        read_tenths(text)


def test_a_flag_has_no_language_so_an_unclear_comma_is_refused():
    assert [str(parse_rules({"buy_in": text}).buy_in) for text in ("7,50", "1.125", "10")] == ["7.50", "1.125", "10"]
    with pytest.raises(Refused):
        parse_rules({"buy_in": "1,000"})
