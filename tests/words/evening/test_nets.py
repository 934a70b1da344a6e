from datetime import date

import babel.numbers
import pytest

from companion.evening import actions as do
from companion.evening.groups.summary import summarise
from companion.evening.money import payments
from companion.words.evening import result

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4


@pytest.fixture
def game(start):
    """At 20 cents a chip: North banks and is down 40, East is up 100, South is up 20 and West is down 80."""
    game = start("North East South West", preset="money", currency="EUR", rotate_every=0)
    game.stake(East=5, South=1, West=4)
    game.rounds("++-")
    return game


def owed(game):
    return [(each.payer, each.payee, each.amount) for each in payments.still_owed(game.table)]


def pay(game, handover):
    game.do(payments.tick(game.table, handover))


def test_an_evening_keeps_its_unit_whatever_babel_says_later(start, monkeypatch):
    monkeypatch.setattr(babel.numbers, "get_currency_precision", lambda currency: 2)
    game = start("North East", preset="money", buy_in=5005, currency="JPY")
    game.stake(East=5)
    game.rounds("+")
    monkeypatch.undo()
    game.change_rules(max_stake=6)
    game.do(do.SetKitty(False), do.End())
    assert owed(game) == [(NORTH, EAST, 50050)]
    assert "North pays East ¥500.5." in result.for_a_chat(game.table, date.today())
    assert [score.net for score in summarise(game.table).scores] == [-501, 501]
    pay(game, payments.still_owed(game.table)[0])
    assert owed(game) == []
