"""Backups under a wrong clock, on read-only media, after a kill, and of a database with a damaged page."""

import io
import os
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, datetime

import pytest

from companion.store import database, housekeeping
from companion.store.backups import files, recovery
from companion.store.evenings import catalogue
from companion.web.app import create_app
from tests.commands.test_commands import run
from tests.support.driver import opened
from tests.support.visitor import Visitor


def roll_on(day, db, folder):
    """The clock gives the file its time as well as its name."""
    files.roll(db, folder, day)
    noon = datetime(day.year, day.month, day.day, 12).timestamp()
    os.utime(folder / "backups" / f"daily-{day}.db", (noon, noon))


def stored(folder):
    with opened(folder) as db:
        return files.contents(db.conn).revisions


def test_a_night_with_the_clock_ahead_does_not_make_its_backup_the_best(start, db, folder):
    for day in (date(2031, 1, 1), date(2030, 1, 2), date(2030, 1, 3), date(2030, 1, 4)):
        start()
        roll_on(day, db, folder)
    assert [backup.evenings for backup in files.listed(folder)] == [4, 3, 2, 1]
    assert recovery.best_backup(folder).evenings == files.latest_daily(folder).evenings == 4


def test_after_a_week_with_the_clock_ahead_the_oldest_backup_goes_and_not_the_newest(start, db, folder):
    for day in [*(date(2031, 1, day) for day in range(1, 8)), date(2030, 1, 8)]:
        start()
        roll_on(day, db, folder)
    assert [backup.evenings for backup in files.listed(folder)] == [8, 7, 6, 5, 4, 3, 2]


def test_backups_of_earlier_releases_are_ordered_by_what_they_hold(start, db, folder):
    for day in (date(2031, 1, 1), date(2030, 1, 2)):
        start()
        files.roll(db, folder, day)
    for path in sorted((folder / "backups").iterdir()):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 0")
    assert recovery.best_backup(folder).evenings == 2


@pytest.mark.parametrize("with_its_log", [False, True])
def test_a_copy_on_read_only_media_is_restored(start, db, folder, tmp_path, with_its_log):
    start().rounds("+-")
    played, stick = files.contents(db.conn).revisions, tmp_path / "stick #1?"
    if not with_its_log:
        db.close()
    shutil.copytree(folder, stick, ignore=shutil.ignore_patterns("*-shm"))
    # Permissions do not hold root back. This stops SQLite from making its index there, as such media do.
    (stick / "companion.db-shm").mkdir()
    if not with_its_log:
        (stick / "companion.db-wal").mkdir()
    before = {file.name: file.is_file() and file.read_bytes() for file in stick.iterdir()}
    assert "restored, with 1 evening" in run("restore", stick / "companion.db", "--data", tmp_path / "new").stdout
    assert stored(tmp_path / "new") == played
    assert {file.name: file.is_file() and file.read_bytes() for file in stick.iterdir()} == before


def test_the_folder_of_a_killed_restore_is_removed(db, folder):
    (folder / "restoring-abc").mkdir()
    (folder / "restoring-abc" / "companion.db").write_text("unfinished")
    run("restore", "--data", folder)
    assert not (folder / "restoring-abc").exists()


def overwrite_page(file, number):
    with file.open("r+b") as content:
        content.seek((number - 1) * 4096)
        content.write(b"\xff" * 4096)


@pytest.fixture
def played(start, db, folder):
    """Four evenings. The backup has the first, and the start of the second."""
    games = [start(), start()]
    games[0].rounds(*["+-"] * 12)
    files.roll(db, folder, date(2020, 1, 1))
    games += [start(), start()]
    for day, game in enumerate(games, 1):
        db.execute("UPDATE evenings SET started = ? WHERE id = ?", [f"2020-01-0{day}T20:00:00+00:00", game.id])
        if day > 1:
            game.rounds(*["+-"] * 12)
    revisions = files.contents(db.conn).revisions
    db.close()
    return {game.id: revisions[game.id] for game in games}


def damage_table(folder, name):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [name])
    overwrite_page(folder / database.FILE_NAME, page)


def damage_evening(folder, id):
    """Overwrites a page that holds entries of this evening only."""
    file = folder / database.FILE_NAME
    content = file.read_bytes()
    for number, at in enumerate(range(0, len(content), 4096), 1):
        page = content[at : at + 4096]
        starts = [int.from_bytes(page[8 + 2 * cell : 10 + 2 * cell]) for cell in range(int.from_bytes(page[3:5]))]
        is_leaf = page[0] == 10 and b'"do"' in page
        if is_leaf and all(id.encode() in page[start : start + 32] for start in starts):
            return overwrite_page(file, number)
    pytest.fail("The evening has no page to itself.")


@pytest.mark.parametrize("table", ["reviews", "evenings", "groups", "records", "_sqlite_migrations"])
def test_damage_beside_the_play_costs_no_evening(played, folder, table):
    damage_table(folder, table)
    said = run("restore", "--data", folder).stdout
    assert ("restored, with 4 evenings" in said, "Left out" in said) == (True, False)
    assert (stored(folder), recovery.loss(folder, thorough=True)) == (played, None)


