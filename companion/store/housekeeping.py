"""Work done in the background, so that no tap waits for it: reviews, and the rolling backup."""

import logging
import threading
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from queue import Empty, SimpleQueue

from companion.store import backups, database, reviews
from companion.store.log import Log

SECONDS_BETWEEN_BACKUPS = 300
# Long enough for the tap that woke it to have been answered and painted.
_SECONDS_TO_HOLD_BACK = 0.3


class Housekeeper:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._changed: SimpleQueue[str] = SimpleQueue()
        self._backup_due, self._unsaved = 0.0, False

    def start(self) -> None:
        threading.Thread(target=self._run, name="housekeeper", daemon=True).start()

    def notice(self, evening_id: str) -> None:
        self._changed.put(evening_id)

    def tend(self, db: database.Database, changed: set[str], now: float) -> None:
        """One turn of work. A backup that fails is tried again when the next is due."""
        self._unsaved = self._unsaved or bool(changed)
        try:
            if self._unsaved and now >= self._backup_due:
                self._backup_due = now + SECONDS_BETWEEN_BACKUPS
                backups.roll(db, self._folder, date.today())
                self._unsaved = False
            for evening_id in changed:
                reviews.catch_up(Log(db, evening_id))
        # Whatever went wrong, the thread must live on to make the next backup.
        except Exception as error:
            cause = database.explain_fault(error) if isinstance(error, database.Fault) else error
            logging.getLogger(__name__).warning("A backup or a review was not saved. %s", cause)

    def _run(self) -> None:
        # Holding a connection open also spares each request SQLite's checkpoint on the last close.
        with closing(database.connect(self._folder)) as db:
            while True:
                self.tend(db, self._wait(), time.monotonic())

    def _wait(self) -> set[str]:
        try:
            changed = {self._changed.get(timeout=SECONDS_BETWEEN_BACKUPS / 10)}
        except Empty:
            return set()
        time.sleep(_SECONDS_TO_HOLD_BACK)
        while not self._changed.empty():
            changed.add(self._changed.get())
        return changed
