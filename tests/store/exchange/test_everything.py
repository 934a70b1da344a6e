import io
import json
import zipfile
from contextlib import suppress

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.evening.groups import group as grouping
from companion.evening.groups.group import Member
from companion.evening.import_report import ImportOutcome, Kind
from companion.evening.money.debts import Carry, CarryEnd
from companion.game.moves import WayOfEntry
from companion.game.presets import parse_rules
from companion.store.caches import summaries
from companion.store.evenings import details, starting
from companion.store.exchange import everything, importing
from companion.store.formats.groups import CARRY, GROUP
from companion.store.groups import records, saved_rules
from companion.words.problem import Problem
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found, next_evening, played
from tests.support.released_files import RELEASED, without_later_keys

EUROS = parse_rules({"preset": "money", "currency": "EUR"})
CROWD = b"".join(b'{"name": "%d", "also": [], "retired": false},' % number for number in range(200))


@pytest.fixture
def group(db, start):
    """With two seasons, a carried debt, a title and a second spelling; beside saved rules, a sample and a loner."""
    group = found(db, people=["North", "East", "South"], rules=EUROS)
    details.save_caption(db, played(next_evening(db, group), "+-").id, details.Caption("Birthday", "With cake"))
    records.change(db, group.id, lambda known, _: grouping.new_season(known, "Winter", "2020-01-01T00:00:00+00:00"))
    records.change(db, group.id, lambda known, _: grouping.rename(known, known.member("East"), "Ost"))
    next_evening(db, group, with_debts=True)
    saved_rules.save(db, saved_rules.SavedRules("Ours", EUROS, WayOfEntry.RESULTS))
    starting.start_sample(db)
    start()
    return group


@pytest.fixture
def other(tmp_path):
    with opened(tmp_path / "other") as other:
        yield other


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as file:
        return {name: file.read(name) for name in file.namelist()}


def packed(files, method=zipfile.ZIP_STORED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return content.getvalue()


def take(db, content):
    return importing.take(db, importing.check(content))


def tally(report, outcome):
    """Of evenings, groups and saved rules."""
    return tuple(len(report.having(kind, outcome)) for kind in Kind)


def test_a_new_computer_is_one_step(db, group, other):
    content = everything.export(db)
    assert tally(take(other, content), ImportOutcome.ADDED) == (3, 1, 1)
    assert tally(take(other, content), ImportOutcome.SAME) == (3, 1, 1)
    assert unpacked(everything.export(other)) == unpacked(content)
    assert summaries.newest_first(other) == [past for past in summaries.newest_first(db) if not past.sample]


def test_a_later_export_adds_only_what_is_new(db, group, other):
    take(other, everything.export(db))
    records.change(other, group.id, lambda known, _: grouping.rename(known, known.member("North"), "Nord"))
    records.change(
        db, group.id, lambda known, _: grouping.new_season(grouping.add(known, "West"), "", "2021-01-01T00:00:00+00:00")
    )
    game = next_evening(db, group)
    assert tally(take(other, everything.export(db)), ImportOutcome.ADDED) == (1, 0, 0)
    here = records.find(other, group.id)
    assert {member.name for member in here.members} == {"Nord", "Ost", "South", "West"}
    assert records.placings(other, group.id)[game.id] == 3


@pytest.mark.parametrize(
    ("folder_", "slash"), [("folder/", "/"), ("Downloads/a b/c/", "/"), ("", "\\"), ("./x/", "\\")]
)
def test_a_file_that_was_unpacked_and_packed_again_is_read(db, group, other, folder_, slash):
    files = unpacked(everything.export(db))
    files = {f"{folder_}{name}".replace("/", slash): b"\xef\xbb\xbf" + data for name, data in files.items()}
    assert tally(take(other, packed(files | {"__MACOSX/._everything.json": b"\0"})), ImportOutcome.ADDED) == (3, 1, 1)


def test_a_zip_with_any_byte_spoilt_is_read_or_refused_in_words(start, db):
    start()
    content = everything.export(db)
    for position in range(len(content)):
        with suppress(Problem):
            spoilt = content[:position] + bytes([content[position] ^ 0xFF]) + content[position + 1 :]
            assert len(importing.check(spoilt).evenings) == 1


def in_the_index(old, new):
    return lambda files: packed(files | {"everything.json": files["everything.json"].replace(old, new)})


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda files: packed(files)[:-30], "only part of it"),
        (lambda files: packed(files).replace(b"With cake", b"With coke"), "only part of it"),
        (lambda files: packed({"photo.jpg": b""}), "not made by"),
        (lambda files: packed(dict(list(files.items())[:-1])), "json is missing"),
        (lambda files: packed(files | {list(files)[-1]: b"{"}), "In evenings/"),
        (lambda files: packed(files | {list(files)[-1]: files[list(files)[1]]}), "id cannot be"),
        (in_the_index(b'"version": 2', b'"version": 3'), "Upgrade"),
        (in_the_index(b'"retired"', b'"gone"'), "members/0/gone is not known"),
        (in_the_index(b'"South"', b'"north"'), "members cannot be"),
        (in_the_index(b'"South"', b'"So\\u001b[2Juth"'), "members cannot be"),
        (in_the_index(b'"South"', b'" "'), "members cannot be"),
        (in_the_index(b'"members": [', b'"members": [' + CROWD), "200 people at most"),
        (lambda files: files["everything.json"], "Import the zip itself"),
        (lambda files: packed(files, zipfile.ZIP_BZIP2), "ordinary zip"),
        (lambda files: packed(files | {list(files)[-1]: b"[]," * 11_000_000}), "larger than 32 MB, the most for one"),
        (lambda files: packed(files | {list(files)[-1]: b'{"a":[' + b"[]," * 4_000_000}), "4,000,000 lists"),
        (in_the_index(b'"EUR"', b'"ABC"'), "cannot be"),
    ],
)
def test_a_bad_file_is_refused_and_adds_nothing(db, group, other, spoil, said):
    with pytest.raises(Problem, match=said):
        take(other, spoil(unpacked(everything.export(db))))
    assert (summaries.newest_first(other), records.listed(other), saved_rules.listed(other)) == ([], [], {})


