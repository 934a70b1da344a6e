"""Lets one copy of the app at a time serve a data folder, and tells a second where the first is."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.store import database
from companion.words.host import commands
from companion.words.problem import Problem

_LOCK, _PORT = "running.lock", "running.port"
_SECONDS_TO_START = 10


class AlreadyRunning(Exception):
    def __init__(self, port: int) -> None:
        self.port = port


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Locks the folder. SQLite's lock works alike on every system, and ends with the process however that ends."""
    with database.explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / _LOCK, timeout=0.2, isolation_level=None)
    with closing(lock):
        with database.explaining(folder):
            _take(lock, folder)
            (folder / _PORT).unlink(missing_ok=True)
        try:
            yield
        finally:
            withdraw(folder)


def announce(folder: Path, port: int) -> None:
    # A full disk is no reason not to show the result.
    with suppress(OSError):
        (folder / _PORT).write_text(str(port))


def _take(lock: sqlite3.Connection, folder: Path) -> None:
    """Takes the lock, waiting for a copy that is still starting, or just stopping."""
    give_up = time.monotonic() + _SECONDS_TO_START
    while True:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        with suppress(OSError, ValueError):
            raise AlreadyRunning(int((folder / _PORT).read_text()))
        if time.monotonic() > give_up:
            raise Problem(commands.folder_in_use(folder))


def withdraw(folder: Path) -> None:
    """Removes the announced port, so that a second copy waits its turn and does not open this one."""
    with suppress(OSError):
        (folder / _PORT).unlink()
