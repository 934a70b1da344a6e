from datetime import datetime

import pytest

from companion.commands import exchange
from companion.evening import actions as do
from companion.evening.groups import group as grouping
from companion.game.rules import Rules
from companion.store.caches import summaries
from companion.store.evenings import catalogue, starting
from companion.store.exchange import evening_file
from companion.store.groups import records
from companion.store.migrations import m030_positions
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found


def made(db, name, day):
    return starting.start(db, do.Open((name, "East"), Rules()), started=f"{day}T20:00:00+01:00").id


def oldest_first(db):
    listed = catalogue.newest_first(db)
    assert [each.evening.id for each in listed] == [past.id for past in summaries.newest_first(db)]
    return "".join(each.table.people[0].name for each in reversed(listed))


def redate(host, id, text):
    return host.send(host.read(f"/evening/{id}/about").form("/about"), {"started": text, "note": ""})


@pytest.mark.parametrize(
    "days", [("2025-01-01", "2099-01-08", "2025-01-15"), ("2025-01-01", "2025-01-08", "1970-01-01")]
)
def test_the_latest_evening_is_the_last_one_made_whatever_the_clock_said(host, db, folder, days):
    ids = [made(db, name, day) for name, day in zip("ABC", days, strict=True)]
    assert oldest_first(db) == "ABC"
    assert [e["href"] for e in host.read("/").elements if "/again" in e.get("href", "")] == [f"/evening/{ids[2]}/again"]
    assert ids[2].encode() in exchange.export(folder, None, as_csv=False)


@pytest.mark.parametrize(("day", "order"), [("2024-01-01", "XABCD"), ("2025-01-20", "ABCXD"), ("2025-02-01", "ABCDX")])
def test_an_imported_evening_goes_by_its_date_though_another_date_is_wrong(db, tmp_path, day, order):
    for name, own in zip("ABCD", ("2025-01-01", "2099-01-08", "2025-01-15", "2025-01-22"), strict=True):
        made(db, name, own)
    with opened(tmp_path / "other") as other:
        file = evening_file.export_json(other, catalogue.find(other, made(other, "X", day)))
    Scorekeeper.importing(db, file.encode())
    assert oldest_first(db) == order


def test_a_corrected_date_moves_the_evening_to_its_place_and_season(host, db):
    ids = [made(db, name, f"2025-0{month}-10") for month, name in enumerate("ABC", 1)]
    group = found(db, people=[*"ABC", "East"])
    records.change(db, group.id, lambda each, _: grouping.new_season(each, "", "2025-04-01T00:00:00+00:00"))
    assert "2 May 2025" in redate(host, ids[0], "2025-05-02T19:30").text
    assert catalogue.find(db, ids[0]).started == datetime.fromisoformat("2025-05-02T19:30:00+01:00")
    assert (oldest_first(db), records.placings(db, group.id)[ids[0]]) == ("BCA", 2)
    redate(host, ids[0], " 2025-02-20 19:30 ")
    assert (oldest_first(db), records.placings(db, group.id)[ids[0]]) == ("BAC", 1)


def test_saving_a_title_moves_no_evening(host, db):
    made(db, "A", "2025-01-01")
    form = host.read(f"/evening/{made(db, 'B', '1970-01-01')}/about").form("/about")
    assert "Birthday" in host.send(form, {"title": "Birthday", "note": ""}).text
    assert oldest_first(db) == "AB"


@pytest.mark.parametrize(("text", "said"), [("", "not a date"), ("2025-02-30", "not a date"), ("0025-01-01", "a year")])
def test_a_date_that_cannot_be_is_refused(host, db, text, said):
    id = made(db, "A", "2025-01-01")
    page = redate(host, id, text)
    assert (page.status, catalogue.find(db, id).started.year) == (400, 2025)
    assert said in page.text


def test_the_upgrade_orders_played_evenings_as_made_and_imported_ones_by_date(db):
    for name, day in zip("ABC", ("2025-01-01", "2099-01-08", "2025-01-15"), strict=True):
        game = Scorekeeper(db, made(db, name, day))
        game.evening.submit(do.Deal(), tap=name)
    made(db, "X", "2024-01-01")
    db.executescript("DROP INDEX positions; ALTER TABLE evenings DROP COLUMN position")
    m030_positions.migrate(db)
    assert oldest_first(db) == "XABC"
