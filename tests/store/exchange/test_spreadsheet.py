from decimal import Decimal

import pytest

from companion.evening import actions as do
from companion.store.exchange import spreadsheet
from companion.words import language
from tests.support.released_files import rows


@pytest.fixture
def game(start):
    game = start("Zoë =1+1 דן")
    game.do(do.SetStake(2, 3), do.Buy(2, 10), do.Buy(3, 1))
    game.rounds("B-")
    return game


def cells(game, status, *columns):
    return [tuple(row[column] for column in columns) for row in rows(game) if row["Status"] == status]


def test_a_row_for_each_seat_with_plain_numbers(game):
    played = cells(game, "played", "Round", "Dealer", "Hands", "Net", "Total")
    assert played == [("1", "Zoë", "[A 10]", "4.5", "64.5"), ("1", "Zoë", "[10 7]", "-2", "49")]
    assert cells(game, "total", "Net") == [("0",), ("4.5",), ("-2",)]


def test_it_is_marked_as_utf8_and_holds_no_formula_and_no_isolate(game):
    assert spreadsheet.export_csv(game.log).startswith(b"\xef\xbb\xbf")
    assert {row["Player"] for row in rows(game)} == {"", "Zoë", "'=1+1", "דן"}
    assert cells(game, "note", "Note") == [("'=1+1 buys 10 more chips.",), ("דן buys 1 more chip.",)]


def test_it_keeps_its_words_whatever_the_page_uses(game):
    with language.terms("pontoon"):
        assert cells(game, "played", "Result")[0] == ("blackjack, 3:2",)


def test_points_have_no_stakes_and_chips_no_money(start, game):
    assert "Stake" not in rows(start(scoring="points"))[0]
    assert list(rows(game)[0])[-1] == "Note"


def test_money_is_given_for_each_total_with_what_is_owed(start):
    game = start(bank="dealer", buy_in=Decimal(10), currency="EUR")
    game.rounds("+=")
    assert cells(game, "total", "Money", "Currency") == [("-0.40", "EUR"), ("0.40", "EUR"), ("0.00", "EUR")]
    assert cells(game, "owes", "Player", "To", "Money") == [("North", "East", "0.40")]


def test_results_have_no_dealers_hand(start):
    game = start(entry="results")
    game.do(do.Mark(2, "won"), do.Settle(1))
    played = cells(game, "played, by results", "Dealer’s hand", "Hands", "Net")
    assert played == [("", "[won]", "2"), ("", "[lost]", "-2")]


def test_an_evening_kept_by_the_chips_has_its_counts(start):
    game = start(entry="none", bank="dealer")
    game.do(do.Count(((1, 40), (2, 65), (3, 45))))
    assert cells(game, "counted", "Player", "Total") == [("North", "40"), ("East", "65"), ("South", "45")]
