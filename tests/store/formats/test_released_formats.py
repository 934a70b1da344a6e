"""What the first release stored opens whole, from its database and from its exports."""

import json
import re
from contextlib import contextmanager
from fractions import Fraction

import pytest

from companion.evening import actions as do
from companion.evening import events
from companion.game import dealer
from companion.game.moves import WayOfEntry
from companion.game.refusal import Fault, Refused
from companion.store import database
from companion.store.caches import reviews
from companion.store.evenings import catalogue
from companion.store.first_release import formats
from tests.support.driver import Scorekeeper, opened, steps_of
from tests.support.released_files import RELEASED, csv_rows, rows, unpack_database

EAST, UNSEEN = "Éa\u202est", "\u3164"


@contextmanager
def open_released(name, folder, then=""):
    if name.endswith(".sql"):
        unpack_database(name, folder, then)
    with opened(folder) as db:
        if name.endswith(".json"):
            Scorekeeper.importing(db, (RELEASED / name).read_bytes())
        [listed] = catalogue.newest_first(db)
        yield Scorekeeper(db, listed.evening.id)


@pytest.fixture(params=["database-1.sql", "evening-1.json"])
def short(request, folder):
    with open_released(request.param, folder) as game:
        yield game


@pytest.fixture(params=["every-action-1.sql", "every-action-1.json"])
def game(request, folder):
    with open_released(request.param, folder) as game:
        yield game


@pytest.fixture
def migrated(folder):
    with open_released("every-action-1.sql", folder) as game:
        yield game


def test_it_opens_with_the_same_totals_and_history(short):
    assert short.totals == {"North": 50, "Éast": Fraction(125, 2), "South": 45, "West": 48}
    assert short.table.house == Fraction(9, 2)
    statuses = [record.status for _, _, record, _ in short.story if record]
    assert statuses == ["played", "played", "played", "corrected", "voided", "ruled"]
    assert reviews.reports(short.log)[short["South"].id].hands == 1


def test_its_half_entered_round_can_be_finished(short):
    short.press("9 t 7 s t")
    assert short.orders == [("North", 4), ("South", -2)]


def test_the_fixture_holds_all_of_the_first_releases_actions():
    held = set(re.findall(r'"do":"([a-z-]+)"', (RELEASED / "every-action-1.sql").read_text("utf-8")))
    assert (len(held), held) == (29, set(formats.KINDS.by_word))


def test_the_table_is_as_the_release_left_it(game):
    table = game.table
    assert game.totals == {"North": 1, UNSEEN: 50, EAST: Fraction(89, 2), "South": 53}
    assert (table.house, table.number, game.dealer, table.entry) == (Fraction(123, 2), 5, "North", WayOfEntry.CARDS)
    assert (table.rules.starting_chips, table.rules.rounds, table.stint.on_credit) == (20, 2, True)
    assert table.round.cards() == ["9", "10", "6"]


def test_what_the_release_did_not_keep_is_worked_out(game):
    assert [person.played for person in game.table.people] == [1, 0, 4, 4]
    assert [game.log.record(number).version for number in (1, 2, 3, 4)] == [0, 2, 1, 0]


def test_the_csv_is_as_released_but_for_its_sentences(game):
    released = csv_rows((RELEASED / "every-action-1.csv").read_bytes())
    assert [row | {"Note": ""} for row in rows(game)] == [row | {"Note": ""} for row in released]


def test_old_sentences_are_facts_which_a_new_name_reaches(game):
    game.do(do.Rename(game["South"].id, "Sue"))
    notes = [row["Note"] for row in rows(game)]
    assert "Sue buys 10 more chips." in notes
    assert [note for note in notes if "South" in note] == ["South is now called Sue."]


def test_a_sentence_that_its_action_does_not_bear_out_stays_as_text(folder):
    spoil = """UPDATE entries SET action = '{"do":"buy","person":3,"chips":9}' WHERE words LIKE 'South buys%';"""
    with open_released("every-action-1.sql", folder, spoil) as game:
        assert (events.OldText("South buys 10 more chips."),) in [told for _, told, _, _ in game.story]
        assert game.totals["South"] == 53


def test_the_database_and_the_export_give_the_same_evening_at_every_step(migrated, tmp_path):
    with open_released("every-action-1.json", tmp_path / "elsewhere") as imported:
        assert steps_of(imported.log) == steps_of(migrated.log)


def test_undo_goes_back_through_every_entry_to_the_start(game):
    for step in reversed(steps_of(game.log)[:-1]):
        assert game.do(do.Undo()).state.table == step.effect.table
    assert game.totals == {"North": 50, "East": 50, "South": 50}
    game.refused(do.Undo())


def test_revisions_and_undone_entries_are_kept(migrated):
    assert migrated.log.revision() == migrated.db["entries"].count == 72
    assert migrated.log.undone_since(0) == [do.Play("4"), do.End()]


def test_a_tap_that_the_release_counted_is_not_counted_again(folder):
    with open_released("every-action-1.sql", folder, "UPDATE entries SET tap = 'abc' WHERE seq = 70;") as game:
        assert game.log.revision_of("abc") == 70


@pytest.mark.parametrize("name", ["every-action-1.sql", "every-action-2.sql", "every-action-2.json"])
def test_an_evening_opens_although_a_later_referee_refuses_its_cards(name, folder, monkeypatch):
    def refuse(*arguments):
        raise Refused(Fault.NOT_BY_CARDS)

    monkeypatch.setattr(dealer, "draw", refuse)
    with open_released(name, folder) as game:
        assert game.table.round
        assert any(game.log.record(1).nets)
        assert reviews.reports(game.log) == {}


def test_a_damaged_first_database_is_left_as_it_was(folder):
    spoil = """UPDATE entries SET snapshot = replace(snapshot, '"house":', '"hose":') WHERE seq = 2;"""
    unpack_database("every-action-1.sql", folder, spoil)
    with pytest.raises(database.Fault) as raised:
        database.prepare(folder)
    assert "damaged" in database.explain_fault(raised.value)
    db = database.connect(folder)
    assert json.loads(db.execute("SELECT snapshot FROM entries WHERE seq = 1").fetchone()[0])["house"] == "0"
    db.close()
