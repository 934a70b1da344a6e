"""Notices that the database has lost play, and puts a backup or a fresh database in its place."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from companion.store import database
from companion.store.backups import files, inventory, salvage
from companion.store.devices import pairings
from companion.store.phones import watch_links
from companion.words.host import storage
from companion.words.problem import Problem

_SCRATCH = "restoring-"


class Harm(Enum):
    MISSING = auto()
    DAMAGED = auto()
    BEHIND = auto()  # it works, but its latest backup holds more


class Loss(NamedTuple):
    harm: Harm
    evenings: int = 0

    def explain(self) -> str:
        if self.harm is Harm.BEHIND:
            return storage.behind(self.evenings)
        return storage.missing() if self.harm is Harm.MISSING else storage.damaged()


def is_data_folder(folder: Path) -> bool:
    return (folder / database.FILE_NAME).exists() or _was_used(folder)


def _was_used(folder: Path) -> bool:
    return (folder / database.KEY_NAME).exists() or bool(files.listed(folder))


def loss(folder: Path, thorough: bool = False, may_be_behind: bool = True) -> Loss | None:
    """What the database has lost, if anything.

    A thorough look reads every page, too slow for each start. Unless it `may_be_behind` them, no backup is read.
    """
    try:
        with closing(database.connect(folder)) as db:
            if not db["evenings"].exists():
                raise database.Missing
            if thorough:
                files.check(db.conn)
            current = files.contents(db.conn)
    except database.Missing:
        return Loss(Harm.MISSING) if _was_used(folder) else None
    except sqlite3.DatabaseError as error:
        # Any other fault is no loss, and is reported by whatever opens the database next.
        return Loss(Harm.DAMAGED) if database.is_damage(error) else None
    # With no note of deletions, only the loss of everything can be told from one.
    if not may_be_behind or (current.deletions is None and current.revisions):
        return None
    latest = files.latest_daily(folder)
    lost = latest.contents.lost_from(current) if latest else ()
    return Loss(Harm.BEHIND, len(lost)) if lost else None


def prepare(folder: Path, may_be_behind: bool = True) -> Loss | None:
    """Prepares the database and gives its loss, if any. It never makes a new one in place of a lost one."""
    with database.explaining(folder):
        found = loss(folder, may_be_behind=may_be_behind)
        if found and found.harm is not Harm.BEHIND:
            return found
        if database.prepare(folder) and not found:
            # What an earlier release deleted must not look lost at the next start.
            with closing(database.connect(folder)) as db:
                files.keep_those_that_hold_more(db, folder)
    return found


def best_backup(folder: Path) -> files.Backup | None:
    """The latest backup that holds an evening and is not damaged itself."""
    return next((backup for backup in files.listed(folder) if backup.evenings and files.is_sound(backup)), None)


@contextmanager
def salvaged(folder: Path) -> Iterator[tuple[database.Database, inventory.Gaps]]:
    """A sound copy of a damaged database, and what it lacks."""
    with closing(salvage.open_damaged(folder)) as damaged, closing(salvage.rebuild(damaged, best_backup(folder))) as db:
        yield db, inventory.gaps(inventory.take(damaged.conn), files.contents(db.conn))


def back_up_readable(folder: Path) -> None:
    """Backs up all that can be read of a damaged database, if anything can."""
    with suppress(OSError, *database.Fault), salvaged(folder) as (db, _):
        files.copy(db, folder, "salvaged")


def known_evenings(folder: Path) -> dict[str, inventory.Held]:
    """The evenings of the database, or if none can be read there, of the latest daily backup."""
    with suppress(*database.Fault), closing(salvage.open_damaged(folder)) as db:
        if held := inventory.take(db.conn):
            return held
    if latest := files.latest_daily(folder):
        with files.opened(latest.path) as connection:
            return inventory.take(connection)
    return {}


def restore(folder: Path, backup: files.Backup) -> Path | None:
    """Puts the backup in place, and gives where the former database is kept. Nothing may have it open."""
    with database.explaining(folder), _scratch(folder) as scratch:
        try:
            with files.opened(backup.path) as source:
                files.duplicate(source, scratch / database.FILE_NAME)
        except sqlite3.DatabaseError as error:
            if database.is_damage(error):
                raise Problem(storage.not_a_backup(backup.path.name)) from error
            raise
        with closing(database.connect(scratch)) as db:
            database.refuse_newer(db, backup.path)
        database.prepare(scratch)
        with closing(database.connect(scratch)) as db:
            # The backup knows nothing of devices and watch links that were revoked after it was made.
            pairings.revoke_all(db)
            watch_links.renew_all(db)
        return _put_in_place(scratch, folder)


def carry_on(folder: Path, found: Loss) -> Path | None:
    """Accepts the loss. No backup is deleted, and a damaged database is kept too."""
    with database.explaining(folder):
        if found.harm is Harm.BEHIND:
            _start_backups_again(folder)
            return None
        with _scratch(folder) as scratch:
            database.prepare(scratch)
            return _put_in_place(scratch, folder)


def remove_scratch(folder: Path) -> None:
    """Removes what a killed restore left. Call it only while holding the folder, when no restore can be running."""
    for scratch in folder.glob(f"{_SCRATCH}*"):
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A temporary folder on the same disk, so that the finished database arrives by a rename."""
    (folder / "backups").mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
        yield Path(scratch)


def _put_in_place(scratch: Path, folder: Path) -> Path | None:
    live, kept = folder / database.FILE_NAME, files.unused_path(folder, "replaced", datetime.now())
    # A write-ahead log that stayed behind would be played into the new file.
    for ending in ("", "-wal"):
        part = Path(f"{live}{ending}")
        if part.exists() and part.stat().st_size:
            part.rename(f"{kept}{ending}")
    Path(f"{live}-shm").unlink(missing_ok=True)
    (scratch / database.FILE_NAME).replace(live)
    with suppress(sqlite3.OperationalError):
        files.number_as_newest(kept, folder)
    _start_backups_again(folder)
    return kept if kept.exists() else None


def _start_backups_again(folder: Path) -> None:
    with closing(database.connect(folder)) as db:
        files.keep_those_that_hold_more(db, folder)
        # The choice has taken effect by now, even if there is no room for another copy.
        with suppress(sqlite3.OperationalError):
            files.roll(db, folder, date.today())
