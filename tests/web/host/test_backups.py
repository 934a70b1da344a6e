from datetime import date

import pytest

from companion.store import database
from companion.store.backups import files
from companion.web.app import create_app
from tests.support.visitor import Visitor


@pytest.fixture
def table(start, db, folder):
    """The address of an evening that is now only in a backup."""
    game = start()
    files.roll(db, folder, date.today())
    db.close()
    (folder / database.FILE_NAME).unlink()
    return f"/evening/{game.id}"


def test_a_start_without_the_database_offers_the_restore_and_takes_no_entries(table, folder):
    app = create_app(folder, lan=True)
    host, tablet = Visitor(app), Visitor(app, "192.168.1.31")
    page = host.read("/")
    assert all(words in page.text for words in ("missing", "holds 1 evening"))
    assert host.request("POST", "/sample", data=page.forms[0].fields).status_code == 503
    assert tablet.get("/backups", base_url="http://localhost:8021").status == 503
    assert not (folder / database.FILE_NAME).exists()
    assert "restored, with 1 evening" in host.send(page.form("/restore")).text
    assert "North" in host.read(table).text


def test_starting_afresh_keeps_the_backup_and_a_second_tap_does_nothing(table, folder):
    host = Visitor(create_app(folder))
    form = host.read("/").form("/afresh")
    host.send(form)
    sample = host.send(host.read("/").form("/sample")).path
    page = host.send(form)
    assert (host.get(table).status, host.get(sample).status) == (404, 200)
    assert "1 evening kept-" in page.text


def test_a_database_that_goes_while_the_app_runs_is_not_made_anew(host, table, folder):
    page = host.get(table)
    assert (page.status, "missing" in page.text, "See the backups" in page.text) == (503, True, True)
    host.send(host.read("/backups").form("/restore"))
    assert "North" in host.read(table).text


def test_only_a_listed_backup_is_restored(host, table):
    page = host.send(host.read("/backups").form("/restore"), {"backup": "../companion"})
    assert (page.status, "not a backup" in page.text) == (400, True)
