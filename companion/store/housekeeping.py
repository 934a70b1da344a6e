"""Work done in the background, so that no tap waits for it: reviews, the rolling backup, and who was last seen."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from queue import Empty, SimpleQueue

from companion.store import database
from companion.store.backups import files, recovery
from companion.store.caches import reviews, summaries
from companion.store.devices import pairings
from companion.store.log.entries import Log
from companion.words.host import storage

SECONDS_BETWEEN_BACKUPS = 300
# Long enough for the tap that woke it to have been answered and painted.
_SECONDS_TO_HOLD_BACK = 0.3


class Housekeeper:
    def __init__(self, folder: Path) -> None:
        self.sightings = pairings.Sightings()
        self.backup_fault: Exception | None = None  # why the last backup failed
        self._folder = folder
        self._changed: SimpleQueue[str] = SimpleQueue()
        self._backup_due, self._unsaved, self._stopped = 0.0, False, False
        self._lock = threading.RLock()
        self._db: database.Database | None = None

    def start(self) -> None:
        # Opening the database takes room on the disk. Once it is open, it can be read even when none is left.
        with suppress(*database.Fault):
            self._db = database.connect(self._folder)
        threading.Thread(target=self._run, name="housekeeper", daemon=True).start()

    def notice(self, evening_id: str) -> None:
        self._unsaved = True
        self._changed.put(evening_id)

    def take_changed(self) -> set[str]:
        """The evenings noticed since the last call."""
        return {self._changed.get() for _ in range(self._changed.qsize())}

    def tend(self, db: database.Database, changed: set[str], now: float) -> None:
        """Backs up if that is due, and fills the caches. A backup that fails is tried again when the next is due."""
        self._unsaved = self._unsaved or bool(changed)
        with _reporting():
            if self._unsaved and now >= self._backup_due:
                self._backup_due = now + SECONDS_BETWEEN_BACKUPS
                self._back_up(db)
        with _reporting():
            self.sightings.save(db, datetime.now().astimezone())
            for evening_id in changed:
                review(db, evening_id)

    def rescue(self) -> None:
        """Backs up unsaved play through the open connection, which can read even a database that was deleted."""
        with self._lock, _reporting():
            if self._db and self._unsaved:
                self._back_up(self._db)

    def back_up_readable(self) -> None:
        with self._lock:
            recovery.back_up_readable(self._folder)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Closes the database, and does no work meanwhile."""
        with self._lock:
            if self._db:
                self._db.close()
                self._db = None
            yield

    def stop(self, back_up: bool) -> None:
        """Stops the work. With `back_up`, it leaves one whole file, and a backup of all that is in it."""
        self._stopped = True
        if back_up:
            self.rescue()
        with self.paused(), _reporting():
            if not back_up:
                return
            with closing(database.connect(self._folder)) as db:
                self.sightings.save(db)
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                # An import, or a run that was killed, may have left more than the latest backup has.
                latest = files.latest_daily(self._folder)
                if self._unsaved or files.contents(db.conn).revisions != (latest.contents.revisions if latest else {}):
                    self._back_up(db)

    def _back_up(self, db: database.Database) -> None:
        # Cleared first, since a tap may arrive while the copy is made.
        self._unsaved = False
        try:
            files.roll(db, self._folder, date.today())
        except Exception as error:
            self.backup_fault = error
            if database.is_damage(error):
                recovery.back_up_readable(self._folder)
            else:
                self._unsaved = True
            raise
        self.backup_fault = None

    def _run(self) -> None:
        while True:
            changed = self._wait()
            with self._lock, _reporting():
                if self._stopped:
                    return
                if changed or self._unsaved or self.sightings.waiting:
                    # Holding a connection open also spares each request SQLite's checkpoint on the last close.
                    self._db = self._db or database.connect(self._folder)
                    self.tend(self._db, changed, time.monotonic())

    def _wait(self) -> set[str]:
        try:
            changed = {self._changed.get(timeout=SECONDS_BETWEEN_BACKUPS / 10)}
        except Empty:
            return set()
        time.sleep(_SECONDS_TO_HOLD_BACK)
        return changed | self.take_changed()


def review(db: database.Database, evening_id: str) -> None:
    """Brings an evening's reviews and summaries up to date."""
    reviews.catch_up(Log(db, evening_id))
    summaries.catch_up(Log(db, evening_id))


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    # Whatever went wrong, the thread must live on to make the next backup.
    except Exception as error:
        logging.getLogger(__name__).warning(storage.backup_not_saved(explain(error)))


def explain(error: Exception) -> str:
    return database.explain_fault(error) if isinstance(error, database.Fault) else str(error)