def test_a_file_that_unpacks_past_the_limit_is_refused(db, group, other, monkeypatch):
    monkeypatch.setattr(everything, "LARGEST_UNPACKED_MEGABYTES", 1)
    with pytest.raises(Problem, match="more than 1 MB"):
        take(other, packed(unpacked(everything.export(db)) | {"padding": b" " * 1_000_000}))


def test_the_file_is_checked_without_the_write_lock(db, group, other, monkeypatch):
    check, locked = everything.evening_file.check, []
    monkeypatch.setattr(
        everything.evening_file, "check", lambda data: locked.append(other.conn.in_transaction) or check(data)
    )
    take(other, everything.export(db))
    assert locked == [False] * 3


def test_one_evening_takes_its_title_along_and_joins_a_group_by_name(db, group, other):
    id = summaries.newest_first(db, group.id)[-1].id
    there = found(other, people=["north", "south"])
    Scorekeeper.importing(other, Scorekeeper(db, id).exported())
    assert (details.caption_of(other, id), records.of_evening(other, id)) == (("Birthday", "With cake"), there)


def test_the_commands(group, folder, tmp_path):
    def run(*words):
        return CliRunner().invoke(main, list(map(str, words)))

    file = tmp_path / "all.zip"
    assert run("export", "--all", "--data", folder, "--output", file).exit_code == 0
    assert run("import", file, "--data", tmp_path / "new").output.splitlines() == [
        "The file is imported.",
        "Evenings added: 3. Brought up to date: 0. The same here: 0.",
        "Groups added: 1. Brought up to date: 0. The same here: 0.",
        "Saved rules added: 1. Brought up to date: 0. The same here: 0.",
    ]
    assert run("export", "--all", "--csv", "--data", folder).exit_code == 2


def test_the_stored_formats_are_as_documented(group, db):
    stored = GROUP.write(records.find(db, group.id))
    assert list(stored) == ["id", "name", "rules", "entry", "members", "seasons"]
    assert stored["members"][-1] == {"name": "Ost", "also": ["East"], "retired": False}
    assert stored["seasons"][-1] == {"name": "Winter", "started": "2020-01-01T00:00:00+00:00"}
    read = GROUP.read(stored)
    assert (read.members[-1], read.seasons[-1].name) == (Member("Ost", ("East",)), "Winter")
    assert CARRY.loads(
        """{"id": "cccccccccccc", "amount": 40, "currency": "EUR", "returned": false,
        "source": {"evening": "aaaaaaaaaaaa", "payer": 3, "payee": 2},
        "target": {"evening": "bbbbbbbbbbbb", "payer": 1, "payee": 4}}"""
    ) == Carry("c" * 12, 40, "EUR", CarryEnd("a" * 12, 3, 2), CarryEnd("b" * 12, 1, 4))


def test_the_released_file_is_read_and_written_alike(other):
    content = (RELEASED / "everything-1.zip").read_bytes()
    assert tally(take(other, content), ImportOutcome.ADDED) == (3, 1, 1)
    then, now = (
        {name: json.loads(data) for name, data in unpacked(each).items()}
        for each in (content, everything.export(other))
    )
    assert without_later_keys(now, then) == then
    assert {"Birthday", ""} == {each["title"] for each in then.values() if "title" in each}
