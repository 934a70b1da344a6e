"""A pool of connections. Opening one, and reading the schema again, would be a fifth of a tap's work."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from companion.store import database
from companion.words.host import storage

_SECONDS_TO_WAIT_FOR_REQUESTS = 10


class Connection(NamedTuple):
    db: database.Database
    file_stamp: tuple[int, ...]


class Connections:
    """Gives each request a connection of its own. Until `most_kept` is raised, none stays open between them."""

    def __init__(self, folder: Path) -> None:
        self.most_kept = 0
        self._folder = folder
        self._idle: list[Connection] = []
        self._in_use = 0
        self._lock = threading.Condition()

    def acquire(self) -> Connection:
        """A connection. An idle one is reused only if the file is as it was: it would not notice a deletion."""
        with self._lock:
            while self._idle and self._idle[-1].file_stamp != self._file_stamp():
                self._idle.pop().db.close()
            connection = (
                self._idle.pop() if self._idle else Connection(database.connect(self._folder), self._file_stamp())
            )
            self._in_use += 1
            return connection

    def release(self, connection: Connection, failed: bool) -> None:
        with self._lock:
            self._in_use -= 1
            self._lock.notify_all()
            if failed or len(self._idle) >= self.most_kept:
                connection.db.close()
            else:
                self._idle.append(connection)

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().db.close()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Waits for every connection to be released, closes them all, and holds back requests meanwhile."""
        with self._lock:
            if not self._lock.wait_for(lambda: not self._in_use, _SECONDS_TO_WAIT_FOR_REQUESTS):
                raise database.StorageError(storage.still_in_use())
            self.close()
            yield

    def _file_stamp(self) -> tuple[int, ...]:
        """The file's identity, size and time. Taps go to the write-ahead log, so only a checkpoint moves it."""
        try:
            file = (self._folder / database.FILE_NAME).stat()
        except OSError:
            return ()
        return file.st_ino, file.st_size, file.st_mtime_ns
