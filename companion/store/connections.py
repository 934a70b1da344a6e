"""Lends each request a connection of its own. Opening one, and reading the schema again, is a fifth of a tap's work."""

from pathlib import Path
from queue import Empty, LifoQueue
from typing import NamedTuple

from companion.store import database


class Loan(NamedTuple):
    db: database.Database
    file_stamp: tuple[int, ...]


class Connections:
    """Until `most_kept` is raised, none stays open between requests."""

    def __init__(self, folder: Path) -> None:
        self.most_kept = 0
        self._folder = folder
        self._idle: LifoQueue[Loan] = LifoQueue()

    def lend(self) -> Loan:
        """Reuses one only if the file is as it was: an open one would not notice it being deleted or overwritten."""
        stamp = self._file_stamp()
        try:
            while (loan := self._idle.get_nowait()).file_stamp != stamp:
                loan.db.close()
        except Empty:
            return Loan(database.connect(self._folder), stamp)
        return loan

    def take_back(self, loan: Loan, failed: bool) -> None:
        if failed or self._idle.qsize() >= self.most_kept:
            loan.db.close()
        else:
            self._idle.put(loan)

    def _file_stamp(self) -> tuple[int, ...]:
        """Taps go to the write-ahead log, so they change this only at a checkpoint."""
        try:
            file = (self._folder / database.FILE_NAME).stat()
        except OSError:
            return ()
        return file.st_ino, file.st_size, file.st_mtime_ns
