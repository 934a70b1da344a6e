import io

from companion.store.evenings import catalogue, starting
from companion.store.exchange import evening_file
from tests.support.driver import Scorekeeper


def upload(host, content):
    return host.send(host.read("/evenings").form("/import"), {"file": (io.BytesIO(content), "evening.json")})


def test_an_evening_joins_the_leaderboard_when_it_ends_and_stays_through_one_more_round(host, start):
    game = start("North East South West")
    game.rounds("++-")
    assert "Leaderboard" not in host.read("/evenings").text
    result = host.send(host.read(f"/evening/{game.id}/result").form("/end"))
    assert "East and South share" in result.text
    assert "Leaderboard" in host.read("/evenings").text
    host.send(result.form("/reopen"))
    assert "Leaderboard" in host.read("/evenings").text


def test_export_delete_and_import_from_the_pages(host, start, db):
    game = start()
    game.rounds("+-")
    table, content = game.table, host.request("GET", f"/evening/{game.id}/export.json").data
    assert "Nothing in it is new." in upload(host, content).text
    confirmation = host.read(f"/evening/{game.id}/delete")
    assert catalogue.find(db, game.id)
    host.send(confirmation.forms[0])
    assert host.get(f"/evening/{game.id}").status == 404
    assert "damaged" in upload(host, content[:-9]).text
    assert "larger than 64 MB" in upload(host, content.ljust(evening_file.LARGEST_FILE + 100_000)).text
    assert upload(host, content.strip().ljust(2_000_000)).status == 200
    assert game.table == table


def test_everything_goes_out_and_comes_in_by_the_page(host, start, db):
    gone, _kept = start(), start()
    content = host.request("GET", "/evenings/everything.zip").data
    catalogue.delete(db, gone.id)
    assert "Evenings added: 1. Brought up to date: 0. The same here: 1." in upload(host, content).text
    assert "Nothing in it is new." in upload(host, content).text


def test_an_imported_sample_is_listed_marked_and_never_counted(host, db):
    sample = Scorekeeper(db, starting.start_sample(db))
    host.send(host.read(f"/evening/{sample.id}/result").form("/end"))
    content = sample.exported()
    catalogue.delete(db, sample.id)
    upload(host, content)
    text = host.read("/evenings").text
    assert ("A sample evening" in text, "Leaderboard" in text) == (True, False)
