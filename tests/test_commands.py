import socket
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.commands import serve
from companion.store import database, devices
from companion.web import addresses
from tests.evening.driver import db, folder, start  # noqa: F401

# ruff: noqa: F811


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


@pytest.mark.parametrize("command", [["--no-browser", "--port", 0], ["evenings"]])
def test_an_unwritable_data_folder_gets_one_clear_line(tmp_path, command):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in complaint(*command, "--data", tmp_path / "file" / "data")


def test_a_damaged_database_gets_one_clear_line(tmp_path):
    (tmp_path / database.FILE_NAME).write_text("not a database" * 100)
    assert "damaged" in complaint("--no-browser", "--port", 0, "--data", tmp_path)


@pytest.fixture
def listen(monkeypatch):
    """Stands in for the socket and the server, so that nothing is opened to the network."""
    listen = Mock(**{"return_value.getsockname.return_value": ("", 8021)})
    for name, stand_in in {"_listen": listen, "create_server": Mock(), "sys": Mock()}.items():
        monkeypatch.setattr(serve, name, stand_in)
    monkeypatch.setattr("companion.store.housekeeping.Housekeeper.start", Mock())
    return listen


def test_without_lan_it_listens_on_loopback(listen, folder):
    assert "http://127.0.0.1:8021/" in run("--no-browser", "--data", folder).stdout
    listen.assert_called_once_with("127.0.0.1", 8021)


def test_lan_prints_a_qr_code_and_the_code_to_type(listen, monkeypatch, db, folder):
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.1.20"])
    printed = run("--lan", "--no-browser", "--data", folder).stdout
    assert all(words in printed for words in ("http://192.168.1.20:8021", devices.invitation(db).code, "█"))


def test_lan_without_a_network_says_so(listen, monkeypatch, folder):
    monkeypatch.setattr(addresses, "home_addresses", list)
    assert "no network" in run("--lan", "--no-browser", "--data", folder).stdout


def test_evenings_are_listed_newest_first(start, folder):
    older, newer = start(), start("Zoë West")
    newer.rounds("+")
    lines = run("--data", folder, "evenings").stdout.splitlines()
    assert [line.split()[0] for line in lines] == [newer.id, older.id]
    assert lines[0].endswith("1 round  Zoë, West")


def test_an_export_imports_elsewhere_once(start, folder, tmp_path):
    game, file, elsewhere = start(), tmp_path / "evening.json", tmp_path / "elsewhere"
    game.rounds("+-", "B=")
    start("Zoë West")
    run("export", game.id, "--output", file, "--data", folder)
    assert "2 rounds" in run("import", file, "--data", elsewhere).stdout
    assert run("export", "--data", elsewhere).stdout_bytes == file.read_bytes()
    assert "already" in complaint("import", "-", "--data", elsewhere, input=file.read_bytes())
    assert "Zoë" in run("export", "--csv", "--data", folder).stdout


def test_exporting_no_evening_leaves_the_output_file_alone(folder, tmp_path):
    file = tmp_path / "kept.json"
    file.write_text("kept")
    assert "no evening" in complaint("export", "abc", "--output", file, "--data", folder)
    assert file.read_text() == "kept"
