import errno
import json
import os
import socket
import subprocess
import sys
import tracemalloc
from datetime import date
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.written_rounds import LONGEST_LINE
from companion.store import database
from companion.store.backups import files
from companion.store.evenings import starting

COMPANION = [sys.executable, "-m", "companion"]
ROUND = '{"dealer": ["T", "9"], "seats": [{"name": "東", "stake": 2, "hands": [{"cards": ["T", "8"]}]}]}'


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def complaint(*arguments, **options):
    result = run(*arguments, **options)
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_clear_line(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint("--no-browser", "--port", port, "--data", folder)


@pytest.mark.parametrize("command", [["--no-browser", "--port", 0], ["import", "-"]])
def test_an_unwritable_data_folder_gets_one_clear_line(tmp_path, command):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in complaint(*command, "--data", tmp_path / "file" / "data")


def test_a_damaged_database_with_no_backup_gets_one_clear_line(tmp_path):
    (tmp_path / database.FILE_NAME).write_text("not a database" * 100)
    assert "damaged" in complaint("--no-browser", "--port", 0, "--data", tmp_path)


@pytest.mark.parametrize("spoil", [Path.mkdir, lambda key: key.write_bytes(b"\xff\xfe")], ids=["folder", "not text"])
def test_an_unreadable_secret_key_gets_one_clear_line(db, folder, spoil):
    spoil(folder / "secret-key")
    assert f"Cannot read {folder / 'secret-key'}" in complaint("--no-browser", "--port", 0, "--data", folder)


@pytest.mark.parametrize("command", ["evenings", "export", "restore"])
@pytest.mark.parametrize("name", ["mistyped", "."])
def test_a_mistyped_data_folder_is_named_and_not_made(tmp_path, command, name):
    assert f"no data folder at {tmp_path / name}" in complaint(command, "--data", tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_before_the_first_start_there_are_simply_no_evenings(monkeypatch, folder):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *names, **options: folder)
    result = run("evenings")
    assert (result.exit_code, "no evenings" in result.stderr, folder.exists()) == (0, True, False)


@pytest.mark.parametrize("content", ["", "\ufeff \r\n\n"])
def test_settle_cannot_read_an_empty_file(content):
    result = run("settle", "-", input=content.encode())
    assert (result.exit_code, "empty" in result.stderr) == (2, True)


def test_settle_refuses_a_huge_line_without_holding_it_and_goes_on(tmp_path):
    file, longest = tmp_path / "rounds.jsonl", ROUND.ljust(LONGEST_LINE)
    file.write_text(f"{longest}\n{' ' * 20_000_000}x\n{ROUND}")
    run("settle", "-", input=ROUND)  # so that imports are not counted
    tracemalloc.start()
    first, second, third = map(json.loads, run("settle", file, "--json").stdout.splitlines())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (first["nets"], second["error"], third["nets"]) == ([-2], "bad_input", [-2])
    assert peak < 5_000_000


def test_names_survive_an_output_in_a_windows_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMPANION, "settle", "-"], input=ROUND.encode(), env=environment, capture_output=True)
    assert (done.returncode, "東" in done.stdout.decode()) == (0, True)


def test_an_export_to_a_full_disk_leaves_the_old_file(start, folder, tmp_path, monkeypatch):
    start()
    file = tmp_path / "kept.json"
    file.write_text("kept")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    assert f"Cannot write {file}: No space" in complaint("export", "--output", file, "--data", folder)
    assert (file.read_text(), set(tmp_path.iterdir())) == ("kept", {file, folder})


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_standard_output_on_a_full_disk_gets_one_clear_line(start, folder):
    start()
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMPANION, "export", "--data", folder], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: Reading or writing failed: No space left on device.\n")


def test_a_lost_database_is_reported_and_restore_brings_it_back(start, db, folder):
    game = start()
    files.roll(db, folder, date(2020, 1, 1))
    db.close()
    assert "Nothing is lost" in run("restore", "--data", folder).stdout
    (folder / database.FILE_NAME).unlink()
    for command in (["evenings"], ["export"], ["import", "-"]):
        assert "companion restore" in complaint(*command, "--data", folder)
    assert "1 evening" in run("restore", "--data", folder).stdout
    assert game.id in run("evenings", "--data", folder).stdout


def test_a_backup_is_restored_by_its_name_or_from_a_file(start, db, folder, tmp_path):
    first = start()
    files.roll(db, folder, date(2020, 1, 1))
    second = start()
    db.close()
    name = run("restore", "--list", "--data", folder).stdout.split()[0]
    former = run("restore", name.upper(), "--data", folder).stdout.split()[-1]
    assert [line.split()[0] for line in run("evenings", "--data", folder).stdout.splitlines()] == [first.id]
    run("restore", former, "--data", tmp_path / "new computer")
    assert second.id in run("evenings", "--data", tmp_path / "new computer").stdout
    assert "no backup “daily”" in complaint("restore", "daily", "--data", folder)
    assert "not a backup" in complaint("restore", __file__, "--data", folder)


def test_evenings_are_listed_newest_first(start, folder):
    older, newer = start(), start("Zoë West")
    newer.rounds("+")
    lines = run("--data", folder, "evenings").stdout.splitlines()
    assert [line.split()[0] for line in lines] == [newer.id, older.id]
    assert lines[0].endswith("1 round  Zoë, West")


def test_the_sample_is_listed_last_and_marked_and_names_are_isolated(start, db, folder):
    start("שרה West")
    sample = starting.start_sample(db)
    real, last = run("--data", folder, "evenings").stdout.splitlines()
    assert real.endswith("\u2068שרה\u2069, West")
    assert (last.split()[0], last.split()[-1]) == (sample, "(sample)")


def test_an_export_imports_elsewhere_once(start, folder, tmp_path):
    game, file, elsewhere = start(), tmp_path / "evening.json", tmp_path / "elsewhere"
    game.rounds("+-", "B=")
    start("Zoë West")
    run("export", game.id, "--output", file, "--data", folder)
    assert "2 rounds" in run("import", file, "--data", elsewhere).stdout
    assert run("export", "--data", elsewhere).stdout_bytes == file.read_bytes()
    assert "Nothing in it is new" in run("import", "-", "--data", elsewhere, input=file.read_bytes()).stdout
    assert "Zoë" in run("export", "--csv", "--data", folder).stdout


def test_exporting_no_evening_leaves_the_output_file_alone(folder, tmp_path):
    file = tmp_path / "kept.json"
    file.write_text("kept")
    assert "no evening" in complaint("export", "abc", "--output", file, "--data", folder)
    assert file.read_text() == "kept"
