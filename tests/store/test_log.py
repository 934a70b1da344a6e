import msgspec
import pytest

from companion.evening import actions as do
from companion.evening import skill
from companion.store import database
from companion.store.caches import reviews
from companion.store.evenings import catalogue, starting
from tests.benchmarks import storage


def test_an_undo_is_named_by_what_it_took_back(start):
    game = start()
    game.do(do.Buy(2, 5), do.Deal(), do.Undo(), do.Undo(), do.Shuffle())
    assert game.log.undone_since(3) == [do.Deal(), do.Buy(2, 5)]
    assert game.log.undone_since(4) == [do.Buy(2, 5)]
    assert [entry.action for entry in game.log.standing()[1:]] == [do.Shuffle()]


def test_current_tables_are_read_with_their_revisions(start, db):
    first, second = start(), start("West East", ties="dealer")
    first.rounds("+-")
    found = catalogue.states(db, [first.id, second.id, "none"])
    assert {id: state.revision for id, state in found.items()} == {first.id: first.log.revision(), second.id: 1}
    assert found[first.id].table.people == first.table.people
    assert second.log.rules().ties == "dealer"


def test_a_sample_is_listed_only_when_asked_for(db):
    id = starting.start_sample(db)
    assert catalogue.newest_first(db) == []
    assert [listed.evening.id for listed in catalogue.newest_first(db, with_sample=True)] == [id]


def test_a_changed_table_is_noticed_by_undo(start, db):
    game = start()
    game.do(do.Buy(2, 5))
    db.execute("""UPDATE heads SET current = replace(current, '"55"', '"56"')""")
    with pytest.raises(msgspec.DecodeError) as raised:
        game.do(do.Undo())
    assert database.is_damage(raised.value)


def test_the_work_of_a_tap_does_not_grow_with_the_evening(db):
    def instructions(rounds):
        log, counted = storage.play(db, 2, rounds, seed=rounds), []
        db.conn.set_progress_handler(lambda: counted.append(1), 1)
        with log.changing() as transaction:
            log.revision_of("new")
            transaction.enter(do.Shuffle(), "new")
            transaction.undo()
            log.record(1)
        db.conn.set_progress_handler(None, 1)
        return len(counted)

    assert instructions(60) < 1.2 * instructions(2)


def test_an_evening_takes_under_four_times_the_first_releases_export(db):
    empty = storage.size_of(db)
    log = storage.play(db, 4, 100, seed=1)
    reviews.catch_up(log)
    assert storage.size_of(db) - empty < 4 * storage.size_of_export_1(db, log)


def test_reviews_are_shown_although_they_cannot_be_saved(start, db):
    game = start()
    game.rounds("+-")
    db.execute("PRAGMA query_only = ON")
    unsaved = reviews.reports(game.log)
    assert (unsaved[2].net, db["reviews"].count) == (2, 0)
    db.execute("PRAGMA query_only = OFF")
    assert (reviews.reports(game.log), db["reviews"].count) == (unsaved, 1)


def test_a_review_is_kept_until_its_layout_changes(start, monkeypatch):
    game = start()
    game.rounds("+-")
    reviews.catch_up(game.log)
    monkeypatch.setattr(skill, "review_round", lambda record: [])
    assert reviews.reports(game.log)[2].net == 2
    monkeypatch.setattr(reviews, "_layout", lambda: "another")
    assert reviews.reports(game.log) == {}
