"""Version 2 is brought up to version 3, from the database and from an export."""

import babel.numbers
import pytest

from companion.evening.money import nets
from companion.store import database
from companion.store.evenings import catalogue
from companion.store.exchange import evening_file
from companion.store.formats import upgrade
from companion.store.log.entries import Log
from companion.words.problem import Problem
from tests.store.formats.test_released_formats import open_released
from tests.support.driver import opened, steps_of
from tests.support.released_files import document, unpack_database

RELEASED = ["every-action-2.sql", "every-action-2.json"]


def test_the_database_and_the_export_give_the_same_evening_at_every_step(tmp_path):
    with open_released(RELEASED[0], tmp_path / "a") as migrated, open_released(RELEASED[1], tmp_path / "b") as imported:
        assert steps_of(migrated.log) == steps_of(imported.log)


@pytest.mark.parametrize("name", RELEASED)
def test_an_evening_keeps_its_amounts(name, folder):
    with open_released(name, folder) as game:
        assert (
            evening_file.document(game.db, catalogue.find(game.db, game.id))["money"] == document(RELEASED[1])["money"]
        )


@pytest.mark.parametrize("name", RELEASED)
def test_the_unit_is_that_of_the_babel_which_migrates_and_stays_so(name, folder, monkeypatch):
    monkeypatch.setattr(babel.numbers, "get_currency_precision", lambda currency: 3)
    with open_released(name, folder) as game:
        before = nets.nets(game.table)
        monkeypatch.undo()
        assert (game.table.decimals, nets.nets(game.table)) == (3, before)


def test_only_the_keys_that_an_object_lacks_are_added():
    orders = upgrade.upgraded("order", [{"chips": 2}, {"unjoined": [[4, "West"]]}, "damaged"])
    assert orders == [{"chips": 2, "unjoined": []}, {"unjoined": [[4, "West"]]}, "damaged"]


def test_an_export_of_version_3_gets_no_key_that_it_lacks():
    with pytest.raises(Problem, match="is missing"):
        evening_file.check(document(RELEASED[1]) | {"version": 3})


def test_a_damaged_entry_does_not_stop_the_migration(folder):
    unpack_database(RELEASED[0], folder, "UPDATE entries SET earlier = x'00', told = x'00' WHERE seq = 2;")
    with opened(folder) as db:
        [listed] = catalogue.newest_first(db)
        assert listed.table.house == 39.5
        with pytest.raises(database.Fault):
            steps_of(Log(db, listed.evening.id))
