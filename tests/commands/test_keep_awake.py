"""The system's own lock is replaced, so that no test changes how this computer sleeps."""

import threading
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest

from companion.commands import keep_awake, listening
from companion.store.devices import pairings
from companion.web.app import create_app
from tests.commands.test_commands import run


@pytest.fixture
def awake(monkeypatch):
    """Set while the lock is held."""
    held = threading.Event()

    @contextmanager
    def running(on_fail):
        held.set()
        yield
        held.clear()

    monkeypatch.setattr(keep_awake.keep, "running", running)
    return held


def test_the_computer_stays_awake_only_while_a_paired_device_is_about(app, host, tablet, db, awake):
    lock = keep_awake.WakeLock(app.extensions["companion"].housekeeper.sightings)

    def is_awake_in(minutes):
        lock.update(datetime.now().astimezone() + timedelta(minutes=minutes))
        return awake.is_set()

    host.read("/")
    tablet.read("/")
    assert not is_awake_in(0)
    tablet.get(f"/pair/{pairings.invitation(db).token}")
    assert [is_awake_in(minutes) for minutes in (0, 29, 31, 0)] == [True, True, False, True]


def test_serving_takes_the_lock_and_stopping_gives_it_back(listen, folder, awake, monkeypatch):
    served, was_awake = create_app(folder), []
    served.extensions["companion"].housekeeper.sightings.note("a tablet")
    monkeypatch.setattr("companion.commands.serve.create_app", lambda *arguments: served)
    monkeypatch.setattr(keep_awake, "_SECONDS_BETWEEN_CHECKS", 0.01)
    listening.Server.return_value.run = lambda: was_awake.append(awake.wait(30))
    run("--no-browser", "--data", folder)
    assert (was_awake, awake.is_set()) == ([True], False)


def test_a_system_that_cannot_be_kept_awake_is_said_once(monkeypatch, capsys):
    @contextmanager
    def running(on_fail):
        yield on_fail(None)

    monkeypatch.setattr(keep_awake.keep, "running", running)
    sightings = pairings.Sightings()
    sightings.note("a tablet")
    lock = keep_awake.WakeLock(sightings)
    for _ in range(2):
        lock.update(datetime.now().astimezone())
    assert capsys.readouterr().err.count("cannot be kept awake") == 1