def test_a_restore_keeps_every_readable_evening_and_names_the_one_that_it_cannot(played, folder):
    lost = list(played)[2]
    damage_evening(folder, lost)
    said = run("restore", "--data", folder).stdout
    assert "Left out: the evening of 3 January 2020, 20:00." in said
    assert stored(folder) == {id: revision for id, revision in played.items() if id != lost}


def test_an_unreadable_evening_comes_from_the_backup_as_far_as_that_has_it(played, folder):
    first, second = list(played)[:2]
    for id in (first, second):
        damage_evening(folder, id)
    said = run("restore", "--data", folder).stdout
    assert "Without its latest entries: the evening of 2 January 2020, 20:00." in said
    assert stored(folder) == played | {second: 1}


def test_whichever_page_is_damaged_a_restore_names_all_that_it_leaves_out(played, folder, tmp_path):
    content = (folder / database.FILE_NAME).read_bytes()
    for page in range(2, len(content) // 4096 + 1, 5):
        copy = shutil.copytree(folder, tmp_path / str(page))
        overwrite_page(copy / database.FILE_NAME, page)
        said, kept = run("restore", "--data", copy).stdout, stored(copy)
        short = [f"{day} January 2020" for day, id in enumerate(played, 1) if kept.get(id) != played[id]]
        # Without the page that says where the evenings are, there is no telling which there were.
        hides_all = re.search(rb"CREATE TABLE .?evenings", content[(page - 1) * 4096 : page * 4096])
        assert "Anything entered after" in said if hides_all else all(day in said for day in short), (page, said)


def test_going_back_to_a_backup_says_what_it_leaves_out_before_and_after(played, folder):
    host = Visitor(create_app(folder))
    page, words = host.read("/backups"), "Left out: the evenings of 3 January 2020, 20:00; 4 January 2020, 20:00."
    assert words in page.text
    assert words in host.send(page.form("/restore")).text.partition("Every backup")[0]


def test_a_deleted_evening_is_not_rescued_from_the_backup(played, folder):
    with opened(folder) as db:
        catalogue.delete(db, next(iter(played)))
    damage_table(folder, "evenings")
    run("restore", "--data", folder)
    assert set(stored(folder)) == set(list(played)[1:])


def test_backups_go_on_beside_a_damaged_page_and_the_browser_says_so(played, folder):
    damage_table(folder, "invitations")
    app = create_app(folder)
    host, last = Visitor(app), list(played)[-1]
    assert "backup" not in host.read("/").text
    with opened(folder) as db:
        app.extensions["companion"].housekeeper.tend(db, {last}, now=0)
    assert recovery.best_backup(folder).contents.revisions == played
    assert "The database is damaged" in host.read("/").text
    assert "Backup failed" in host.read(f"/evening/{last}").text
    host.send(host.read("/backups").form("/restore"))
    assert ("damaged" in host.read("/").text, stored(folder)) == (False, played)


def test_play_entered_while_the_offer_to_restore_was_on_show_is_salvaged_too(played, folder):
    damage_table(folder, "invitations")
    host, last = Visitor(create_app(folder)), list(played)[-1]
    offer = host.read("/backups").form("/restore")
    host.press(f"/evening/{last}", "enter")
    host.send(offer)
    assert stored(folder) == played | {last: played[last] + 1}


def test_any_failed_backup_is_shown_until_one_succeeds(start, db, folder):
    game, app = start(), create_app(folder)
    host, housekeeper = Visitor(app), app.extensions["companion"].housekeeper
    (folder / "backups").write_text("in the way")
    housekeeper.tend(db, {game.id}, now=0)
    assert "The last backup failed" in host.read("/").text
    (folder / "backups").unlink()
    housekeeper.tend(db, set(), now=housekeeping.SECONDS_BETWEEN_BACKUPS)
    assert "backup failed" not in host.read("/").text


def test_export_of_everything_holds_every_readable_evening_and_names_the_rest(played, folder, tmp_path):
    lost = list(played)[2]
    damage_evening(folder, lost)
    result = run("export", "--all", "--data", folder, "--output", tmp_path / "all.zip")
    assert (result.exit_code, "3 January 2020" in result.stderr) == (0, True)
    run("import", tmp_path / "all.zip", "--data", tmp_path / "new")
    assert set(stored(tmp_path / "new")) == set(played) - {lost}


def test_in_the_browser_that_export_first_says_what_it_lacks(played, folder):
    host, lost = Visitor(create_app(folder)), list(played)[2]
    damage_evening(folder, lost)
    page = host.read("/evenings/everything.zip")
    assert "Left out: the evening of 3 January 2020" in page.text
    [address] = [element["href"] for element in page.elements if ".zip" in element.get("href", "")]
    names = " ".join(zipfile.ZipFile(io.BytesIO(host.request("GET", address).data)).namelist())
    assert [id in names for id in played] == [True, True, False, True]
