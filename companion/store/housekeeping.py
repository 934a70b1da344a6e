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

    def start(self) -> None:
        threading.Thread(target=self._run, name="housekeeper", daemon=True).start()

    def notice(self, evening_id: str) -> None:
        self._changed.put(evening_id)

    def _run(self) -> None:
        # Holding a connection open also spares each request SQLite's checkpoint on the last close.
        with closing(database.connect(self._folder)) as db:
            backup_due, unsaved = 0.0, False
            while True:
                changed = self._wait()
                unsaved = unsaved or bool(changed)
                try:
                    if unsaved and time.monotonic() >= backup_due:
                        backup_due = time.monotonic() + SECONDS_BETWEEN_BACKUPS
                        backups.roll(db, self._folder, date.today())
                        unsaved = False
                    for evening_id in changed:
                        reviews.catch_up(Log(db, evening_id))
                except (*database.Fault, OSError) as error:
                    cause = error if isinstance(error, OSError) else database.explain_fault(error)
                    logging.getLogger(__name__).warning("A backup or a review was not saved. %s", cause)

    def _wait(self) -> set[str]:
        try:
            changed = {self._changed.get(timeout=SECONDS_BETWEEN_BACKUPS / 10)}
        except Empty:
            return set()
        time.sleep(_SECONDS_TO_HOLD_BACK)
        while not self._changed.empty():
            changed.add(self._changed.get())
        return changed
