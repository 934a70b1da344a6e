"""Files written by release 1.0. Every later release must open them, so they are never written again."""

import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest

from companion.store import database, evenings, reviews
from tests.evening.driver import Scorekeeper, opened

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=["database", "export"])
def game(request, folder):
    folder.mkdir()
    if request.param == "database":
        with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
            connection.executescript((RELEASED / "database-1.sql").read_text(encoding="utf-8"))
    with opened(folder) as db:
        if request.param == "export":
            Scorekeeper.importing(db, (RELEASED / "evening-1.json").read_bytes())
        [listed] = evenings.newest_first(db)
        yield Scorekeeper(db, listed.evening.id)


def test_it_opens_with_the_same_totals_and_history(game):
    assert game.totals == {"North": 50, "Éast": Fraction(125, 2), "South": 45, "West": 48}
    assert game.table.house == Fraction(9, 2)
    standings = [record.standing for _, _, record, _ in game.story if record]
    assert standings == ["played", "played", "played", "corrected", "voided", "ruled"]
    assert reviews.reports(game.log)[game["South"].id].rounds == 1


def test_its_half_entered_round_can_be_finished(game):
    game.press("9 t 7 s t")
    assert game.orders == ["Pay North 4", "Take 2 from South"]
