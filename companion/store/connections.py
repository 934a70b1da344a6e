"""Lends each request a connection of its own. Opening one, and reading the schema again, is a fifth of a tap's work."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from companion.store import database
from companion.words.host import storage

_SECONDS_TO_WAIT_FOR_REQUESTS = 10


class Loan(NamedTuple):
    db: database.Database
    file_stamp: tuple[int, ...]


class Connections:
    """Until `most_kept` is raised, none stays open between requests."""

    def __init__(self, folder: Path) -> None:
        self.most_kept = 0
        self._folder = folder
        self._idle: list[Loan] = []
        self._lent = 0
        self._desk = threading.Condition()

    def lend(self) -> Loan:
        """Reuses one only if the file is as it was: an open one would not notice it being deleted or overwritten."""
        with self._desk:
            while self._idle and self._idle[-1].file_stamp != self._file_stamp():
                self._idle.pop().db.close()
            loan = self._idle.pop() if self._idle else Loan(database.connect(self._folder), self._file_stamp())
            self._lent += 1
            return loan

    def take_back(self, loan: Loan, failed: bool) -> None:
        with self._desk:
            self._lent -= 1
            self._desk.notify_all()
            if failed or len(self._idle) >= self.most_kept:
                loan.db.close()
            else:
                self._idle.append(loan)

    def close(self) -> None:
        with self._desk:
            while self._idle:
                self._idle.pop().db.close()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Meanwhile no request has the database open, and any that wants it waits."""
        with self._desk:
            if not self._desk.wait_for(lambda: not self._lent, _SECONDS_TO_WAIT_FOR_REQUESTS):
                raise database.StorageError(storage.still_in_use())
            self.close()
            yield

    def _file_stamp(self) -> tuple[int, ...]:
        """Taps go to the write-ahead log, so they change this only at a checkpoint."""
        try:
            file = (self._folder / database.FILE_NAME).stat()
        except OSError:
            return ()
        return file.st_ino, file.st_size, file.st_mtime_ns
