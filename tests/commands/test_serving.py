"""Starting and stopping the app. Nothing here listens beyond loopback."""

import re
import shutil
import signal
import socket
import threading
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import Mock

import click
import pytest
import segno
from waitress import wasyncore

from companion.commands import listening, serve
from companion.store import database
from companion.store.backups import files
from companion.store.devices import home_network, pairings
from companion.web.host import addresses
from companion.words.problem import Problem
from tests.commands.test_commands import complaint, run


def start_an_evening(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as link:
        link.request("GET", "/")
        home = link.getresponse()
        token = re.search(r'name="csrf_token" value="([^"]+)"', home.read().decode())[1]
        headers = {"Cookie": home.headers["Set-Cookie"], "Content-Type": "application/x-www-form-urlencoded"}
        link.request("POST", "/", f"csrf_token={token}&player_1=North&player_2=East", headers)
        assert link.getresponse().status == 303


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_clean_stop_leaves_one_whole_file_and_a_fresh_backup(server, tmp_path, name):
    for _ in range(3):
        start_an_evening(server)
    server.process.send_signal(getattr(signal, name))
    assert server.process.wait() == 0
    assert [file.name for file in server.folder.glob("companion.db*")] == ["companion.db"]
    alone = shutil.copy(server.folder / "companion.db", tmp_path / "alone.db")
    assert files.read(alone).evenings == files.latest_daily(server.folder).evenings == 3


def test_starting_twice_opens_the_first_and_a_kill_frees_the_folder(server, monkeypatch):
    monkeypatch.setattr("webbrowser.open", browser := Mock())
    result = run("--port", 0, "--data", server.folder)
    assert (result.exit_code, "already running" in result.stdout) == (0, True)
    browser.assert_called_once_with(f"{server.url}/")
    assert f"{server.url}/backups" in complaint("restore", "--data", server.folder)
    server.kill()
    assert "Nothing is lost" in run("restore", "--data", server.folder).stdout


def test_it_listens_on_loopback_unless_told_or_remembered(listen, folder):
    assert "http://127.0.0.1:8021/" in run("--no-browser", "--data", folder).stdout
    run("--lan", "--no-browser", "--data", folder)
    run("--no-browser", "--data", folder)
    home_network.set_home_network(folder, "")
    run("--no-browser", "--data", folder)
    assert [call.args for call in listen.mock_calls] == [(False, 8021), (True, 8021), (False, 8021), (True, 8021)]


@pytest.fixture
def usual_port(monkeypatch):
    """Another program's socket on the usual port. The app opens its own socket, and stops at once."""

    def server(app, listener):
        return Mock(port=listener.getsockname()[1], close=listener.close)

    monkeypatch.setattr(listening, "Server", server)
    monkeypatch.setattr(serve, "sys", Mock())
    monkeypatch.setattr(serve, "_stop_on_signals", Mock())
    monkeypatch.setattr("companion.store.housekeeping.Housekeeper.start", Mock())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(listening, "USUAL_PORT", taken.getsockname()[1])
        yield taken


def port_served(folder):
    return int(re.search(r"127.0.0.1:(\d+)", run("--no-browser", "--data", folder).stdout)[1])


def test_when_the_usual_port_is_held_another_is_taken_and_remembered(usual_port, folder):
    usual, first = listening.USUAL_PORT, port_served(folder)
    with socket.create_server(("127.0.0.1", first)):
        second = port_served(folder)
    assert len({usual, first, second}) == 3
    assert port_served(folder) == second
    assert "in use" in complaint("--port", usual, "--no-browser", "--data", folder)
    usual_port.close()
    assert port_served(folder) == usual


def test_the_printed_folder_is_where_the_system_really_keeps_it(listen, tmp_path, monkeypatch):
    """Python from the Microsoft Store is given another folder than it asks for, which only resolving shows."""
    (tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "LocalCache")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "Local" / name)
    real = str(tmp_path / "LocalCache" / "blackjack-companion")
    assert real in run("--no-browser").stdout
    assert real in run("evenings").stderr


@pytest.mark.parametrize("command", ["--no-browser", "evenings", "restore"])
def test_an_old_sqlite_is_named_and_nothing_is_touched(listen, monkeypatch, folder, command):
    monkeypatch.setattr("sqlite3.sqlite_version", "3.31.1")
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    assert "SQLite 3.37 or later, and this Python has 3.31.1" in complaint("--data", folder, command)
    assert not folder.exists()


def test_the_code_printed_at_the_start_can_be_typed(listen, monkeypatch, db, folder):
    monkeypatch.setattr(serve, "timed", timed := Mock())
    home_network.set_home_network(folder, "")
    assert pairings.invitation(db).code in run("--no-browser", "--data", folder).stdout
    assert timed.call_args.args[0].extensions["companion"].network.takes_code()


def test_lan_prints_a_qr_code_the_code_to_type_and_the_other_addresses(listen, db, folder):
    printed = run("--lan", "--no-browser", "--data", folder).stdout
    assert all(words in printed for words in ("192.168.1.20:8021", pairings.invitation(db).code, "█", "10.8.0.2:8021"))


def test_lan_without_a_network_says_so(listen, monkeypatch, folder):
    monkeypatch.setattr(addresses, "home_addresses", list)
    assert "no network" in run("--lan", "--no-browser", "--data", folder).stdout


def test_a_missing_database_is_said_in_the_terminal_and_not_made_anew(listen, folder):
    run("--no-browser", "--data", folder)
    (folder / database.FILE_NAME).unlink()
    assert "missing" in run("--lan", "--no-browser", "--data", folder).stderr
    assert not (folder / database.FILE_NAME).exists()


def test_the_terminals_code_is_black_on_white_on_any_background():
    lines = serve.qr_code("http://192.168.1.20:8021/pair/x").splitlines()
    assert all(line.startswith("\x1b[30m\x1b[107m") for line in lines)
    ink = [[cell in half for cell in click.unstyle(line)] for line in lines for half in ("▀█", "▄█")]
    assert ink[:-1] == [list(map(bool, row)) for row in segno.make_qr("http://192.168.1.20:8021/pair/x").matrix_iter()]


def test_the_socket_moves_while_an_open_connection_carries_on(monkeypatch):
    def app(environ, start_response):
        server.move(environ["PATH_INFO"] == "/on")
        start_response("200 OK", [("Content-Length", "0")])
        return []

    def listens_on(address):
        with socket.socket() as caller:
            return caller.connect_ex((address, server.port)) == 0

    monkeypatch.setattr(listening, "EVERYWHERE", "127.0.0.2")
    server, seen = listening.Server(app, listening.listen(False, 0)), []
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    with closing(HTTPConnection("127.0.0.1", server.port)) as link:
        for path in ("/off", "/on", "/on", "/off"):
            link.request("GET", path)
            link.getresponse().read()
            seen.append(listens_on("127.0.0.2"))
    server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
    server.task_dispatcher.shutdown()
    assert seen == [False, True, True, False]


def test_the_port_is_never_offered_for_sharing_as_windows_would_take_it():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        server = listening.Server(Mock(), listener)
        assert not listener.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        server.task_dispatcher.shutdown()
        server.close()


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_a_port_taken_on_the_other_interface_is_in_use_there_too(monkeypatch, platform):
    monkeypatch.setattr(listening, "EVERYWHERE", "127.0.0.2")
    with socket.create_server(("127.0.0.2", 0)) as taken, pytest.raises(Problem, match="in use"):
        listening.listen(False, taken.getsockname()[1], platform)
